import type { Fault } from "./faults.js";
import type { Precedent } from "./resolution.js";

/** Another issue of the same repository, already diagnosed. */
export interface OtherIssue {
  readonly number: number;
  readonly state: "open" | "closed";
  readonly stateReason: string | null;
  readonly author: string | null;
  /** ISO 8601. */
  readonly createdAt: string;
  /** One for each finding, in their order. */
  readonly faults: readonly Fault[];
}

/** An issue's place in its tracker: what is needed to find its duplicates and bursts. */
export interface TrackerContext {
  readonly issue?: Pick<OtherIssue, "number" | "author" | "createdAt">;
  /** The issues to compare it with. */
  readonly others?: readonly OtherIssue[];
  /** What became of the similar issues, and of their originals. */
  readonly precedents?: readonly Precedent[];
}
