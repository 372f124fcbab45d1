import type { Explanation } from "../../catalog/explanation.js";
import type { CheckReading } from "../../catalog/outcome.js";
import type { Cue } from "../cues/cue.js";
import type { Project } from "../diagnosis.js";
import type { MatchedFailure } from "../finding.js";
import type { Post } from "../report/posts.js";
import { type Answer } from "./answers.js";
/** Of a long thread, only so many replies are given to a signature's patterns. */
export declare const LAST_REPLIES = 10;
/** The cues of replies. A plea for help there follows from the bot's comment, and is no evidence. */
export declare function replyCues(replies: readonly Post[], project: Project): Cue[];
/** What a reply shows of the check's output, if anything. A log that is pasted again is no check. */
export declare function readCheckIn(reply: Post, failure: MatchedFailure): CheckReading | null;
/** The reporter's last word on the advice. Whether it helped outweighs the check, which may have been run after the fix. */
export declare function lastAnswer(replies: readonly Post[], readings: readonly (CheckReading | null)[], explanation: Explanation): Answer | null;
export declare function runsCheck(replies: readonly Post[], { check }: Explanation): boolean;
