import type { Explanation } from "../catalog/explanation.js";
import type { Post } from "./report/posts.js";
/** What a report shows of the reporter's own efforts. */
export interface Efforts {
    /** The commands and settings that were typed, in lower case. A program's own hints are not among them. */
    readonly typed: string;
    /** The sentences that tell of an attempt. */
    readonly attempts: string;
    readonly prose: string;
    readonly lines: readonly string[];
}
export declare function effortsIn(posts: readonly Post[]): Efforts;
/** The advice without the steps and checks that the reporter has already taken. `error` is the root line. */
export declare function withoutTried(explanation: Explanation, efforts: Efforts, error: string): Explanation;
