import { type Reason } from "../reasons/reason.js";
import { type Diagnosis } from "./diagnosis.js";
export declare function reasonToKeepOpen({ findings, cues, turn, unread, }: Pick<Diagnosis, "findings" | "cues" | "turn" | "unread">): Reason | null;
