import type { Failure } from "../../failures/failure.js";
import type { Facts } from "../facts.js";
/**
 * The facts, corrected by the system that the failure itself shows. A report may describe another machine than the one
 * that failed, so the error line overrules it. The frames and neighbouring lines only fill in an unknown system.
 */
export declare function withSystemOf({ root, frames, nearby }: Failure, facts: Facts): Facts;
export declare function canRun(shell: string, facts: Facts): boolean;
/** Whether a sentence or parenthesis names only commands that can run on the machine, and is not for another system. */
export declare function suitsMachine(text: string, facts: Facts): boolean;
/** Where the report shows no distribution, advice gives the apt command, and this says whom that command is for. */
export declare function withDistroNamed(markdown: string, { distro }: Facts): string;
/** The command that lists this machine's GPUs; null where the vendor is not known. */
export declare function gpuStatusCommand({ gpuVendor }: Facts): string | null;
/** Whether a link's address shows that it is a guide for Linux, and the machine runs something else. */
export declare function isGuideForOtherSystem(link: string, facts: Facts): boolean;
