import { type Post, type PostedFailure } from "./posts.js";
/** The distinct failures of a whole thread. */
export interface Thread<Item = PostedFailure> {
    /** The opening report, then the replies. */
    readonly posts: readonly [Post, ...Post[]];
    /** The failures that the issue is about, even if their log only came with a reply. */
    readonly reported: readonly Item[];
    /** The failures that replies brought after a cause was known, and that differ from it. */
    readonly followUps: readonly Item[];
    /** The position in `posts` of the one that showed the first of `further`. */
    readonly followUpsFrom: number;
    /** The position of the first post that came after `first`, and so may answer the bot's advice. */
    readonly advisedFrom: number;
}
export declare function followThread(opening: Post, replies: readonly Post[]): Thread;
