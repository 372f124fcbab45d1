import type { Refusal } from "./refusals.js";
/** One line with no control characters, invisible characters or secrets. */
export declare function plainLine(text: string): string;
/** Why these plain lines may not be posted together, or null. `vouched` lists the origins that they may name. */
export declare function refusalOf(lines: readonly string[], vouched: readonly string[]): Refusal | null;
