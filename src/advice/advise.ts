import type { Config } from "../config/config.js";
import {
  distinctLabels,
  findingLabels,
  type Label,
  type LabelRole,
  roleLabels,
  verdictRole,
} from "../config/labels.js";
import type { Policy } from "../config/settings.js";
import type { Diagnosis, Finding, Verdict } from "../diagnose/diagnosis.js";
import { addressOf } from "../diagnose/ownership/addresses.js";
import { because } from "../reasons/reason.js";
import { type Burst, findBurst } from "../related/bursts.js";
import { findRelated } from "../related/links.js";
import type { Precedent } from "../related/resolution.js";
import type { Advice, IssueContext } from "./advice.js";
import { fitsThread, isWanted } from "./allowed.js";
import { isBuried, makeBrief } from "./brief.js";
import { objectionToClosing } from "./closing.js";
import { findComponents } from "./components.js";
import { completeComment, footer } from "./framing.js";
import { hasLabel } from "./label-names.js";
import { chooseOwners, needsOwner } from "./owners.js";
import { holdsKind, type Part, partsOfKind } from "./parts.js";
import { findMissing, findNeeds } from "./requests.js";
import { pointsAway, selectFindings } from "./select-findings.js";

/** Applies a repository's policy, and what is known of the issue, to a diagnosis. */
export function advise(diagnosis: Diagnosis, policy: Policy, context: IssueContext = {}): Advice {
  const { config, project } = policy;
  const { replies = [], restraint } = context;
  const burst = config.bursts && findBurst(diagnosis, context, config.bursts);
  const verdict = burst?.withholdsBlame || pointsAwayAnew(diagnosis, policy, context) ? "unknown" : diagnosis.verdict;
  if (context.retracted || isDeclined(verdict, config, context)) return retract(diagnosis, policy, context);

  const wanted = (parts: readonly Part[]): Part[] =>
    parts.filter((part) => isWanted(part, { verdict, isFeatureRequest: diagnosis.isFeatureRequest }, config, context));
  const wantedAdvice = wanted(selectFindings(diagnosis, verdict, policy.ownSignatures));
  const allowedAdvice = wantedAdvice.filter((part) => fitsThread(part, context));
  // Closing must not rest on advice that the reporter was never given.
  const wasNeverAdvised = !restraint && allowedAdvice.length < wantedAdvice.length;
  const objection = pointsAway(verdict)
    ? (objectionToClosing(diagnosis, policy, context) ?? (wasNeverAdvised ? because("never-advised") : null))
    : null;
  const suggestClose = pointsAway(verdict) && objection === null;

  const needs = findNeeds(diagnosis, replies);
  const missing = suggestClose || context.unfetched ? [] : findMissing(diagnosis, config.required, replies);
  const requests = wanted([
    ...needs.map(
      (need): Part => ({
        kind: "request",
        id: need,
        need,
        question: diagnosis.question,
        questionByModel: diagnosis.questionByModel,
      }),
    ),
    ...missing.map((requirement): Part => ({ kind: "request", id: requirement.name, requirement })),
  ]);
  const hasNoAdvice = context.adviceRequested === true && allowedAdvice.length === 0 && needs.length === 0;
  const brief = hasNoAdvice || isBuried(diagnosis) ? makeBrief(diagnosis, project, context) : null;
  const related = config.relatedIssues ? findRelated(diagnosis, context) : null;
  const precedents = related?.precedents ?? [];
  const components = findComponents(diagnosis, config.components, project);
  const owners = needsOwner(diagnosis) ? chooseOwners(components, context.codeOwners ?? [], context.issue?.author) : [];
  const mentions = needsOwner(diagnosis) ? (context.mentioned ?? owners) : [];

  const candidates: (Part | false | null)[] = [
    ...secretWarnings(diagnosis),
    hasNoAdvice && { kind: "no-advice", hasFailure: diagnosis.findings.length > 0 },
    docsLink(diagnosis, context, allowedAdvice, related?.finding),
    burst && { kind: "burst", burst },
    allowedAdvice.length === 0 && brief && { kind: "brief", brief },
    ...links(precedents, burst),
    ...diagnosis.unread.map((unread): Part => ({ kind: "unread", unread })),
    ...mentions.map((id): Part => ({ kind: "mention", id })),
  ];
  const all = [...wantedAdvice, ...requests, ...wanted(candidates.filter((part) => part !== false && part !== null))];
  const statements = all.filter((part) => fitsThread(part, context));
  const isComplete = requests.length === 0 && showsReport(diagnosis, context);
  const decision = { verdict, suggestClose, burst, statements, linked: related?.finding, isComplete };

  const roles: (LabelRole | null)[] = [
    verdictRole(verdict),
    suggestClose ? "suggest-close" : null,
    requests.length > 0 && isAsking(statements, config, context) ? "needs-info" : null,
    burst ? "possible-regression" : null,
  ];
  const componentNames = components.map(({ label }) => label);
  const labels = distinctLabels([...roleLabels(roles, config.labels), ...findingLabels(diagnosis, componentNames)]);
  const declined = labels.filter(({ name }) => hasLabel(context.declined ?? [], name));
  const reasons = [
    burst && because(burst.withholdsBlame ? "burst" : "own-burst", { reporters: burst.reporters, hours: burst.hours }),
    objection && because("no-closing", { objection }),
    restraint?.withdrawOnly ? because("withdraw-only", { why: restraint.reason }) : null,
    restraint?.withdrawOnly === false && statements.length < all.length
      ? because("no-comment", { why: restraint.reason })
      : null,
    ...declined.map(({ name }) => because("label-declined", { name })),
  ];
  return {
    verdict,
    suggestClose,
    labels: labels.filter((label) => !declined.includes(label) && mayKeepLabel(label, context)),
    declined: declined.map(({ name }) => name),
    parts: completeComment(decision, diagnosis, project, context),
    projectName: project.name,
    retracted: false,
    burst,
    precedents,
    docs: context.docs ?? null,
    components: componentNames,
    owners,
    brief,
    needs,
    missing: missing.map(({ name }) => name),
    reasons: [...diagnosis.reasons, ...reasons.filter((reason) => reason !== null)],
  };
}

