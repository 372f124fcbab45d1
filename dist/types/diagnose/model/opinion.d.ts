import * as z from "zod";
import type { Opinion } from "../diagnosis.js";
/** Anything else that comes with an opinion is dropped. */
export declare const opinionSchema: z.ZodType<Opinion>;
