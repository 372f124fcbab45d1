// Report text reaches Markdown only through these functions. GitHub finds mentions and issue references in rendered
// text, where backslashes are gone, so only code spans and fences keep such text inert.
import { safeLogLine } from "../log/safe-line.js";

// ```
const BACKTICKS = /`+/g;
// `a span`, a run of other scripts and their punctuation, which Markdown leaves alone, or one ASCII word
const TOKEN = /`([^`]{1,500})`|([^ -~]+)|[!-_a-~]+|`/g;
// (reporter's), 12.1, x86_64 or CUDA/HIP.
const PLAIN_WORD = /^[("']?[A-Za-z\d](?:[A-Za-z\d'+./-]|_(?=[A-Za-z\d])){0,60}[)"',:;%]{0,3}[.?!]?$/;
// What stands around a code span, as in (`a`), `b`'s or `c`/`d`
const PUNCTUATION = /^(?:[()"',.:;?/]{1,3}|'s|-[a-z]{1,6})$/;
// www.example.com, GH-12 or a commit's hash
const AUTOLINKED = /www\.|gh-\d|[\da-f]{7}/i;
// "1. ", which would start a list
const LIST_MARK = /^(\d{1,9})([.)])(?= |$)/;
const BRACKETS = /[[\]]/g;
// The characters that could end a link's address early
const LINK_BREAK = /[\s<>`\\]/g;

/** Text as a code span. */
export function code(text: string, limit = 200): string {
  const line = quotable(text, limit) || " ";
  const fence = fenceFor(line, 1);
  return fence.length > 1 ? `${fence} ${line} ${fence}` : `${fence}${line}${fence}`;
}

/** Lines as a fenced block. */
export function codeBlock(lines: readonly string[], limit = 500): string {
  const body = lines.map((line) => quotable(line, limit)).join("\n");
  const fence = fenceFor(body, 3);
  return `${fence}text\n${body}\n${fence}`;
}

/** A sentence that may hold report text: any word that could be markup becomes a code span. */
export function prose(text: string, limit = 1000): string {
  let spanEnd = -1;
  const escaped = quotable(text, limit).replace(
    TOKEN,
    (token, span: string | undefined, other: string | undefined, at: number) => {
      const isPlain =
        other !== undefined || (PLAIN_WORD.test(token) && !AUTOLINKED.test(token)) || PUNCTUATION.test(token);
      if (isPlain) return token;
      // The back-ticks of two spans that touch would run together, and end neither.
      const gap = at === spanEnd ? " " : "";
      spanEnd = at + token.length;
      return gap + code(span ?? token, limit);
    },
  );
  return escaped.replace(LIST_MARK, "$1\\$2");
}

/** An address as a link that shows it. */
export function link(url: string): string {
  return `<${url.slice(0, 500).replace(LINK_BREAK, encodeURIComponent)}>`;
}

/** A link that shows a title, which may be anybody's text. */
export function titledLink(title: string, url: string): string {
  return `[${prose(title.replace(BRACKETS, ""), 100)}](${link(url)})`;
}

/** Items of trusted Markdown as a list. */
export function bullets(items: readonly string[]): string {
  return items.map((item) => `- ${item.trim().replaceAll("\n", "\n  ")}`).join("\n");
}

/** Trusted Markdown, ended with a full stop unless it has its own ending. */
export function sentence(text: string): string {
  const trimmed = text.trim();
  if (trimmed.endsWith("```")) return `${trimmed}\n\n`;
  return trimmed === "" || ".!?。！？".includes(trimmed.slice(-1)) ? trimmed : `${trimmed}.`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Joins paragraphs, and leaves out any that is empty, null or false. */
export function paragraphs(parts: readonly (string | null | false)[]): string {
  return parts.flatMap((part) => (part ? [part.trim()] : [])).join("\n\n");
}

function quotable(text: string, limit: number): string {
  // The marker is looked for in the raw text, even inside a fence, so quoted text must not be able to imitate it.
  const line = safeLogLine(text).replaceAll("<!--", "<! --").trim();
  return line.length > limit ? `${safeLogLine(line.slice(0, limit)).trimEnd()}…` : line;
}

function fenceFor(text: string, shortest: number): string {
  const runs = text.match(BACKTICKS) ?? [];
  return "`".repeat(runs.reduce((length, run) => Math.max(length, run.length + 1), shortest));
}
