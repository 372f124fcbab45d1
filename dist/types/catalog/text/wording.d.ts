import { type Scope } from "../condition.js";
import type { Wording } from "../schema.js";
import type { Remedy } from "./table.js";
export interface Filling extends Scope {
    /** What the signature's `lookup` found. */
    readonly remedy: Remedy | null;
    /** A repository's own words stand as written, whatever the machine. */
    readonly own: boolean;
}
/** The placeholder for the command that lists the reporter's GPUs. */
export declare const GPU_STATUS = "gpuStatus";
export declare function placeholdersIn(text: string): string[];
export declare function isRemedyName(name: string): name is keyof Remedy;
/** Fills Markdown. A placeholder that cannot be filled shows as its name: `<header>`. */
export declare function fillText(text: string, filling: Filling): string;
/**
 * The first alternative that has anything to say on this machine, less the sentences that cannot apply there. Failing
 * all else, the last unconditional one with stand-ins.
 */
export declare function chooseText(wording: Wording, filling: Filling): string;
/** A command with a gap in it cannot be run, so there is none. */
export declare function chooseCommand(wording: Wording, filling: Filling): string | null;
