import type { Reason } from "../reasons/reason.js";
import type { CheckReader } from "./outcome.js";
import type { FaultSignature } from "./schema.js";

/** A signature that matched a failure, with its wording filled in. The texts are Markdown that is safe to post. */
export interface Explanation
  extends Pick<FaultSignature, "id" | "kind" | "confidence" | "closable" | "specificity" | "links" | "labels"> {
  /** Whether the matched line proves one cause and one remedy. */
  readonly proven: boolean;
  /** Whether the advice is trusted without a model: it is `proven`, has a good record, or is the repository's own. */
  readonly earned: boolean;
  readonly title: string;
  readonly cause: string;
  /** A shell command, without back-ticks. */
  readonly check: string | null;
  /** Empty where none is left that fits this reporter. */
  readonly fix: string;
  readonly projectBugIf: string | null;
  readonly fixedIn: string | null;
  readonly tracker: string | null;
  /** The missing module, library or command, where the signature names one. Raw log text. */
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
  /** It lost only to a tie-break, which `signatures test` reports as a clash. */
  readonly tied?: boolean;
  readonly reason: Words;
}

export interface Match {
  readonly explanation: Explanation | null;
  /** Whether the signature is the repository's own. */
  readonly own: boolean;
  /** Whether it is to explain in the job summary alone. */
  readonly quiet: boolean;
  readonly readCheck: CheckReader;
  readonly contenders: readonly Contender[];
}
