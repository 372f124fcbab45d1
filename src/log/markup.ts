/** The state of the Markdown at the line that is being read. */
export interface Markup {
  fenced: boolean;
  quoted: boolean;
  inComment: boolean;
  block: number;
  /** The position of the last line with a fence. A fence that opens there is never closed, so it is ignored. */
  readonly lastFence: number;
  readonly lastCommentEnd: number;
  /** The position of the line that closes an open paste in single back-ticks; -1 if none is open. */
  ticksEnd: number;
  /** `openTicks` has searched up to this position, and need not search the same lines again. */
  searchedTo: number;
  readonly lines: readonly string[];
}

/** A line without its Markdown. */
export interface Content {
  readonly text: string;
  readonly template: boolean;
}

// "**x" or "x`"
const EMPHASIS_SIGN = /^[`*]|[`*]$/;
// ```shell, ~~~, and a fence with the log's first line stuck to it
const OPENING_FENCE = /^(?:`{3,20}|~~~(?![~^ ]|$))(?: ?[\w+#-]{1,12}$)?/;
// <details>, <summary>Log</summary>, <pre lang="text">
const BLOCK_TAG = /<summary>[^<]{0,200}<\/summary>|<\/?(?:details|summary|pre|blockquote|br)(?: [^<>]{0,100}|\/)?>/g;
// ### Describe the bug
const HEADING = /^#{1,6} \D/;
// - [x] I have searched the existing issues
const CHECK_BOX = /^[-*] \[[ xX]\] /;
// | text | |, as a copied gist page has it
const GIST_ROW = /^\| (.*)\| \|$/s;
// "**System.IO.IOException:** x", as Visual Studio copies it
const BOLD_TYPE = /^\*\*([\w.]{1,200}(?:Error|Exception):?)\*\*/;
// > > text
const QUOTE_MARKS = /^(?:>(?!>> )[ \t]{0,4}){1,20}/;

export function startMarkup(lines: readonly string[]): Markup {
  return {
    fenced: false,
    quoted: false,
    inComment: false,
    block: 0,
    ticksEnd: -1,
    searchedTo: 0,
    lines,
    lastFence: lines.findLastIndex((line) => line.includes("```") || line.includes("</pre>") || line === "~~~"),
    lastCommentEnd: lines.findLastIndex((line) => line.includes("-->")),
  };
}

/** Takes the Markdown off the trimmed line at position `at`, and moves `markup` past it. */
export function readMarkup(markup: Markup, line: string, at: number): Content {
  if (markup.ticksEnd >= 0 && at > markup.ticksEnd) {
    markup.ticksEnd = -1;
    markup.fenced = false;
    markup.block++;
  }
  if (!markup.inComment && !mayHoldMarkup(line)) {
    markup.quoted = false;
    return { text: line, template: false };
  }
  markup.quoted = line.startsWith(">");
  let text = markup.quoted ? line.replace(QUOTE_MARKS, "").trimStart() : line;
  if (text.startsWith("|")) text = GIST_ROW.exec(text)?.[1]?.trim() ?? text;
  if (markup.inComment || (!markup.fenced && text.startsWith("<!--") && at <= markup.lastCommentEnd)) {
    markup.inComment = !text.includes("-->");
    return { text, template: true };
  }
  if (text.includes("<")) text = readTags(markup, text, at);
  const first = text.charAt(0);
  if (first === "`" || first === "~") text = readFence(markup, text, at);
  else if (text.endsWith("```")) {
    text = text.slice(0, -3);
    if (!text.includes("```")) setFenced(markup, !markup.fenced, at);
  }
  if (at === markup.ticksEnd) text = text.slice(0, -1);
  else if (!markup.fenced && first === "`") text = openTicks(markup, text, at);
  if (markup.fenced) return { text, template: false };
  if (first === "#" && HEADING.test(text)) {
    markup.block++;
    return { text, template: true };
  }
  return { text: EMPHASIS_SIGN.test(text) ? unwrapEmphasis(text) : text, template: CHECK_BOX.test(text) };
}

/**
 * Whether the line could hold any Markdown. Most lines of a log do not, and this check is cheaper than looking for each
 * kind.
 */
function mayHoldMarkup(line: string): boolean {
  return ">|`~#*-".includes(line[0] ?? "") || "`*".includes(line[line.length - 1] ?? "") || line.includes("<");
}

function readTags(markup: Markup, text: string, at: number): string {
  return text
    .replace(BLOCK_TAG, (tag) => {
      if (tag.startsWith("<pre") || tag.startsWith("</pre")) setFenced(markup, tag[1] !== "/", at);
      return tag.startsWith("<br") ? "\r" : "";
    })
    .trim();
}

function readFence(markup: Markup, text: string, at: number): string {
  const fence = text === "~~~" ? text : OPENING_FENCE.exec(text)?.[0];
  if (!fence) return text;
  const rest = text.slice(fence.length);
  if (rest.endsWith("```")) return rest.slice(0, -3);
  // Only an opening fence names a language. That corrects the state after a stray or nested fence.
  const namesLanguage = !fence.endsWith("`") && !fence.endsWith("~");
  setFenced(markup, namesLanguage || !markup.fenced, at);
  return rest;
}

/** Treats several lines between single back-ticks as a fenced paste. */
function openTicks(markup: Markup, text: string, at: number): string {
  const isOdd = (line: string): boolean => line.split("`").length % 2 === 0;
  if (at < markup.searchedTo || !text.startsWith("`") || !isOdd(text)) return text;
  for (let next = at + 1; next < markup.lines.length; next++) {
    const line = markup.lines[next]?.trim() ?? "";
    markup.searchedTo = next;
    const closes = line.endsWith("`") && !line.endsWith("``") && isOdd(line);
    if (closes) {
      markup.ticksEnd = next;
      markup.fenced = true;
      markup.block++;
      return text.slice(1);
    }
    if (line.includes("```") || line.replace(QUOTE_MARKS, "").trimStart().startsWith("`") || HEADING.test(line)) break;
  }
  return text;
}

function setFenced(markup: Markup, fenced: boolean, at: number): void {
  markup.fenced = fenced && at < markup.lastFence;
  markup.block++;
}

/** People put a whole line, or a whole paste, between back-ticks or in bold. */
function unwrapEmphasis(text: string): string {
  if (text.startsWith("**") && BOLD_TYPE.test(text)) return text.replace(BOLD_TYPE, "$1");
  for (const mark of ["**", "``", "`"]) {
    const opens = text.startsWith(mark) && !text.startsWith("** ");
    const closes = text.endsWith(mark) && text.length > mark.length;
    if (!opens && !closes) continue;
    const inner = text.slice(opens ? mark.length : 0, closes ? -mark.length : undefined);
    if (!inner.includes(mark) && (!inner.startsWith("*") || inner.startsWith("** "))) return inner;
  }
  return text;
}
