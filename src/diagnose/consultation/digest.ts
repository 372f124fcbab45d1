// The questions that a model is asked. What matters most comes first, so that a digest can be cut short from its end.

import type { Facts } from "../../catalog/facts.js";
import { maskSecrets } from "../../log/secrets/mask.js";
import { says } from "../cues/says.js";
import type { Project } from "../diagnosis.js";
import type { Examination } from "../examine.js";
import { readFacts } from "../facts/read.js";
import type { MatchedFailure } from "../finding.js";
import { linesOf } from "../report/line-window.js";
import { maskFacts } from "../report/mask.js";
import type { Post } from "../report/posts.js";
import type { GivenAdvice } from "./answer.js";
import { outranksModel } from "./assess.js";
import { keyOf, type ModelPolicy, type TextQuestion } from "./consultation.js";
import { clip, quoted, reportText } from "./report-text.js";

const REPORT_BYTES = 16_000;
const REPLY_BYTES = 8000;
const MAX_FAILURES = 5;
const MAX_FRAMES = 5;
const MAX_NEARBY = 12;
const MAX_NAMES = 12;

function section(heading: string, lines: readonly string[]): string[] {
  return lines.length === 0 ? [] : [`\n## ${heading}`, ...lines];
}

function quote(text: string, length: number): string {
  return quoted(clip(maskSecrets(text).replaceAll("\n", " "), length));
}

function projectLines({ repo, packages, images }: Project): string[] {
  const list = (label: string, names: readonly string[]): string[] =>
    names.length === 0 ? [] : [`${label}: ${names.slice(0, MAX_NAMES).join(", ")}`];
  return [
    ...list("Repository", repo ? [repo] : []),
    ...list("Its own packages go by these names", packages),
    ...list("Its official images", images),
  ];
}

function failureLines(failure: MatchedFailure, index: number, shownText: string): string[] {
  const { root, count, frames, nearby } = failure;
  const isFirst = index === 0;
  const places = isFirst ? frames.slice(-MAX_FRAMES).map((frame) => `${frame.file} ${frame.function ?? ""}`) : [];
  // The extract of a very long log may not reach a failure in its middle.
  const unseen = shownText.includes(root.text.slice(0, 80)) ? [] : nearby.slice(0, isFirst ? MAX_NEARBY : 0);
  return [
    `Failure ${index + 1}${count > 1 ? `, seen ${count} times` : ""}:`,
    quote(root.text, isFirst ? 700 : 240),
    ...(places.length > 0 ? ["Its innermost frames:", ...places.map((place) => quote(place, 160))] : []),
    ...(unseen.length > 0 ? ["Lines near it:", ...unseen.map((line) => quote(line, 200))] : []),
  ];
}

function factLines({ packages: _, ...facts }: Facts): string[] {
  const listed = Object.entries(facts).map(([name, value]) => `${name}=${value}`);
  return listed.length === 0 ? [] : [quote(listed.join(", "), 1000)];
}

function adviceLines({ title, cause, check, fix }: GivenAdvice): string[] {
  const parts = Object.entries({ Fault: title, Cause: cause, Check: check, Fix: fix });
  return parts.flatMap(([label, text]) => (text ? [`${label}: ${text.replaceAll("\n", " ")}`] : []));
}

function textOf(posts: readonly Post[], failures: readonly MatchedFailure[], bytes: number): string[] {
  return reportText(
    posts.flatMap(({ texts }) => texts),
    failures,
    bytes,
  );
}

/** Whether a report with no error line tells of a failure all the same. */
function tellsOfFailure({ report, posts: [opening] }: Examination): boolean {
  const tells = (text: string): boolean => says(text, "failure-title") || says(text, "prints-nothing");
  return says(report.title, "bug-tag") || opening.prose.some(tells);
}

/** Null where the model has nothing to decide. Replies that only follow the failure are left out of it. */
export function diagnosisQuestion(examination: Examination, policy: ModelPolicy): TextQuestion | null {
  const { report, project, isFeatureRequest, posts, reported, advisedFrom } = examination;
  const [primary] = reported;
  if (isFeatureRequest || (primary ? outranksModel(primary) : !(policy.write && tellsOfFailure(examination))))
    return null;
  const shown = posts.slice(0, advisedFrom);
  const title = report.title === "" ? [] : [quote(report.title, 300)];
  const text = textOf(shown, reported, REPORT_BYTES);
  const failures = reported.slice(0, MAX_FAILURES).flatMap((failure, at) => failureLines(failure, at, text.join("\n")));
  const advice = primary?.explanation?.fix ? adviceLines(primary.explanation) : [];
  const digest = [
    ...section("The project", projectLines(project)),
    ...section("The title", title),
    ...section("The failures that a parser found, likeliest root cause first", primary ? failures : ["None."]),
    ...section("The catalogue's advice for failure 1", advice),
    ...section("Facts that a parser read from the report", factLines(maskFacts(readFacts(linesOf(shown))))),
    ...section("The reporter's text", text),
  ];
  const key = keyOf("diagnosis", ...title, ...text, primary?.root.text ?? "", primary?.explanation?.id ?? "");
  return { kind: "diagnosis", key, digest: digest.join("\n").trim() };
}

/** Asks what the replies say of the advice. `given` is all the advice so far, and the replies answer its last. */
export function followUpQuestion(
  { report, project, posts, reported, followUps, advisedFrom }: Examination,
  given: readonly GivenAdvice[],
  replies: readonly Post[],
): TextQuestion {
  const replyText = textOf(replies, followUps, REPLY_BYTES);
  const text = textOf(posts.slice(0, advisedFrom), reported, REPORT_BYTES - REPLY_BYTES);
  const latest = given.at(-1);
  const digest = [
    ...section("The project", projectLines(project)),
    ...section("The title", [quote(report.title, 300)]),
    ...section(
      "The failure that was reported",
      reported.slice(0, 1).map(({ root }) => quote(root.text, 700)),
    ),
    ...section("Earlier advice, which did not help", given.slice(0, -1).flatMap(adviceLines)),
    ...section("The advice that the bot gave", latest ? adviceLines(latest) : ["None."]),
    ...section("The reporter's replies since, oldest first", replyText),
    ...section("The original report", text),
  ];
  const key = keyOf("follow-up", String(given.length), ...text, ...replyText);
  return { kind: "follow-up", key, digest: digest.join("\n").trim() };
}
