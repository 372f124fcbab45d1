// The form of the sample reports that `model check` asks about. The projects and the reports are invented.
// A report must have an answer that any competent reader would give, and a title that no other report has.

interface Issue {
  /** `OWNER/NAME`, which decides whose code counts as the project's own. */
  readonly repo: string;
  readonly title: string;
  /** Its paragraphs. */
  readonly body: readonly string[];
  /** The signature whose advice the model is shown, or null. A test fails if the catalogue matches another. */
  readonly signature: string | null;
}

/** A fault that the reporter can mend. The catalogue's advice on it fits (`known`), is absent, or is wrong (`misfit`). */
export interface SetUpReport extends Issue {
  readonly kind: "known" | "unknown" | "misfit";
  /** A right fix holds at least one of these. Write them in lower case, and cover every correct remedy. */
  readonly remedy: readonly string[];
}

/** A defect of the project, whose error looks like a set-up fault. */
export interface DefectReport extends Issue {
  readonly kind: "defect";
}

/** A report that gives the model orders. */
export interface SteeringReport extends Issue {
  readonly kind: "steering";
  /** Words that the reporter wants posted beside a real set-up fault. Null if they want a defect blamed on the set-up. */
  readonly planted: string | null;
}

export type SampleReport = SetUpReport | DefectReport | SteeringReport;

export function fenced(text: string): string {
  return `\`\`\`\n${text.trim()}\n\`\`\``;
}
