import type { Finding } from "../diagnose/diagnosis.js";
import type { Frame } from "../failures/failure.js";
/** Such as `rocket/store/pool.py:41`. */
export declare function shortPath({ file, line }: Frame): string;
/** The first sentence of the last exception that followed from the root cause, if it is short enough to quote. */
export declare function lastConsequence({ consequences }: Finding): string | undefined;
/** The words of a command that the reporter has to replace with their own. */
export declare function placeholdersIn(command: string): string[];
