// The English of a comment. It also shows what a signature or a model says, and the clauses of `reasons/`.
// Text from a report is hostile, and must pass through `code`, `codeBlock` or `prose`.

import type { Brief } from "../advice/brief.js";
import type { Certainty, Part, PartKind } from "../advice/parts.js";
import type { Explanation } from "../catalog/explanation.js";
import { risksIn } from "../catalog/text/risks.js";
import type { Requirement } from "../config/config.js";
import type { ModelAdvice } from "../diagnose/consultation/answer.js";
import { SCREENSHOT } from "../diagnose/consultation/screenshots.js";
import type { Finding, Need } from "../diagnose/diagnosis.js";
import { addressOf } from "../diagnose/ownership/addresses.js";
import type { DocsMatch } from "../project-docs/docs.js";
import { asClause, type MessageId } from "../reasons/reason.js";
import type { Precedent } from "../related/resolution.js";
import { lastConsequence, placeholdersIn, shortPath } from "./excerpts.js";
import { bullets, capitalised, code, codeBlock, link, paragraphs, prose, sentence, titledLink } from "./markdown.js";

/** Words all the parts of one kind. `project` is the project's name as Markdown, or null if it is not known. */
type Section<Kind extends PartKind> = (parts: readonly [Part<Kind>, ...Part<Kind>[]], project: string | null) => string;

type Quotable = Pick<Finding, "source" | "rootCause" | "count">;

const MAX_LINKS = 3;
const MAX_REASONS = 2;
const MAX_OTHER_FAILURES = 3;
const MAX_LISTED = 5;

/** These reasons to hold advice back say nothing about the reporter's case, so the comment leaves them out. */
const ABOUT_THE_BOT: readonly MessageId[] = ["not-earned", "model-doubts", "model-unsure", "not-checked"];

// comment 2
const REPLY_SOURCE = /^comment \d{1,9}$/;

