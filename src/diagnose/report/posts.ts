import type { Failure, Recognise } from "../../failures/failure.js";
import { searchLog } from "../../failures/find.js";
import type { Line, Log } from "../../log/line.js";
import { readLog, readTitle } from "../../log/read.js";
import { maskSecrets } from "../../log/secrets/mask.js";
import { plainProse } from "../cues/read.js";
import { says } from "../cues/says.js";
import type { Finding, Reply, Report, Unread } from "../diagnosis.js";
import { withoutAlreadySolved } from "./already-solved.js";
import { endsOf } from "./line-window.js";

/** A failure, with where it was first posted. */
export type PostedFailure = Failure & Pick<Finding, "source" | "later">;

/** One body or file, as it was posted and as it was read. */
export interface PostedText {
  readonly source: string;
  readonly text: string;
  /** Of a long text, only its ends and its environment dumps. */
  readonly lines: readonly Line[];
}

/** The opening report or one reply, with its files. */
export interface Post extends Pick<Log, "mayHoldSecrets"> {
  /** The body, and then each file. */
  readonly texts: readonly PostedText[];
  /** The lines of all the texts. */
  readonly lines: readonly Line[];
  /** The reporter's own words. */
  readonly prose: readonly string[];
  /** The likeliest root cause comes first. */
  readonly failures: readonly PostedFailure[];
  readonly unread: readonly Unread[];
}

/** Whether a failure's root line states a cause, rather than pointing at one that was not pasted. */
export function showsCause({ standing, missing }: Failure): boolean {
  return (standing === "cause" || standing === "quoted") && missing === null;
}

function rankOf(failure: Failure): number {
  if (showsCause(failure)) return failure.standing === "cause" ? 0 : 1;
  return failure.standing === "warning" ? 3 : 2;
}

/** Orders the sources by their best failure, so that a file with the cause comes before a body without it. */
function rankSources(sources: readonly (readonly PostedFailure[])[]): PostedFailure[] {
  const leadRank = ([lead]: readonly PostedFailure[]): number => (lead ? rankOf(lead) : 0);
  return sources.toSorted((a, b) => leadRank(a) - leadRank(b)).flat();
}

/** A body, title or file. Only the ends of its lines are kept, so that long files are not all held at once. */
function readSource(source: string, log: Log, later: boolean, title: string, recognise: Recognise): Post {
  const { failures, unread } = searchLog(log, recognise, title);
  return {
    texts: [],
    lines: endsOf(log.lines),
    prose: [],
    failures: withoutAlreadySolved(failures, log.lines).map((failure) => ({ source, later, ...failure })),
    unread: [log.unread, unread].flatMap((reason) => (reason === null ? [] : [{ source, reason }])),
    mayHoldSecrets: log.mayHoldSecrets,
  };
}

/** What a decoder leaves for a byte that is not in its encoding. */
const UNDECODED = "\ufffd";

/** Reports a file as partly unread if bytes that could not be decoded may hide its error. A stray byte is ignored. */
function readFile(source: string, text: string, later: boolean, title: string, recognise: Recognise): Post {
  const log = readLog(text);
  const post = readSource(source, log, later, title, recognise);
  const [lead] = post.failures;
  const mayMatter = !lead || !showsCause(lead) || lead.root.text.includes(UNDECODED);
  const garbled = log.lines.find((line) => line.text.includes(mayMatter ? UNDECODED : UNDECODED.repeat(4)));
  if (!garbled) return post;
  const reason = `line ${garbled.number} could not be decoded, as it is not valid UTF-8 or UTF-16`;
  return { ...post, unread: [...post.unread, { source, reason }] };
}

function readPost({ source, body, files = [] }: Reply, title: string | null, recognise: Recognise): Post {
  const later = title === null;
  // A report with no title is a file that was given to the CLI.
  const written =
    title === ""
      ? readFile(source, body, later, "", recognise)
      : readSource(source, readLog(body), later, title ?? "", recognise);
  const all = [
    written,
    ...files.map(({ name, text }) => readFile(maskSecrets(name), text, later, title ?? "", recognise)),
  ];
  return {
    texts: [{ name: source, text: body }, ...files].map(({ name, text }, at) => ({
      source: maskSecrets(name),
      text,
      lines: all[at]?.lines ?? [],
    })),
    lines: ([] as Line[]).concat(...all.map(({ lines }) => lines)),
    prose: written.lines.filter((line) => line.written).map((line) => line.text),
    failures: rankSources(all.map(({ failures }) => failures)),
    unread: all.flatMap(({ unread }) => unread),
    mayHoldSecrets: all.some(({ mayHoldSecrets }) => mayHoldSecrets),
  };
}

/** The title is read for a failure only when the body and its files show no cause. */
export function readOpening(report: Report, recognise: Recognise): Post {
  const post = readPost({ source: "body", body: report.body, files: report.files }, report.title, recognise);
  const prose = [report.title, ...post.prose];
  if (post.failures.some(showsCause)) return { ...post, prose };
  const titled = readSource("title", readTitle(report.title), false, "", recognise).failures;
  const [lead] = post.failures;
  const better = titled.filter((failure) => !lead || rankOf(failure) < rankOf(lead));
  // A client's error stays first, because the title can only repeat it.
  if (lead?.missing === "server-log") return { ...post, prose };
  return { ...post, prose, failures: [...better, ...post.failures] };
}

/** A block quote in a reply may hold a log, but its sentences are somebody else's. */
export function readReply(reply: Reply, recognise: Recognise): Post {
  const post = readPost(reply, null, recognise);
  const isQuotedSentence = (line: Line): boolean => line.zone === "prose" && line.quoted;
  // "Same error." answers the advice, although it has the shape of an error line.
  const isAnswer = ({ written, fenced, text }: Line): boolean =>
    written && !fenced && !text.includes(":") && says(plainProse([text]), "fix-failed");
  const borrowed = new Set(post.lines.filter(isQuotedSentence).map((line) => line.text));
  return {
    ...post,
    prose: post.prose.filter((sentence) => !borrowed.has(sentence)),
    failures: post.failures.filter(
      ({ root, source }) => source !== reply.source || !(isQuotedSentence(root) || isAnswer(root)),
    ),
  };
}
