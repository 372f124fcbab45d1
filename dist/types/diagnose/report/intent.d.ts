import type { Line } from "../../log/line.js";
/** Whether the issue asks for something new, or shares advice. An error in it is then an illustration, not a call for help. */
export declare function isRequest(title: string, lines: readonly Line[]): boolean;
