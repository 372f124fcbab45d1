import type { Outline, Story } from "../advice/advice.js";
import type { Finding } from "../diagnose/diagnosis.js";
import { isBlame } from "../diagnose/diagnosis.js";
import { burstCandidate } from "../related/bursts.js";
import { briefNote } from "./brief.js";
import { type Certainty, explain, place, quote, redirect } from "./finding.js";
import { burstNote, relatedNote } from "./history.js";
import { code, paragraphs, prose, sentence } from "./markdown.js";
import { CUT_SHORT, mentionNote, secretNote, UNADVISED, unreadNote, updateNote } from "./notes.js";
import { requestNote } from "./requests.js";

const MAX_EXPLAINED = 3;
const MAX_MENTIONED = 3;
/** With every other part at its longest, a comment stays well under GitHub's 65,536 characters. */
const FINDINGS_BUDGET = 24_000;

const RULE = "\n\n---\n\n";

function footer(consulted: boolean): string {
  const model = consulted ? " A language model was consulted on whose fault this is, and wrote none of it." : "";
  return `<sub>Written automatically by traceback-triage, which can be wrong.${model} Maintainers can retract it with \`/triage wrong\`.</sub>`;
}

/** In place of a request, once the reporter has met it and there is nothing more to say. */
export const THANKS_COMMENT = "**Thanks, that is what was needed.** A maintainer can take it from here.";

/**
 * For a comment that was posted and now has nothing to say.
 * It is the same whatever was there, so that the order of events cannot matter.
 */
export const WITHDRAWN_COMMENT =
  "**Update:** the earlier automatic note no longer applies to this issue, and has been withdrawn.\n\n" +
  "<sub>If it warned of a secret, that still needs revoking: editing it out does not make it safe.</sub>";

const RETRACTIONS = {
  retraction:
    "**A maintainer has withdrawn the automatic diagnosis that was here.** Please disregard it, and sorry for the noise.",
  overruled: "**A new look gives the verdict whose label a maintainer has removed,** so it stays withdrawn.",
} as const;

/** Markdown, without the marker. */
export function writeComment({ secrets, story }: Outline): string {
  return paragraphs([
    secrets.length > 0 && secretNote(secrets),
    story && (typeof story === "string" ? RETRACTIONS[story] : tell(story)),
  ]);
}

function tell(story: Story): string {
  const { diagnosis, burst, told, overtaken, needs, related, brief, mentions, unread } = story;
  const [lead] = diagnosis.findings;
  const isBare = told.length + overtaken.length === 0;
  // A request or a link needs the line that it is about.
  const subject = needs.length > 0 ? lead : related.length > 0 ? story.shared : burst && burstCandidate(diagnosis);
  return paragraphs([
    story.unadvised && (lead ? UNADVISED.noFault : UNADVISED.noFailure),
    burst && burstNote(burst),
    brief && briefNote(brief),
    lead?.later && diagnosis.turn === null && told.length > 0 ? "Thanks for the log." : null,
    diagnosis.turn === "check-confirms" && told.length > 0 ? updateNote(diagnosis) : null,
    overtaken.length > 0 ? update(story) : told.length > 0 && describe(told, story),
    !isBare && nextStep(story),
    requestNote(story),
    related.length > 0 && relatedNote(story),
    isBare && subject && subject.rootCause !== brief?.rootCause ? quote(subject) : null,
    unread.length > 0 && unreadNote(unread),
    mentions.length > 0 && mentionNote(mentions),
    footer(diagnosis.consulted),
  ]);
}

/** What the reporter's replies have changed, with the old advice folded away. */
function update(story: Story): string {
  const { diagnosis, told, overtaken, needs, hushed } = story;
  const fresh =
    diagnosis.turn === "new-failure" && diagnosis.findings.find((one) => one.later && !overtaken.includes(one));
  const isUpheld = diagnosis.cues.includes("fix-confirmed");
  return paragraphs([
    updateNote(diagnosis),
    told.length > 0 ? describe(told, story) : fresh ? quote(fresh) : null,
    fresh && fresh.standing === "fragment" && needs.length === 0 && !hushed ? CUT_SHORT : null,
    `<details><summary>${isUpheld ? "The diagnosis and the fix" : "The earlier diagnosis"}</summary>`,
    sections(overtaken, story, (finding) => (isUpheld ? certaintyIn(finding, story) : "earlier")).join(RULE),
    "</details>",
  ]);
}

