import type { Efforts } from "../drop-tried-steps.js";
import type { MatchedFailure } from "../finding.js";
import type { Post } from "../report/posts.js";
import { type Contradiction } from "./traits.js";
/** `posts` are those from before the advice. They are read as a reply to it would be. */
export declare function contradictionsOf(failure: MatchedFailure, posts: readonly Post[], efforts: Efforts): Contradiction[];
