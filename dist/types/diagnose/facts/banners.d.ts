import type { Line } from "../../log/line.js";
import type { Source } from "./found.js";
/** Facts from `nvidia-smi`, `rocminfo`, `--version` output and start-up banners. */
export declare function readBanners(lines: readonly Line[]): Source;
/** The systems and cards that the reporter mentions in passing, except those on which the program works. */
export declare function readMentions(lines: readonly Line[]): Source;