function certaintyIn({ blamed }: Finding, { verdict }: Story): Certainty {
  return blamed && verdict !== "unknown" ? "sure" : "lead";
}

function sections(findings: readonly Finding[], story: Story, certaintyOf: (finding: Finding) => Certainty): string[] {
  const chosen = withDistinctAdvice(findings).slice(0, MAX_EXPLAINED);
  const texts = chosen.map((finding, index) => {
    const prefix = chosen.length > 1 ? `${index + 1}. ` : "";
    if (!finding.explanation?.fix) return redirect(finding, projectName(story), prefix);
    const isChecked = story.diagnosis.turn === "check-confirms" && index === 0;
    return explain(
      finding,
      isChecked ? { ...finding.explanation, check: null } : finding.explanation,
      certaintyOf(finding),
      prefix,
    );
  });
  while (texts.join("").length > FINDINGS_BUDGET) texts.pop();
  return texts;
}

function describe(told: readonly Finding[], story: Story): string {
  const texts = sections(told, story, (finding) => certaintyIn(finding, story));
  const covered = new Set([...withDistinctAdvice(told).slice(0, texts.length), ...story.overtaken].map(adviceKey));
  const rest = story.diagnosis.findings.filter((finding) => !covered.has(adviceKey(finding)));
  return paragraphs([
    texts.length > 1 && "The log shows more than one problem.",
    texts.join(RULE),
    rest.length > 0 && mention(rest),
  ]);
}

function withDistinctAdvice(findings: readonly Finding[]): Finding[] {
  return findings.filter(
    (finding, index) => findings.findIndex((other) => adviceKey(other) === adviceKey(finding)) === index,
  );
}

/** Findings with one key would get the same words. */
function adviceKey({ explanation, upstream, fingerprint }: Finding): string {
  return explanation ? `${explanation.id} ${explanation.title} ${explanation.fix}` : (upstream?.package ?? fingerprint);
}

function brieflyQuoted(finding: Finding): string {
  return `${code(finding.rootCause.text, 160)} (${place(finding)})`;
}

function mention(findings: readonly Finding[]): string {
  const items = findings.slice(0, MAX_MENTIONED).map((finding) => `- ${brieflyQuoted(finding)}`);
  if (findings.length > MAX_MENTIONED) items.push(`- and ${findings.length - MAX_MENTIONED} more`);
  return `Also in the report, and not covered above:\n\n${items.join("\n")}`;
}

function nextStep(story: Story): string | null {
  const { findings, turn } = story.diagnosis;
  const { verdict } = story;
  if (turn === "fix-confirmed")
    return story.suggestClose ? "If nothing else is wrong, this issue can be closed." : null;
  if ((turn !== null && turn !== "check-confirms") || story.burst?.withholdsBlame) return null;
  if (verdict === "upstream") {
    const close = story.suggestClose ? "As the fix belongs upstream, this issue can be closed. " : "";
    return `${close}If you think that ${projectName(story)} plays a part, please reply with what points to it.`;
  }
  if (!isBlame(verdict)) {
    return "This is only a lead, so the issue stays open. If you try it, please reply with the result.";
  }
  const ours = findings.length === 1 && findings[0]?.explanation?.projectBugIf;
  const caveat = ours ? ` It may be our bug if ${sentence(ours)}` : "";
  if (!story.suggestClose) return `If that does not help, please reply with what you tried and the new log.${caveat}`;
  const foreign = findings.every(({ ownership }) => ownership === "foreign") && story.project.name !== "";
  const opening = foreign ? `The pasted trace shows no code from ${projectName(story)}, so if` : "If";
  return `${opening} this solves it, the issue can be closed. If not, reply with what you tried and the new log, and it stays open.${caveat}`;
}

function projectName({ project }: Story): string {
  return project.name === "" ? "this project" : prose(project.name);
}
