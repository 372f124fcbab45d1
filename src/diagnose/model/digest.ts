// What a model is shown of a report. Replies that only follow the failure are left out, so they cannot change its answer.
import type { Facts } from "../../catalog/facts.js";
import { maskLines } from "../../log/secrets/mask.js";
import type { Examination } from "../examine.js";
import { readFacts } from "../facts/read.js";
import type { MatchedFailure } from "../finding.js";
import { linesOf } from "../report/line-window.js";
import type { Post } from "../report/posts.js";

/** Each part's share in bytes of UTF-8, which track tokens better than characters do. In all, under 8,000. */
const BYTES = { title: 400, prose: 2400, command: 500, facts: 400, side: 800, root: 700, frames: 600, others: 450 };
const MAX_LINE_LENGTH = 240;
const NEIGHBOURS = 8;
const FRAMES = 6;
const GAP = "…";

// MIIEvQIBADANBgkqhkiG9w0BAQEFAASCBKcwggSjAgEAAoIBAQC7VJTUt9Us8cKj, a line of a key that was pasted without its head
const ENCODED = /^[A-Za-z0-9+/]{60,}={0,2}$/;
// What is left of a character that was cut in two
const BROKEN_END = /\ufffd$/;

function clip(text: string, bytes: number): string {
  const whole = text.replace(ENCODED, GAP);
  const encoded = new TextEncoder().encode(whole.slice(0, bytes + 1));
  if (encoded.length <= bytes) return whole;
  return new TextDecoder().decode(encoded.subarray(0, bytes - 3)).replace(BROKEN_END, "") + GAP;
}

/** The first lines that fit, each marked as quoted, so that none can pass for a part of the digest. */
function quoted(lines: readonly string[], bytes: number, longest = MAX_LINE_LENGTH): string[] {
  const fitting: string[] = [];
  let left = bytes;
  for (const line of lines) {
    if (left < 20) break;
    const text = `> ${clip(line.replaceAll("\n", " "), Math.min(longest, left - 3))}`;
    left -= new TextEncoder().encode(text).length + 1;
    fitting.push(text);
  }
  return fitting;
}

/** People say what they did first, and what they suspect last. */
function ends(lines: readonly string[], bytes: number): string[] {
  const head = quoted(lines, (2 * bytes) / 3, bytes / 3);
  return [...head, ...quoted(lines.slice(head.length).reverse(), bytes / 3, bytes / 3).reverse()];
}

/** The lines before and after the root. Those of a long log's middle are known only as a set. */
function surroundings({ root, nearby }: MatchedFailure, { lines }: Post): [before: string[], after: string[]] {
  const at = lines.findIndex(
    ({ index, number, block }) => index === root.index && number === root.number && block === root.block,
  );
  const start = Math.max(0, at - 4 * NEIGHBOURS);
  const window = at < 0 ? [] : lines.slice(start, at + 4 * NEIGHBOURS);
  // Masking takes a wider view, as a secret may be wrapped over lines.
  const masked = maskLines(window.map(({ text }) => text));
  const printed = (from: number, to?: number): string[] =>
    masked.slice(from, to).filter((text, offset) => window[from + offset]?.zone !== "prose" && nearby.includes(text));
  if (at < 0) return [[], maskLines([...nearby])];
  return [printed(0, at - start).slice(-NEIGHBOURS), printed(at - start + 1).slice(0, NEIGHBOURS)];
}

function listFacts({ command: _, packages: __, ...facts }: Facts): string[] {
  const listed = Object.entries(facts).map(([name, value]) => `${name}=${value}`);
  return listed.length === 0 ? [] : maskLines([listed.join(", ")]);
}

function section(heading: string, lines: readonly string[]): string[] {
  return lines.length === 0 ? [] : [`${heading}:`, ...lines];
}

/** Null where no opinion is wanted: nothing failed, or the issue asks for something new. */
export function digestReport({ report, project, request, posts, first, advisedFrom }: Examination): string | null {
  const [failure, ...others] = first;
  if (!failure || request) return null;
  const [opening] = posts;
  const post = posts.slice(0, advisedFrom).findLast(({ failures }) => isAmong(failure, failures)) ?? opening;
  const shown = [...new Set([opening, post])];
  const facts = readFacts(linesOf(shown));
  const [title = "", ...prose] = maskLines(shown.flatMap((one) => one.prose).map((text) => text.replaceAll("\n", " ")));
  const [before, after] = surroundings(failure, post);
  const frames = failure.frames.slice(-FRAMES).map(({ file, function: name }) => `${file} ${name ?? ""}`.trim());
  const rootsOf = (some: readonly MatchedFailure[]): string[] => some.map(({ root }) => root.text);
  return [
    ...(project.name === "" ? [] : [`Project: ${clip(project.repo ?? project.name, 100)}`]),
    ...(report.title === "" ? [] : [`Title: ${clip(title.trim(), BYTES.title)}`]),
    ...section("The reporter's words", ends([...new Set(prose)], BYTES.prose)),
    ...section("Command", quoted(maskLines(facts.command ? [facts.command] : []), BYTES.command, BYTES.command)),
    ...section("Machine", quoted(listFacts(facts), BYTES.facts, BYTES.facts)),
    ...section("Innermost frames", quoted(frames.reverse(), BYTES.frames).reverse()),
    ...section("Before the error", quoted(before.reverse(), BYTES.side).reverse()),
    ...section("The error", quoted(rootsOf([failure]), BYTES.root, BYTES.root)),
    ...section("Near the error", quoted(after, BYTES.side)),
    ...section("Other errors", quoted(rootsOf(others), BYTES.others)),
    ...section("A known fault that it resembles", quoted(failure.explanation ? [failure.explanation.title] : [], 200)),
  ].join("\n");
}

function isAmong({ source, fingerprint }: MatchedFailure, failures: Post["failures"]): boolean {
  return failures.some((other) => other.source === source && other.fingerprint === fingerprint);
}
