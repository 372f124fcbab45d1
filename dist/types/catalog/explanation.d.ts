import type { Reason } from "../reasons/reason.js";
import type { CheckReader } from "./outcome.js";
import type { FaultSignature } from "./schema.js";
/** A signature that matched a failure, with its wording filled in. The texts are Markdown that is safe to post. */
export interface Explanation extends Pick<FaultSignature, "id" | "kind" | "confidence" | "closable" | "specificity" | "links" | "labels"> {
    /** Whether the matched line proves one cause and one remedy. */
    readonly proven: boolean;
    /** Whether the advice is trusted without a model: it is `proven`, has a good record, or is the repository's own. */
    readonly earned: boolean;
    readonly title: string;
    readonly cause: string;
    /** A shell command, without back-ticks. */
    readonly check: string | null;
    /** Empty if every step was left out, because it cannot work on the reporter's machine or has been tried. */
    readonly fix: string;
    readonly projectBugIf: string | null;
    readonly fixedIn: string | null;
    readonly tracker: string | null;
    /** The missing module, library or command, if the signature captures one. It is raw log text, and not safe to post. */
    readonly subject: string | null;
    /** The sentences of the `supportedBy` conditions that hold. */
    readonly support: readonly string[];
    /** The sentences of the `doubtedBy` conditions that hold. */
    readonly doubts: readonly string[];
}
/** Why a signature whose pattern matched the line won or lost. */
export interface Contender<Words = Reason> {
    readonly id: string;
    readonly won: boolean;
    /** Set if it lost only by the tie-break, which `signatures test` reports as a clash. */
    readonly tied?: boolean;
    readonly reason: Words;
}
/** The outcome of matching one failure against the catalogue. */
export interface Match {
    readonly explanation: Explanation | null;
    /** Whether the signature is the repository's own. */
    readonly own: boolean;
    /** Whether the signature is `quiet`: its explanation goes to the job summary, and is never posted. */
    readonly quiet: boolean;
    /** Reads a reply for the output of the signature's check. */
    readonly readCheck: CheckReader;
    readonly contenders: readonly Contender[];
}
