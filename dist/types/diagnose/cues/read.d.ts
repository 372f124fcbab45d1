import type { Line } from "../../log/line.js";
import type { Project } from "../diagnosis.js";
import { type Cue } from "./cue.js";
/** Lower-case text without emphasis, cut to a length that keeps the patterns quick. */
export declare function plainProse(prose: readonly string[]): string;
/** The reporter's words with the marks for what they pasted. The title is the first of `prose`. */
export declare function markedProse(prose: readonly string[], lines: readonly Line[], project: Project): string;
/** The cues in a text that `markedProse` made. */
export declare const readCues: (markedText: string) => Cue[];
