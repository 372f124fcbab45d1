import { type Scope } from "../condition.js";
import type { Wording } from "../schema.js";
import type { Remedy } from "./table.js";
/** All that is needed to fill a signature's texts for one failure. */
export interface Filling extends Scope {
    /** What the signature's `lookup` found. */
    readonly remedy: Remedy | null;
    /** Whether the signature is a repository's own. Its texts are never tailored to the machine or the program. */
    readonly own: boolean;
}
/** The placeholder for the command that lists the reporter's GPUs. */
export declare const GPU_STATUS = "gpuStatus";
export declare function placeholdersIn(text: string): string[];
export declare function isRemedyName(name: string): name is keyof Remedy;
/** Fills Markdown. A placeholder that cannot be filled shows as its name: `<header>`. */
export declare function fillText(text: string, filling: Filling): string;
/**
 * The first usable alternative of a cause or fix. If there is none, the last unconditional alternative is used, and shows
 * the names of the placeholders that cannot be filled.
 */
export declare function chooseText(wording: Wording, filling: Filling): string;
/** The first usable alternative of a check. Null if there is none, because a command with a gap in it cannot be run. */
export declare function chooseCommand(wording: Wording, filling: Filling): string | null;