/** Takes everything back, except the warning of a secret. */
function retract(diagnosis: Diagnosis, { config, project }: Policy, context: IssueContext): Advice {
  const isOverruled = context.adviceRequested === true && config.comment.length > 0;
  const statements = [...secretWarnings(diagnosis), { kind: "retraction", isOverruled } as const].filter(
    (part) => isWanted(part, diagnosis, config, context) && fitsThread(part, context),
  );
  return {
    verdict: diagnosis.verdict === "none" ? "none" : "unknown",
    suggestClose: false,
    labels: [],
    declined: [],
    parts: statements.length > 0 ? [...statements, footer(statements, diagnosis)] : [],
    projectName: project.name,
    retracted: true,
    burst: null,
    precedents: [],
    docs: null,
    components: [],
    owners: [],
    brief: null,
    needs: diagnosis.needs,
    missing: [],
    reasons: [...diagnosis.reasons, because("retracted")],
  };
}

function isDeclined(verdict: Verdict, config: Config, { declined = [] }: IssueContext): boolean {
  const role = verdictRole(verdict);
  return role !== null && hasLabel(declined, config.labels[role]);
}

/** Whether a bot that may only withdraw would have to blame the set-up, or another project, for a new reason. */
function pointsAwayAnew(diagnosis: Diagnosis, { ownSignatures }: Policy, context: IssueContext): boolean {
  const { verdict } = diagnosis;
  const { previous, restraint } = context;
  if (!restraint?.withdrawOnly || !previous?.parts.length || !pointsAway(verdict)) return false;
  if (verdict !== previous.verdict) return true;
  const [first] = selectFindings(diagnosis, verdict, ownSignatures);
  return holdsKind(previous.parts, "advice", "earlier-advice") && !(first && fitsThread(first, context));
}

function secretWarnings({ secrets }: Diagnosis): Part[] {
  return secrets.map((id) => ({ kind: "secret", id }));
}

/** Somebody who has traced their failure needs no troubleshooting page, and a model's citation needs no repeat. */
function docsLink(
  { findings, traced }: Diagnosis,
  { docs: match }: IssueContext,
  explained: readonly Part[],
  linked: Finding | undefined,
): Part | null {
  const finding = match && findings[match.finding];
  if (!finding || traced) return null;
  const cited = partsOfKind(explained, "advice", "earlier-advice").map((part) => part.finding.modelAdvice?.source?.url);
  if (cited.includes(addressOf(match))) return null;
  return { kind: "docs", match, finding, isMain: match.finding === 0 && (linked ?? finding) === finding };
}

/** An issue that the note of a burst lists is linked again only if it has a fix or an answer. */
function links(precedents: readonly Precedent[], burst: Burst | null): Part[] {
  return precedents
    .filter(({ number, fix, answer }) => fix || answer || !burst?.issues.some((other) => other.number === number))
    .map((precedent) => ({ kind: "link", id: String(precedent.number), precedent }));
}

/** False if the reporter has edited the report away, which answers no request. */
function showsReport({ findings, contents }: Diagnosis, { replies = [] }: IssueContext): boolean {
  return findings.length > 0 || contents.isBugReport || replies.length > 0;
}

/**
 * `needs-info` goes with its question, or a stale bot would close an issue whose reporter was never asked. The label
 * stays if somebody has deleted the comment that asked.
 */
function isAsking(statements: readonly Part[], config: Config, { previous }: IssueContext): boolean {
  if (partsOfKind(statements, "request").length > 0) return true;
  return previous?.parts.length === 0 && hasLabel(previous.labels, config.labels["needs-info"]);
}

function mayKeepLabel({ name }: Label, { previous, restraint }: IssueContext): boolean {
  return !restraint?.withdrawOnly || hasLabel(previous?.labels ?? [], name);
}
