import { type Catalog } from "../catalog/catalog.js";
import type { Facts } from "../catalog/facts.js";
import { type Features } from "./blame/linear-model.js";
import type { Cue } from "./cues/cue.js";
import { type Project, type Report, type Unread } from "./diagnosis.js";
import { type MatchedFailure } from "./finding.js";
import { type PostedFailure } from "./report/posts.js";
import { type Thread } from "./report/thread.js";
/** What the opening shows beyond its failures. */
export interface Opening extends Pick<Features, "title" | "prose"> {
    readonly cues: readonly Cue[];
    readonly signs: readonly ("by-contributor" | "is-request")[];
}
/** A report that has been read and matched, and not yet judged. No weight or threshold changes it. */
export interface Examination extends Thread<MatchedFailure> {
    readonly report: Report;
    readonly project: Project;
    readonly isFeatureRequest: boolean;
    readonly opening: Opening;
    readonly facts: Facts;
    readonly secrets: readonly string[];
    readonly unread: readonly Unread[];
    /** Matches one more failure of this report against the catalogue. */
    match(failure: PostedFailure): MatchedFailure;
}
export declare function examine(whole: Report, signatures: Catalog, project: Project): Examination;
