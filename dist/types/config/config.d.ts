import type * as z from "zod";
import { configSchema } from "./schema.js";
export type { Component } from "./components.js";
export type { Requirement } from "./required.js";
/** A repository's choices, with the defaults filled in. */
export type Config = z.output<typeof configSchema>;
export type BurstThresholds = NonNullable<Config["bursts"]>;
export declare const DEFAULT_CONFIG: Config;
/** Throws an InputError that names the line at fault. */
export declare function parseConfig(text: string, file: string): Config;
