import type { Facts } from "../facts.js";
export declare function isPossible(shell: string, facts: Facts): boolean;
/** The command that lists this machine's GPUs; null where the vendor is not known. */
export declare function gpuStatusCommand({ gpuVendor }: Facts): string | null;