// https://github.com/acme/rocket/issues/7#issuecomment-12
const ISSUE_ADDRESS = /(?:^|\/)issues\/\d{1,10}(?:#issuecomment-\d{1,20})?$/;
// The ": Possible causes" of "Engine fails to start: Possible causes"
const CAUSE_HEADING = /:? ?(?:likely|possible) causes?/gi;

/** A comment that offers a cause holds `likely` or `possible`, and no other comment does. Scoring relies on that. */
export const HEADINGS = {
  likely: "Likely cause",
  possible: "Possible cause",
  earlier: "Earlier guess",
  check: "Check",
  fix: "Fix",
  attempt: "Worth trying",
  workaround: "Workaround",
} as const;

const UPDATES: Readonly<Record<Part<"update">["id"], string>> = {
  "log-received": "Thanks for the log.",
  "second-remedy":
    "**Update: sorry that the first suggestion did not help.** Your reply points to one more thing to try.",
  "new-failure":
    "**Update: the follow-up shows a different failure.** The earlier diagnosis does not explain it, so that verdict is withdrawn and this issue should stay open.",
  "check-confirms": "**Update: that output confirms it.** Thanks for running the check.",
  "check-passes":
    "**Update: the check passes for you, so the earlier diagnosis is withdrawn.** Thanks for trying it. This issue should stay open for a maintainer to look at.",
  "fix-failed":
    "**Update: the error is still there, so the earlier diagnosis is withdrawn.** Sorry for the detour. This issue should stay open for a maintainer to look at.",
  "fix-confirmed": "**Update: the fix worked.** Thanks for confirming.",
  solved: "**Update: good to hear that it is solved.** Thanks for reporting back.",
  "solved-otherwise":
    "**Update: the cause was something else, so the earlier diagnosis is withdrawn.** Thanks for reporting back.",
};

/** A request is put as `question` when it stands alone, and as `item` in a list. */
const REQUESTS: Readonly<Record<Exclude<Need, "question">, Record<"question" | "item" | "reason", string>>> = {
  "error-as-text": {
    question: "Could you paste the error as text?",
    item: "The error as text.",
    reason:
      "A screenshot cannot be searched, and often stops short of the cause. Please include the lines above the error too.",
  },
  "earlier-log": {
    question: "Could you paste the whole log?",
    item: "The whole log.",
    reason:
      "What is here shows that something failed, but not why. The cause is usually in the first error. Attaching the log as a file is fine too.",
  },
  "server-log": {
    question: "Could you paste the server's log from the same moment?",
    item: "The server's log from the same moment.",
    reason:
      "This is the client's side: it shows that the request failed, and only the server's output can show why. If that log just stops, its last lines still help.",
  },
  "nccl-debug": {
    question: "Could you run it again with `NCCL_DEBUG=INFO` set, and paste the output?",
    item: "The output of a run with `NCCL_DEBUG=INFO` set.",
    reason: "NCCL gives its reason only then. The `NCCL WARN` lines matter most, from every node.",
  },
};

const CLOSED_AS: Readonly<Record<string, string>> = {
  completed: "closed as completed",
  not_planned: "closed as not planned",
  duplicate: "closed as a duplicate",
};

const ANSWERS = {
  maintainer: "a maintainer's answer",
  reporter: "a reply in which its reporter says that it is solved",
};

/** The sections of a comment, in the order in which they appear. */
export const SECTIONS: { readonly [Kind in PartKind]: Section<Kind> } = {
  secret(parts) {
    const kinds = listed(parts.map(({ id }) => prose(id)));
    const [secrets, them] = parts.length === 1 ? ["a live secret", "it"] : ["live secrets", "them"];
    return (
      `> [!WARNING]\n> **This issue seems to contain ${secrets} (${kinds}). Please revoke ${them} now.** ` +
      `Editing the text is not enough: the edit history and notification emails still hold ${them}.`
    );
  },

  retraction: ([{ isOverruled }]) =>
    isOverruled
      ? "**A new look gives the verdict whose label a maintainer has removed,** so it stays withdrawn."
      : "**A maintainer has withdrawn the automatic diagnosis that was here.** Please disregard it, and sorry for the noise.",

  thanks: () => "**Thanks, that is what was needed.** A maintainer can take it from here.",

  withdrawn: () =>
    "**Update:** the earlier automatic note no longer applies to this issue, and has been withdrawn. " +
    "If it warned of a secret, that still needs revoking: editing it out does not make it safe.",

  "no-advice": ([{ hasFailure }]) =>
    hasFailure
      ? "**No known fault was found to explain this failure,** so there is no advice to give."
      : "**No failure was found in this report,** so there is no advice to give.",

  burst([{ burst }]) {
    const count =
      `${burst.reporters} people reported this same error within ${burst.hours} hours, ` +
      `which is far more than usual: see ${listed(burst.issues.slice(-MAX_LISTED).map(reference))}.`;
    return burst.withholdsBlame
      ? `**This may be a broken release.** ${count} It may not be your set-up at all, so this issue should stay open.`
      : `**This may be a regression.** ${count}`;
  },

  brief: ([{ brief }]) => briefText(brief),

  update: ([{ id }]) => UPDATES[id],

  "new-failure": ([{ finding, asksForRest }]) =>
    paragraphs([
      quote(finding),
      asksForRest && "That trace stops before its error line. If you still have the log, please paste the rest of it.",
    ]),

  docs([{ match, finding, isMain }], project) {
    const docs = project ? `The ${project} docs` : "The project's docs";
    const message = finding.standing === "warning" ? "message" : "error";
    return isMain
      ? `**${docs} mention this ${message}:** see ${docsReference(match)}.`
      : `**${docs} mention one ${message} in this report,** ${code(finding.rootCause.text, 160)}: see ${docsReference(match)}.`;
  },

  advice: (parts) => paragraphs([parts.length > 1 && "The log shows more than one problem.", explainAll(parts)]),

  redirect([{ finding }], project) {
    const name = code(finding.upstream?.package ?? "");
    const tracker = finding.upstream?.tracker;
    return paragraphs([
      `**This error seems to come from ${name}.**`,
      quote(finding),
      `The pasted trace runs through ${name} and shows no code from ${project ?? "this project"}, ` +
        `so the maintainers of ${name} may be better placed to help.` +
        (tracker ? ` Someone may have reported it already at ${link(tracker)}.` : ""),
    ]);
  },

  "other-failures"([{ findings }]) {
    const items = findings.map((finding) => `${code(finding.rootCause.text, 160)} (${place(finding)})`);
    return `Also in the report, and not covered above:\n\n${shortList(items, MAX_OTHER_FAILURES)}`;
  },

  "earlier-advice": (parts) =>
    paragraphs([
      `<details><summary>${parts[0].certainty ? "The diagnosis and the fix" : "The earlier diagnosis"}</summary>`,
      explainAll(parts),
      "</details>",
    ]),

  "next-step"([next], project) {
    if (next.step === "close-as-solved") return "If nothing else is wrong, this issue can be closed.";
    if (next.step === "try-it")
      return "This may not be the cause, so the issue stays open. If you try it, please reply with the result.";
    if (next.step === "go-upstream") {
      const close = next.close ? "As the fix belongs upstream, this issue can be closed. " : "";
      return `${close}If you think that ${project ?? "this project"} plays a part, please reply with what points to it.`;
    }
    const caveat = next.projectBugIf ? ` It may be our bug if ${sentence(next.projectBugIf)}` : "";
    if (!next.close) return `If that does not help, please reply with what you tried and the new log.${caveat}`;
    const opening = next.isForeign && project ? `The pasted trace shows no code from ${project}, so if` : "If";
    return `${opening} this solves it, the issue can be closed. If not, reply with what you tried and the new log, and it stays open.${caveat}`;
  },

  request(parts, project) {
    const isList = parts.some((part) => "requirement" in part);
    const texts = parts.map((part) => {
      if ("requirement" in part) return requiredItem(part.requirement, project);
      if (part.need === "question") return part.question ?? prose(part.questionByModel ?? "");
      const { question, item, reason } = REQUESTS[part.need];
      return `${isList ? item : `**${question}**`} ${reason}`;
    });
    return paragraphs(
      isList ? ["**Could you add what is missing?** A reply or an edit will do.", bullets(texts)] : texts,
    );
  },

  // Other issues are strangers' text, so only their numbers, states and addresses are repeated.
  link(parts) {
    const precedents = parts.map(({ precedent }) => precedent);
    const heading = `**The same error was reported in ${listed(precedents.map(reference))}.**`;
    const outcomes = precedents.flatMap((precedent) => outcome(precedent) ?? []);
    if (outcomes.length > 1) return paragraphs([heading, bullets(outcomes)]);
    const isSolved = precedents.some(({ stateReason }) => stateReason === "completed");
    return `${heading} ${outcomes[0] ?? (isSolved ? "A fix or workaround may be there." : "The discussion there may help.")}`;
  },

  upgrade: ([{ version, release, isOlder }]) =>
    isOlder
      ? `This report is from ${code(version)}, so please upgrade to ${code(release)} or later and try again.`
      : `This report is from ${code(version)}, which is no older than that release, so the error is back or has another source.`,

  quote: ([{ finding }]) => quote(finding),

  unread(parts) {
    const items = parts.map(({ unread }) => `${code(unread.source, 100)}: ${sentence(prose(unread.reason, 200))}`);
    return paragraphs([
      "**Part of this report could not be read.** If the error is in that part, please paste the lines around it in a reply.",
      shortList(items, MAX_LISTED),
    ]);
  },

  mention: (parts) =>
    `cc ${parts.map(({ id }) => `@${id}`).join(" ")}, for the part of the project that this seems to be in.`,

  // marker.ts takes anything below this line for a person's note, so it must come last, as one <sub> that names the bot.
  footer([{ model, invitesFeedback }]) {
    if (!invitesFeedback) return "<sub>Written automatically by traceback-triage.</sub>";
    const who = model?.name ? `The language model ${code(model.name.replaceAll("<", ""), 100)}` : "A language model";
    const did = model?.wrote ? "wrote the advice or question above" : "was consulted, and wrote none of it";
    return `<sub>Written automatically by traceback-triage, which can be wrong.${model ? ` ${who} ${did}.` : ""} React with 👍 or 👎 to say whether it helped. Maintainers can retract it with \`/triage wrong\`.</sub>`;
  },
};

/** The root cause as a block, and where it was found. */
export function quote(finding: Quotable): string {
  const { count } = finding;
  const repeats = count < 2 ? "" : count === 2 ? ", seen twice" : `, seen ${count} times`;
  return `${codeBlock([finding.rootCause.text])}\n\n<sub>${capitalised(place(finding))}${repeats}.</sub>`;
}

function place({ source, rootCause }: Quotable): string {
  if (source === "title") return "from the title";
  if (source === SCREENSHOT) return "read from the screenshot by a language model, which may have misread it";
  if (source === "body") return `line ${rootCause.line} of the report`;
  return `line ${rootCause.line} of ${REPLY_SOURCE.test(source) ? source : code(source, 100)}`;
}

export function briefText(brief: Brief): string {
  const { frame, frameUrl, version, latestRelease, hardware, model, command } = brief;
  const path = frame && code(shortPath(frame));
  const inFunction = frame?.function ? ` in ${code(frame.function, 100)}` : "";
  const latest = latestRelease === null ? "" : ` (the latest release is ${code(latestRelease)})`;
  const rows = [
    path && `**Where:** ${frameUrl === null ? path : `[${path}](${frameUrl})`}${inFunction}`,
    version && `**Version:** ${code(version)}${latest}`,
    hardware && `**Hardware:** ${code(hardware)}`,
    model && `**Model:** ${code(model)}`,
    command && `**Command:** ${code(command, 400)}`,
  ];
  return paragraphs(["**The report in brief**", quote(brief), bullets(rows.flatMap((row) => row || []))]);
}

function explainAll(parts: readonly Part<"advice" | "earlier-advice">[]): string {
  return parts.map((part, index) => explain(part, parts.length > 1 ? `${index + 1}. ` : "")).join("\n\n---\n\n");
}

/** The heading, the quoted line, the cause, the check and the fix. */
function explain(part: Part<"advice" | "earlier-advice">, number: string): string {
  const { finding, certainty } = part;
  if (finding.modelAdvice) return explainByModel(finding, finding.modelAdvice, certainty, number);
  if (finding.explanation === null) return "";
  const { title, cause, check, fix, kind, links } = finding.explanation;
  const isLikely = certainty === "likely";
  const showsCheck = check !== null && !(part.kind === "advice" && part.isChecked);
  const remedy = kind === "upstream" ? HEADINGS.workaround : isLikely ? HEADINGS.fix : HEADINGS.attempt;
  const reasoning = [
    sentence(cause),
    isLikely && support(finding.explanation),
    isLikely && consequences(finding),
    knownBugStatus(finding.explanation, finding.closable),
  ];
  return paragraphs([
    `**${number}${heading(kind, certainty)}: ${sentence(title)}**`,
    quote(finding),
    reasoning.filter(Boolean).join(" "),
    certainty === "possible" && doubts(finding),
    showsCheck && `**${HEADINGS.check}:** ${code(check, 1000)}${placeholders(check)}`,
    `**${remedy}:** ${fix}`,
    links.length > 0 && `More: ${links.slice(0, MAX_LINKS).map(link).join(", ")}`,
  ]);
}

function explainByModel(finding: Finding, advice: ModelAdvice, certainty: Certainty | null, number: string): string {
  const { cause, fix, translation, source } = advice;
  const risks = risksIn(`${cause} ${fix}`);
  return paragraphs([
    `**${number}${HEADINGS[certainty ?? "earlier"]}:** ${sentence(prose(cause))}`,
    quote(finding),
    `**${certainty === "likely" ? HEADINGS.fix : HEADINGS.attempt}:** ${sentence(prose(fix))}`,
    translation ? `> ${sentence(prose(translation.cause))} ${sentence(prose(translation.fix))}` : null,
    risks.length > 0 && `**Warning:** this step ${listed(risks)}. Make sure that you want that before you take it.`,
    source ? `More: ${citation(source)}` : null,
  ]);
}

/** The title of an earlier issue is a stranger's text, so it is not repeated. */
function citation({ title, url }: NonNullable<ModelAdvice["source"]>): string {
  return titledLink(ISSUE_ADDRESS.test(url) ? "a maintainer's answer to an earlier issue" : title, url);
}

/** A section's heading, linked to it or followed by its path. It must not read as if the comment offered a cause. */
export function docsReference(match: DocsMatch): string {
  const title = match.title.replace(CAUSE_HEADING, "").trim() || match.path;
  return match.url ? titledLink(title, match.url) : `${prose(title)} in ${code(addressOf(match), 1000)}`;
}

function heading(kind: Explanation["kind"], certainty: Certainty | null): string {
  if (certainty !== "likely") return HEADINGS[certainty ?? "earlier"];
  const knownBug = kind === "upstream" ? "Known upstream bug. " : kind === "fixed" ? "Already fixed. " : "";
  return knownBug + HEADINGS.likely;
}

function support(explanation: Explanation): string {
  const [first, ...others] = explanation.support.slice(0, MAX_REASONS);
  return first === undefined ? "" : [`Why this fits: ${first}`, ...others.map(capitalised)].map(sentence).join(" ");
}

/** Reporters tend to chase the last error that they saw, so say that it needs no fix of its own. */
function consequences(finding: Finding): string {
  const last = lastConsequence(finding);
  if (last === undefined) return "";
  return finding.consequences.length === 1
    ? `${code(last)} is only a result of this.`
    : `Errors such as ${code(last)} are only results of this.`;
}

function knownBugStatus({ kind, fixedIn, tracker }: Explanation, isOlder: boolean): string {
  if (kind === "fixed" && fixedIn !== null) {
    return `This was fixed in ${code(fixedIn)}: ${isOlder ? "" : "if yours is older, "}please upgrade to that version or a later one.`;
  }
  return tracker === null ? "" : `It is tracked at ${link(tracker)}.`;
}

function doubts({ blockers }: Finding): string | null {
  const clauses = blockers
    .filter(({ id }) => !ABOUT_THE_BOT.includes(id))
    .slice(0, MAX_REASONS)
    .map((blocker) => prose(asClause(blocker)));
  return clauses.length === 0 ? null : `That is the usual cause. Here, though, ${clauses.join(", and ")}.`;
}

function placeholders(command: string): string {
  const names = placeholdersIn(command).map((name) => code(name));
  return names.length > 0 ? `, with your own ${listed(names)}.` : "";
}

function requiredItem({ kind, name, command }: Requirement, project: string | null): string {
  const item = {
    version: project === null ? "The version that you run" : `Your version of ${project}`,
    environment: "Details of your environment",
    section: `The section ${code(name)} of the report`,
  }[kind];
  return command === null ? `${item}.` : `${item}: the output of ${code(command, 500)}.`;
}

function reference({ number, state, stateReason }: Pick<Precedent, "number" | "state" | "stateReason">): string {
  if (state === null) return `#${number}`;
  return `#${number} (${state === "open" ? "open" : (CLOSED_AS[stateReason ?? ""] ?? "closed")})`;
}

function outcome({ number, fix, release, answer }: Precedent): string | null {
  const clauses = [
    fix && `was fixed by ${fix.name}${release === null ? "" : ` (released in ${code(release)})`}`,
    answer && `has ${answer.url === null ? ANSWERS[answer.by] : `[${ANSWERS[answer.by]}](${answer.url})`}`,
  ].filter((clause) => clause !== null);
  return clauses.length > 0 ? `#${number} ${clauses.join(" and ")}.` : null;
}

/** `a, b and c` */
function listed(items: readonly string[]): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} and ${items.at(-1)}`;
}

/** The first `limit` items as a list, and how many more there are. */
export function shortList(items: readonly string[], limit: number): string {
  return bullets(items.length > limit ? [...items.slice(0, limit), `and ${items.length - limit} more`] : items);
}
