import type { Line } from "../../log/line.js";
/** Installed versions from `pip list`, `pip freeze`, `conda list` and the package sections of dumps. A package with two versions is left out. */
export declare function readPackages(lines: readonly Line[]): Map<string, string>;
