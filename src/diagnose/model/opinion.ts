import * as z from "zod";
import type { Opinion } from "../diagnosis.js";

/** Anything else that comes with an opinion is dropped. */
export const opinionSchema: z.ZodType<Opinion> = z.object({
  setUp: z.number().min(0).max(1),
  kind: z.enum(["environment", "usage"]),
});
