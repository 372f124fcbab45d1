import type { Failure, Recognise } from "../../failures/failure.js";
import type { Line, Log } from "../../log/line.js";
import type { Finding, Reply, Report, Unread } from "../diagnosis.js";
/** A failure, with where it was first posted. */
export type PostedFailure = Failure & Pick<Finding, "source" | "later">;
/** One body or file, as it was posted and as it was read. */
export interface PostedText {
    readonly source: string;
    readonly text: string;
    /** Of a long text, only its ends and its environment dumps. */
    readonly lines: readonly Line[];
}
/** The opening report or one reply, with its files. */
export interface Post extends Pick<Log, "mayHoldSecrets"> {
    /** The body, and then each file. */
    readonly texts: readonly PostedText[];
    /** The lines of all the texts. */
    readonly lines: readonly Line[];
    /** The reporter's own words. */
    readonly prose: readonly string[];
    /** The likeliest root cause comes first. */
    readonly failures: readonly PostedFailure[];
    readonly unread: readonly Unread[];
}
/** Whether a failure's root line states a cause, rather than pointing at one that was not pasted. */
export declare function showsCause({ standing, missing }: Failure): boolean;
/** The title is read for a failure only when the body and its files show no cause. */
export declare function readOpening(report: Report, recognise: Recognise): Post;
/** A block quote in a reply may hold a log, but its sentences are somebody else's. */
export declare function readReply(reply: Reply, recognise: Recognise): Post;
