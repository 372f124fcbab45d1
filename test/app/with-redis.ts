import { describeIfAvailable } from "../optional.js";
import { HAS_REDIS } from "./processes.js";

export const describeWithRedis = describeIfAvailable(HAS_REDIS, "put redis-server on PATH");
