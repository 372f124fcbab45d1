// The marker is an HTML comment at the start of the bot's comment. It is the bot's only memory besides the labels.

import { createHash } from "node:crypto";
import * as z from "zod";

const VERSION = 1;
const OPENING = "<!-- traceback-triage ";
const CLOSING = " -->";

// <sub>Written automatically by traceback-triage.</sub>
const FOOTER = /^<sub>[^<\n]{0,100}traceback-triage[^<\n]{0,600}<\/sub>/gm;
// The fence that ends a quoted log line, and then: <sub>Line 8 of the report.</sub>
const QUOTE_CAPTION = /```\r?\n\r?\n<sub>Line \d{1,9} of /;
// **Likely cause, > [!WARNING] or ```text, one of which starts the bot's text
const FIRST_LINE = /^(?:\*\*|> \[!|```)/m;

// What could end the HTML comment, or be live if a maintainer's edit broke it open. JSON has none outside its strings.
const UNSAFE_IN_MARKER = /[<>@]|(?<=-)-/g;

const names = z.array(z.string());

const markerSchema = z.object({
  version: z.literal(VERSION),
  verdict: z.string(),
  /** Every signature whose advice the comment has given, including advice that it has since withdrawn. */
  signatures: names,
  suggestClose: z.boolean(),
  /** The labels that go with the comment. */
  labels: names,
  /** Labels that a person has removed under the bot's own login, which their events alone would not show. */
  declined: names,
  /** The keys of the comment's parts. Releases before 1.1.0 did not write them. */
  parts: names.optional(),
  /** The signatures whose advice the reporter has confirmed. */
  confirmed: names.optional(),
  /** The signatures whose advice a maintainer has retracted. */
  retracted: names.optional(),
  /** The kinds of secret that the comment warns of. Only releases before 1.1.0 wrote this; now `parts` has them. */
  secrets: names.optional(),
  /** The advice could not be posted, and the comment is there for its warning alone. */
  warningOnly: z.boolean().optional(),
  /** The owners who have had their one mention. */
  owners: names.optional(),
  /** What a later run needs if a look-up, a download or the model fails. Each reader validates its own entry. */
  kept: z.record(z.string(), z.unknown()).optional(),
  /** A hash of the text as the bot wrote it, so that a maintainer's edit lasts until that text has to change. */
  digest: z.string(),
});

export type Marker = z.output<typeof markerSchema>;

export interface SplitComment {
  /** What a person has written above the bot's text. */
  readonly above: string;
  /** The marker as it is written, which may be damaged. Empty if there is none. */
  readonly line: string;
  /** The bot's text, with any changes that a person has made inside it. */
  readonly text: string;
  /** What a person has written below it. */
  readonly below: string;
}

export function splitComment(body: string): SplitComment {
  const line = markerLine(body);
  const start = line === "" ? Math.max(body.search(FIRST_LINE), 0) : body.indexOf(line);
  const rest = body.slice(start + line.length).trimStart();
  const end = endOfText(rest, readMarker(body)?.digest);
  return { above: body.slice(0, start), line, text: rest.slice(0, end), below: rest.slice(end) };
}

/** The bot's text ends with its footer. Some comments of earlier releases have none, but end where their hash fits. */
function endOfText(text: string, digest: string | undefined): number {
  const footer = [...text.matchAll(FOOTER)].at(-1);
  if (footer) return footer.index + footer[0].length;
  const hash = createHash("sha256");
  let end = 0;
  for (const line of text.split("\n")) {
    hash.update(`${end > 0 ? "\n" : ""}${line.replace("\r", "")}`);
    end += line.length + 1;
    if (digest && hash.copy().digest("hex").startsWith(digest)) return end - 1;
  }
  return text.length;
}

/** Empty if the body has no marker, or only quotes one. */
export function markerLine(body: string): string {
  const start = body.indexOf(OPENING);
  if (start < 0 || body[body.lastIndexOf("\n", start) + 1] === ">") return "";
  const [rest = ""] = body.slice(start).split("\n", 1);
  return rest.includes(CLOSING) ? rest.slice(0, rest.indexOf(CLOSING) + CLOSING.length) : rest;
}

export function hasMarker(body: string): boolean {
  return markerLine(body) !== "";
}

export function startsWithMarker(body: string): boolean {
  return body.startsWith(OPENING);
}

/** Whether a comment that has lost its marker still has the bot's footer, or its way of quoting a log line. */
export function hasBotLayout(body: string): boolean {
  return body.search(FOOTER) >= 0 || QUOTE_CAPTION.test(body);
}

export function textHash(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 12);
}

export function withMarker(text: string, fields: Omit<Marker, "version" | "digest">, digest = textHash(text)): string {
  // Parsing puts the keys in one order, so that equal markers are equal text.
  const json = JSON.stringify(markerSchema.parse({ ...fields, version: VERSION, digest }));
  return `${OPENING}${json.replace(UNSAFE_IN_MARKER, escapeForJson)}${CLOSING}\n${text}`;
}

function escapeForJson(character: string): string {
  return `\\u00${character.charCodeAt(0).toString(16)}`;
}

/** Null if somebody has damaged or removed the marker. */
export function readMarker(body: string): Marker | null {
  return markerSchema.safeParse(markerJson(body)).data ?? null;
}

export function isFromLaterRelease(body: string): boolean {
  return z.object({ version: z.number().gt(VERSION) }).safeParse(markerJson(body)).success;
}

function markerJson(body: string): unknown {
  try {
    return JSON.parse(markerLine(body).slice(OPENING.length, -CLOSING.length));
  } catch {
    return null;
  }
}
