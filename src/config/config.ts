import type * as z from "zod";
import { readYaml } from "../input/yaml.js";
import { configSchema } from "./schema.js";

export type { Component } from "./components.js";
export type { Requirement } from "./required.js";

/** A repository's choices, with the defaults filled in. */
export type Config = z.output<typeof configSchema>;
export type BurstThresholds = NonNullable<Config["bursts"]>;

// zod would otherwise compile a parser for this one use, which slows every start.
export const DEFAULT_CONFIG: Config = configSchema.parse({}, { jitless: true });

/** Throws an InputError that names the line at fault. */
export function parseConfig(text: string, file: string): Config {
  return readYaml(text, file, configSchema);
}
