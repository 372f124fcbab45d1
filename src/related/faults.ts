import type { Finding } from "../diagnose/diagnosis.js";
import { likenessOf } from "../failures/identity/likeness.js";

/** What tells one failure from another, without any of the report's text. */
export interface Fault {
  readonly likeness: string | null;
  /** Its signature, narrowed to one fault: two different missing modules are not the same. Null without a signature. */
  readonly known: string | null;
}

export function faultOf(finding: Finding): Fault {
  const { explanation, fingerprint } = finding;
  const which = explanation?.subject ?? (explanation?.specificity === "specific" ? "" : fingerprint);
  return { likeness: likenessOf(finding), known: explanation && `${explanation.id} ${which}` };
}
