import type { Outline } from "../advice/advice.js";
/** In place of a request, once the reporter has met it and there is nothing more to say. */
export declare const THANKS_COMMENT = "**Thanks, that is what was needed.** A maintainer can take it from here.";
/**
 * For a comment that was posted and now has nothing to say.
 * It is the same whatever was there, so that the order of events cannot matter.
 */
export declare const WITHDRAWN_COMMENT: string;
/** Markdown, without the marker. */
export declare function writeComment({ secrets, story }: Outline): string;
