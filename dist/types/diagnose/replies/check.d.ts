import type { CheckReading } from "../../catalog/outcome.js";
import type { MatchedFailure } from "../finding.js";
import type { Post } from "../report/posts.js";
/** What a reply shows of the check's output, if anything. A log that is pasted again is no check. */
export declare function readCheckIn(reply: Post, failure: MatchedFailure): CheckReading | null;
