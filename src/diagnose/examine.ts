import { type Catalog, meterCatalog } from "../catalog/catalog.js";
import type { Facts } from "../catalog/facts.js";
import { findSecrets, maskSecrets } from "../log/secrets/mask.js";
import { contradictionsOf } from "./blame/contradictions.js";
import { type Features, wordsIn } from "./blame/linear-model.js";
import type { Cue } from "./cues/cue.js";
import { markedProse, readCues } from "./cues/read.js";
import { MAX_FINDINGS, type Project, type Report, type Unread } from "./diagnosis.js";
import { effortsIn, withoutTried } from "./drop-tried-steps.js";
import { readFacts } from "./facts/read.js";
import { withProjectVersion } from "./facts/version.js";
import { type MatchedFailure, matchPosted } from "./finding.js";
import { isRequest } from "./report/intent.js";
import { withinLimit } from "./report/limit.js";
import { linesOf } from "./report/line-window.js";
import { maskFacts } from "./report/mask.js";
import { type Post, type PostedFailure, readOpening, readReply } from "./report/posts.js";
import { withoutTemplateLines } from "./report/templates.js";
import { followThread, type Thread } from "./report/thread.js";

/** What the opening shows beyond its failures. */
export interface Opening extends Pick<Features, "title" | "prose"> {
  readonly cues: readonly Cue[];
  readonly signs: readonly ("by-contributor" | "is-request")[];
}

/** A report that has been read and matched, and not yet judged. No weight or threshold changes it. */
export interface Examination extends Thread<MatchedFailure> {
  readonly report: Report;
  readonly project: Project;
  readonly isFeatureRequest: boolean;
  readonly opening: Opening;
  readonly facts: Facts;
  readonly secrets: readonly string[];
  readonly unread: readonly Unread[];
  /** Matches one more failure of this report against the catalogue. */
  match(failure: PostedFailure): MatchedFailure;
}

/** Values of GitHub's `author_association` for people who have worked on the project. */
const CONTRIBUTORS = ["OWNER", "MEMBER", "COLLABORATOR", "CONTRIBUTOR"];

/** Posts in which masking found no secret are skipped, unless part of the report was too long to read. */
function secretsIn(report: Report, read: readonly Post[], isWhole: boolean): string[] {
  const posts = [report, ...(report.replies ?? [])].filter((_, at) => !isWhole || read[at]?.mayHoldSecrets);
  const texts = [report.title, ...posts.flatMap(({ body, files = [] }) => [body, ...files.map(({ text }) => text)])];
  return [...new Set(texts.flatMap((text) => findSecrets(text)))];
}

function unreadIn(report: Report, posts: readonly Post[], unmatched: string | null): Unread[] {
  const unread = [...(report.unread ?? []), ...posts.flatMap((post) => post.unread)];
  if (unmatched !== null) unread.push({ source: "signatures", reason: unmatched });
  return unread.map(({ source, reason }) => ({ source: maskSecrets(source), reason: maskSecrets(reason) }));
}

function factsIn(posts: readonly Post[], project: Project, title: string): Facts {
  const lines = linesOf(posts);
  return withProjectVersion(readFacts(lines), project, lines, title);
}

/** In a request for something new, only a pasted failure counts; error text in a sentence is an example. */
function pastedOnly(post: Post): Post {
  return { ...post, failures: post.failures.filter(({ standing }) => standing === "cause") };
}

function openingOf(post: Post, { association }: Report, project: Project, request: boolean): Opening {
  const text = markedProse(post.prose, linesOf([post]), project);
  const isContributor = CONTRIBUTORS.includes(association?.toUpperCase() ?? "");
  return {
    cues: readCues(text),
    signs: [...(isContributor ? ["by-contributor" as const] : []), ...(request ? ["is-request" as const] : [])],
    title: wordsIn(text.split("\n", 1)[0] ?? "").slice(1),
    prose: wordsIn(text).slice(1),
  };
}

export function examine(whole: Report, signatures: Catalog, project: Project): Examination {
  const report = withinLimit({ ...whole, body: withoutTemplateLines(whole.body, project.templateLines ?? []) });
  const catalog = meterCatalog(signatures);
  const read = readOpening(report, catalog.recognise);
  const isFeatureRequest = isRequest(report.title, read.lines);
  const replies = (report.replies ?? []).map((reply) => readReply(reply, catalog.recognise));
  const thread = isFeatureRequest
    ? followThread(pastedOnly(read), replies.map(pastedOnly))
    : followThread(read, replies);
  const facts = thread.reported.length === 0 ? {} : factsIn(thread.posts, project, report.title);
  const match = (failure: PostedFailure): MatchedFailure =>
    matchPosted(failure, catalog, { project, facts, isFeatureRequest });
  const matchAndTailor = (posted: PostedFailure): MatchedFailure => {
    const failure = match(posted);
    if (!failure.explanation || failure.own) return failure;
    // Only what was tried before the advice counts. Otherwise following the advice would rewrite it.
    const posts = thread.posts.slice(0, thread.advisedFrom);
    const efforts = effortsIn(posts);
    const mayBePosted = failure.explanation.earned || report.adviceRequested;
    const traits = [...failure.traits, ...(mayBePosted ? contradictionsOf(failure, posts, efforts) : [])];
    return { ...failure, traits, explanation: withoutTried(failure.explanation, efforts, failure.root.text) };
  };
  return {
    report,
    project,
    isFeatureRequest,
    // Signatures have matched against the whole command, and only its harmless values are shown.
    facts: maskFacts(facts),
    ...thread,
    reported: thread.reported.slice(0, MAX_FINDINGS).map(matchAndTailor),
    followUps: thread.followUps.slice(0, MAX_FINDINGS).map(match),
    match: matchAndTailor,
    opening: openingOf(read, report, project, isFeatureRequest),
    secrets: secretsIn(whole, thread.posts, !report.unread?.length),
    unread: unreadIn(report, thread.posts, catalog.unread()),
  };
}
