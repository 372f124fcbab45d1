import { distinctLabels, findingLabels, type LabelRole, roleLabels, verdictRole } from "../config/labels.js";
import type { Policy } from "../config/settings.js";
import type { Diagnosis } from "../diagnose/diagnosis.js";
import { isBlame } from "../diagnose/diagnosis.js";
import { because } from "../reasons/reason.js";
import { findBurst } from "../related/bursts.js";
import { findRelated } from "../related/links.js";
import type { Advice, IssueContext, Outline, Story } from "./advice.js";
import { isBuried, makeBrief } from "./brief.js";
import { objectionToClosing } from "./closing.js";
import { findComponents } from "./components.js";
import { chooseOwners, needsOwner } from "./owners.js";
import { findMissing } from "./requirements.js";
import { selectFindings } from "./select-findings.js";

/** Applies a repository's policy to a diagnosis. */
export function advise(diagnosis: Diagnosis, policy: Policy, context: IssueContext = {}): Advice {
  const { config, project } = policy;
  const { rerunRequested = false, allowed } = context;
  // A leak is worth a comment under any verdict, and so is a maintainer's command, unless the bot is never to comment.
  const secrets = config.comment.length > 0 ? diagnosis.secrets : [];
  const answers = rerunRequested && config.comment.length > 0;
  if (context.retracted) return retraction(diagnosis, { secrets, story: answers ? "overruled" : "retraction" });
  const burst = config.bursts && findBurst(diagnosis, context, config.bursts);
  const withheld = burst?.withholdsBlame ?? false;
  const verdict = withheld ? "unknown" : diagnosis.verdict;
  const isElsewhere = isBlame(verdict) || verdict === "upstream";
  const objection = isElsewhere ? objectionToClosing(diagnosis, policy, context) : null;
  const suggestClose = isElsewhere && objection === null;

  const kinds = config.commentKinds;
  const mayComment = config.comment.includes(verdict) || answers;
  // The label goes with the question: alone, it would have a stale bot close an issue whose reporter was never asked.
  const mayAsk = mayComment && kinds.requests && !context.unfetched;
  const needs = mayAsk ? diagnosis.needs : [];
  const lacking = suggestClose || context.unfetched ? [] : findMissing(diagnosis, config.required);
  const missing = mayAsk && allowed?.request !== false ? lacking : [];
  const chosen = selectFindings(diagnosis, policy, withheld);
  const isBare = chosen.told.length + chosen.overtaken.length === 0;
  const unadvised = answers && isBare && needs.length === 0 && allowed?.unadvised !== false;

  const related = config.relatedIssues ? findRelated(diagnosis, context) : null;
  const precedents = related?.precedents ?? [];
  const brief = unadvised || isBuried(diagnosis) ? makeBrief(diagnosis, project, context) : null;
  const components = findComponents(diagnosis, config.components, project);
  const owners = needsOwner(diagnosis) ? chooseOwners(components, context.codeOwners ?? [], context.issue?.author) : [];

  const story: Story = {
    diagnosis,
    ...{ project, verdict, suggestClose, needs, missing, unadvised, ...chosen },
    burst: kinds.related && (withheld || allowed?.burst !== false) ? burst : null,
    related: precedents.filter(({ number, fix, answer }) => {
      const isListed = !fix && !answer && burst?.issues.some((other) => other.number === number);
      return kinds.related && !isListed && (allowed?.issues.includes(number) ?? true);
    }),
    shared: related?.finding ?? null,
    brief: isBare && (unadvised || config.brief) && allowed?.brief !== false ? brief : null,
    mentions: config.routing.includes("mention") && needsOwner(diagnosis) ? (context.mentioned ?? owners) : [],
    unread: diagnosis.request ? [] : diagnosis.unread,
    hushed: context.hushed ?? false,
  };
  const roles: (LabelRole | null)[] = [
    verdictRole(verdict),
    suggestClose ? "suggest-close" : null,
    needs.length + missing.length > 0 ? "needs-info" : null,
    burst ? "possible-regression" : null,
  ];
  const names = components.map(({ label }) => label);
  return {
    verdict,
    ...{ suggestClose, precedents, brief, owners, components: names },
    labels: distinctLabels([...roleLabels(roles, config.labels), ...findingLabels(diagnosis, names)]),
    comment: outline(secrets, mayComment && hasNews(story) ? story : null),
    missing: lacking.map(({ name }) => name),
    reasons: [
      ...diagnosis.reasons,
      ...(burst ? [because(withheld ? "burst" : "own-burst", { reporters: burst.reporters, hours: burst.hours })] : []),
      ...(objection ? [because("no-closing", { objection })] : []),
    ],
  };
}

function retraction({ verdict, reasons }: Diagnosis, comment: Outline): Advice {
  return {
    ...{ labels: [], comment, precedents: [], brief: null, owners: [], components: [], missing: [] },
    verdict: verdict === "none" ? "none" : "unknown",
    suggestClose: false,
    reasons: [...reasons, because("retracted")],
  };
}

function hasNews(story: Story): boolean {
  const { burst, brief, unadvised, told, overtaken, needs, missing, related, mentions, unread } = story;
  const lists = [told, overtaken, needs, missing, related, mentions, unread];
  return burst !== null || brief !== null || unadvised || lists.some(({ length }) => length > 0);
}

function outline(secrets: readonly string[], story: Story | null): Outline | null {
  return story || secrets.length > 0 ? { secrets, story } : null;
}
