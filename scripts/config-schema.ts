import * as z from "zod";
import { configSchema } from "../src/config/schema.js";

/** The text of schemas/config.schema.json, which editors use to complete and check a config. */
export function configJsonSchema(): string {
  const schema = z.toJSONSchema(configSchema, { io: "input", target: "draft-7" });
  return `${JSON.stringify({ title: "traceback-triage configuration", ...schema }, null, 2)}\n`;
}
