// The sections of an issue form or template that the reporter has filled in.

const MAX_HEADING_LENGTH = 200;
/** GitHub takes no longer body. More is a log that was given to the CLI. */
const MAX_BODY_LENGTH = 65_536;
const MAX_SECTIONS = 50;
/** Bold text and `Label:` rank below every `#` heading. */
const LOWEST = 7;

// ### Reproduction
const HEADING = /^(#{1,6}) /;
// **To reproduce**, or "Reproduction:" at the start of a line
const LABEL = /^(?:\*\*([^*]{1,80})\*\*:?|([\p{L} ]{3,40})[:：](?= |$))/u;
// What GitHub puts for an empty field, and what people put to get past a required one
const PLACEHOLDER = /^(?:no response|n a|na|none|todo|tbd|\d)$/;
// "Expected behavior" or "Your environment": the form's next section, as against a heading of the reporter's own
const STOCK_HEADING =
  /\b(?:environment|expected|actual|additional|version|system|logs?|output|errors?|traceback|screenshots?|checklist|descri\w{2,5}|context|else|before submitting)\b/;
// ``` or ~~~
const FENCE = /^(?:```|~~~)/;
const WORD = /[\p{L}\p{N}]+/gu;

/** In lower case, with one space between words and nothing else. */
export function plainWords(text: string): string {
  return (text.toLowerCase().match(WORD) ?? []).join(" ");
}

/** A template's instructions are in HTML comments. */
export function withoutHtmlComments(body: string): string {
  const [first = "", ...rest] = body.split("<!--");
  return first + rest.map((part) => (part.includes("-->") ? part.slice(part.indexOf("-->") + 3) : part)).join("");
}

interface Heading {
  readonly level: number;
  readonly words: string;
  /** What follows it on its line. */
  readonly rest: string;
}

function headingIn(line: string): Heading | null {
  const hashes = HEADING.exec(line)?.[1];
  if (hashes) return { level: hashes.length, words: plainWords(line), rest: "" };
  const [label, bold, plain = ""] = LABEL.exec(line) ?? [];
  return label ? { level: LOWEST, words: plainWords(bold ?? plain), rest: line.slice(label.length) } : null;
}

/** The headings that have something under them, as plain words. */
export function filledSections(body: string): string[] {
  const lines = withoutHtmlComments(body.slice(0, MAX_BODY_LENGTH)).split("\n");
  const filled = new Set<string>();
  let empty: Heading[] = [];
  let fenced = false;
  for (const [at, whole] of lines.entries()) {
    if (filled.size >= MAX_SECTIONS) break;
    const line = whole.trim().slice(0, MAX_HEADING_LENGTH);
    if (FENCE.test(line) && !line.slice(3).includes("```")) {
      fenced = !fenced;
      continue;
    }
    // A form's heading ends a fence that was left open.
    if (line.startsWith("### ") && !lines[at - 1]?.trim() && !lines[at + 1]?.trim()) fenced = false;
    const heading = fenced ? null : headingIn(line);
    if (heading) {
      const above = STOCK_HEADING.test(heading.words) ? empty.filter(({ level }) => level < heading.level) : empty;
      empty = [...above.slice(-LOWEST), heading];
    }
    const words = empty.length > 0 ? plainWords(heading?.rest ?? line) : "";
    if (words === "") continue;
    if (!PLACEHOLDER.test(words)) for (const one of empty) filled.add(one.words);
    empty = [];
  }
  return [...filled];
}
