import type { Log } from "../log/line.js";
import type { Failure, Recognise } from "./failure.js";
/** The distinct failures of a log. The one to read first comes first. */
export declare function findFailures(log: Log, recognise: Recognise): Failure[];
/**
 * As `findFailures`, but `title` may pick the failure where nothing plainly failed. `unread` says what a limit left
 * out.
 */
export declare function searchLog(log: Log, recognise: Recognise, title: string): {
    failures: Failure[];
    unread: string | null;
};
