import type { Label } from "../config/labels.js";
import type { Need, Reply, Verdict } from "../diagnose/diagnosis.js";
import type { DocsMatch } from "../project-docs/docs.js";
import type { Reason } from "../reasons/reason.js";
import type { Burst } from "../related/bursts.js";
import type { TrackerContext } from "../related/other-issue.js";
import type { Precedent } from "../related/resolution.js";
import type { Brief } from "./brief.js";
import type { Part } from "./parts.js";
/** What is known of an issue besides its diagnosis. Every field is optional, as a log file on disk has none of them. */
export interface IssueContext extends TrackerContext {
    /** The reporter's replies, which may answer a request. */
    readonly replies?: readonly Reply[] | undefined;
    /** The report links to logs that were not fetched. They may hold another failure, or the log to ask for. */
    readonly unfetched?: boolean;
    readonly docs?: DocsMatch | null | undefined;
    readonly frameUrl?: string | undefined;
    readonly latestRelease?: string | undefined;
    /** The owners that CODEOWNERS gives the file that failed. */
    readonly codeOwners?: readonly string[] | undefined;
    /** What the bot has said on the issue so far. */
    readonly previous?: Claims;
    readonly restraint?: Restraint | null;
    /** Why closing must not be suggested, whatever the diagnosis says. */
    readonly keepOpen?: Reason | null;
    /** A maintainer has said that the verdict is wrong. */
    readonly retracted?: boolean;
    /** The labels that people have removed. None is added again, and a verdict whose label is among them is retracted. */
    readonly declined?: readonly string[];
    /** A maintainer has given `/triage`, which always gets an answer. */
    readonly adviceRequested?: boolean;
    /** Once owners have had their one mention, those whom the comment names. Nobody else is mentioned then. */
    readonly mentioned?: readonly string[] | undefined;
}
/** What the bot's comment and labels say. */
export interface Claims {
    readonly verdict: Verdict;
    readonly suggestClose: boolean;
    readonly labels: readonly string[];
    /** The keys of the comment's parts. Empty if there is no comment, or only a warning that had to stand alone. */
    readonly parts: readonly string[];
    /** Every signature whose advice the comment has given, including advice that it has since withdrawn. */
    readonly signatures: readonly string[];
}
/** The state of the thread forbids adding to the comment. What it holds is still kept true, or taken back. */
export interface Restraint {
    readonly reason: Reason;
    /** No label is added either, and no verdict that points away from the project is newly given. */
    readonly withdrawOnly: boolean;
    /** A warning of a secret may be added all the same. */
    readonly mayWarn: boolean;
}
/** What the bot is to say about a report. */
export interface Advice {
    /** The diagnosis's verdict, or `unknown` where blame is withheld or a maintainer has retracted it. */
    readonly verdict: Verdict;
    readonly suggestClose: boolean;
    readonly labels: readonly Label[];
    /** The labels that are left out because a person has removed them. */
    readonly declined: readonly string[];
    /** The comment. Empty for silence. */
    readonly parts: readonly Part[];
    /** The name that comments use for the project. Empty if it is not known. */
    readonly projectName: string;
    readonly retracted: boolean;
    readonly burst: Burst | null;
    /** Earlier issues with the same failure. */
    readonly precedents: readonly Precedent[];
    /** The section of the project's docs that quotes an error. Present whether or not the comment links to it. */
    readonly docs: DocsMatch | null;
    /** The labels of the components that the failure is in. */
    readonly components: readonly string[];
    /** Logins and teams, without `@`. */
    readonly owners: readonly string[];
    /** Present whether or not the comment holds it. */
    readonly brief: Brief | null;
    /** The diagnosis's needs that no reply has answered. */
    readonly needs: readonly Need[];
    /** The names of the required items that the report lacks. */
    readonly missing: readonly string[];
    /** The diagnosis's reasons, then the policy's. */
    readonly reasons: readonly Reason[];
}
