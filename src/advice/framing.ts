// The parts that frame a comment's statements: what has changed, the quoted line, what happens next, and the footer.

import type { Diagnosis, Finding, Project } from "../diagnose/diagnosis.js";
import { burstCandidate } from "../related/bursts.js";
import { compareWithRelease } from "../related/releases.js";
import type { Advice, IssueContext } from "./advice.js";
import { holdsKind, type NextStep, type Part, partsOfKind } from "./parts.js";
import { adviceKey } from "./select-findings.js";

/** What `advise` has decided, and the framing must agree with. */
interface Decision extends Pick<Advice, "verdict" | "suggestClose" | "burst"> {
  readonly statements: readonly Part[];
  /** The failure that the linked issues share with this one. */
  readonly linked: Finding | undefined;
  /** Whether the report lacks nothing that the bot would ask for. */
  readonly isComplete: boolean;
}

/** The whole comment. It is empty if there is no statement to make and no earlier comment to replace. */
export function completeComment(
  decision: Decision,
  diagnosis: Diagnosis,
  project: Project,
  context: IssueContext,
): Part[] {
  const { statements } = decision;
  if (statements.length === 0) return replacementParts(decision, diagnosis, context);
  const explains = partsOfKind(statements, "advice", "earlier-advice", "redirect").length > 0;
  return [
    ...statements,
    ...(explains ? partsAroundAdvice(decision, diagnosis, context) : quoteSubject(decision, diagnosis)),
    ...upgradeHint(statements, diagnosis, project),
    footer(statements, diagnosis),
  ];
}

export function footer(statements: readonly Part[], { usedModel, modelName }: Diagnosis): Part {
  const invitesFeedback = statements.some(({ kind }) => kind !== "secret" && kind !== "retraction");
  const wrote =
    partsOfKind(statements, "advice", "earlier-advice").some(({ finding }) => finding.modelAdvice) ||
    partsOfKind(statements, "request").some((request) => "need" in request && request.questionByModel);
  return { kind: "footer", model: usedModel && invitesFeedback ? { name: modelName, wrote } : null, invitesFeedback };
}

/** If the reporter has sent what the comment asked for, thank them instead of saying "withdrawn". */
function replacementParts({ isComplete }: Decision, diagnosis: Diagnosis, { previous }: IssueContext): Part[] {
  if (!previous?.parts.length) return [];
  const wasAnswered = holdsKind(previous.parts, "request", "thanks") && isComplete;
  return [{ kind: wasAnswered ? "thanks" : "withdrawn" }, footer([], diagnosis)];
}

function partsAroundAdvice(decision: Decision, diagnosis: Diagnosis, { restraint }: IssueContext): Part[] {
  const { statements } = decision;
  const { findings, turn, cues } = diagnosis;
  const current = partsOfKind(statements, "advice", "redirect").map(({ finding }) => finding);
  const earlier = partsOfKind(statements, "earlier-advice").map(({ finding }) => finding);
  const parts: Part[] = [];

  if (turn === "check-confirms" || (turn !== null && earlier.length > 0)) {
    // The bot takes credit only if the reply says that its advice was what helped.
    const solved = (["solved", "solved-otherwise"] as const).find((cue) => cues.includes(cue));
    parts.push({ kind: "update", id: solved ?? turn });
  } else if (diagnosis.secondRemedy) {
    parts.push({ kind: "update", id: "second-remedy" });
  } else if (current[0]?.later) {
    parts.push({ kind: "update", id: "log-received" });
  }

  const covered = new Set([...current, ...earlier].map(adviceKey));
  const others = findings.filter((finding) => !covered.has(adviceKey(finding)));
  const fresh = turn === "new-failure" && findings.find((one) => one.later && !earlier.includes(one));
  if (current.length > 0 && others.length > 0) parts.push({ kind: "other-failures", findings: others });
  if (current.length === 0 && fresh) {
    const asksForRest = fresh.standing === "fragment" && diagnosis.needs.length === 0 && !restraint;
    parts.push({ kind: "new-failure", finding: fresh, asksForRest });
  }

  const step = nextStep(decision, diagnosis);
  return step ? [...parts, { kind: "next-step", ...step }] : parts;
}

function nextStep({ verdict, suggestClose: close, burst }: Decision, { findings, turn }: Diagnosis): NextStep | null {
  if (turn === "fix-confirmed") return close ? { step: "close-as-solved" } : null;
  // The update, or the note of the burst, already says that the issue stays open.
  if ((turn !== null && turn !== "check-confirms") || burst?.withholdsBlame) return null;
  switch (verdict) {
    case "upstream":
      return { step: "go-upstream", close };
    case "environment":
    case "usage":
      return {
        step: "apply-fix",
        close,
        isForeign: findings.every(({ ownership }) => ownership === "foreign"),
        projectBugIf:
          (findings.length === 1 && !findings[0]?.modelAdvice && findings[0]?.explanation?.projectBugIf) || null,
      };
    default:
      return { step: "try-it" };
  }
}

/** A comment without advice still has to show which error it is about, unless its brief does. */
function quoteSubject({ statements, linked }: Decision, diagnosis: Diagnosis): Part[] {
  const has = (kind: Part["kind"]): boolean => statements.some((part) => part.kind === kind);
  const asksForLog = partsOfKind(statements, "request").some((request) => "need" in request);
  const finding =
    (asksForLog && diagnosis.findings[0]) ||
    (has("link") && linked) ||
    (has("burst") && burstCandidate(diagnosis)) ||
    partsOfKind(statements, "docs").find(({ isMain }) => isMain)?.finding;
  const [briefed] = partsOfKind(statements, "brief");
  return finding && finding.rootCause !== briefed?.brief.rootCause ? [{ kind: "quote", finding }] : [];
}

function upgradeHint(statements: readonly Part[], diagnosis: Diagnosis, project: Project): Part[] {
  const release = partsOfKind(statements, "link").find(({ precedent }) => precedent.release)?.precedent.release;
  const comparison = release && compareWithRelease(diagnosis, release, project);
  if (!comparison) return [];
  return [{ kind: "upgrade", version: diagnosis.facts.project ?? "", release, isOlder: comparison === "older" }];
}
