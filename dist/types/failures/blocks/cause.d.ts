import type { Line } from "../../log/line.js";
import type { Recognise } from "../failure.js";
import type { Parsed } from "../format.js";
import { type Item } from "./body.js";
export interface Cause extends Pick<Item, "line" | "end"> {
    /** Whether the program itself calls it the cause. */
    readonly isDeclared: boolean;
}
/** The cause that stands below `heading`, whose root is at position `at`. Null where the heading itself says most. */
export declare function causeBelow(lines: readonly Line[], at: number, heading: Parsed, recognise: Recognise): Cause | null;
