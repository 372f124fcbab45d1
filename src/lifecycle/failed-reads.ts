// A failed read is not new evidence: a run that could not read everything keeps what was decided from more.

import type { Config } from "../config/config.js";
import { VERDICT_ROLES } from "../config/labels.js";
import type { Diagnosis, Verdict } from "../diagnose/diagnosis.js";
import { isBlame } from "../diagnose/diagnosis.js";
import type { PreviousRun } from "./previous-run.js";
import { roleOf } from "./renames.js";

/** An optional read that gave no answer. */
export interface FailedRead {
  readonly source: string;
  readonly reason: string;
  /** Whether its answer can turn a verdict any way, as a log can. The others add a line, or withhold blame. */
  readonly affectsVerdict: boolean;
  /** Its answer only adds a line, for which an earlier run's stands in. */
  readonly onlyAdds?: boolean | undefined;
  /** Whether it may succeed later, as after a 503 and not after a 404. */
  readonly passing: boolean;
  /** The marker shows that an earlier run had its answer. */
  readonly wasRead?: boolean | undefined;
  /** When the thing to be read appeared, if that is known. */
  readonly since?: string | undefined;
}

export function standingVerdict({ said, labels }: PreviousRun, config: Config): Verdict {
  const role = VERDICT_ROLES.find((one) => labels.some((name) => roleOf(name, config) === one));
  return (said?.verdict ?? (role === "unclassified" ? "unknown" : role) ?? "none") as Verdict;
}

/** The failed read whose answer the standing verdict may rest on. `now` is what this run would say without it. */
export function findLostRead(
  failed: readonly FailedRead[],
  standing: PreviousRun,
  now: {
    readonly verdict: Verdict;
    readonly signature: string | null | undefined;
    readonly hushed: boolean;
    readonly inBurst: boolean;
  },
  config: Config,
): FailedRead | undefined {
  const { posted, said, labels } = standing;
  if (!said && labels.length === 0) return undefined;
  const blamesAnew = isBlame(now.verdict) && !isBlame(standingVerdict(standing, config));
  const inBurst = labels.some((name) => roleOf(name, config) === "possible-regression");
  return failed.find(({ affectsVerdict, passing, wasRead, onlyAdds, since = "" }) => {
    if (onlyAdds) return false;
    if (!affectsVerdict && inBurst && now.verdict === "project" && standingVerdict(standing, config) === "project")
      return !now.inBurst;
    // A comment that is older than the thing has not seen it, unless a maintainer's reply kept it from changing.
    if (said && posted && since > posted.updatedAt && !now.hushed) return false;
    const withheldBlame = said ? said.signatures.includes(now.signature ?? "") : affectsVerdict || inBurst;
    return (affectsVerdict && (passing || wasRead)) || (blamesAnew && withheldBlame);
  });
}

/** Whether what could be read is enough to take back blame or a question: the reporter has answered it. */
export function isAnswered({ turn, findings }: Diagnosis, standing: PreviousRun, config: Config): boolean {
  const { said, labels } = standing;
  const asks = labels.some((name) => roleOf(name, config) === "needs-info");
  if (!asks && !isBlame(standingVerdict(standing, config))) return false;
  if (turn !== null && turn !== "fix-confirmed" && turn !== "check-confirms") return true;
  return findings.some(({ later, signature }) => later && !said?.signatures.includes(signature ?? ""));
}
