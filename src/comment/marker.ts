import { createHash } from "node:crypto";
import * as z from "zod";

const VERSION = 1;
const OPENING = "<!-- traceback-triage ";
const CLOSING = " -->";

const markerSchema = z.object({
  version: z.literal(VERSION),
  verdict: z.string(),
  signatures: z.array(z.string()),
  suggestClose: z.boolean(),
  /** The labels that went with this comment. */
  labels: z.array(z.string()),
  /** The labels that people had removed by then. */
  declined: z.array(z.string()),
  /** The kinds of secret that were warned of. */
  secrets: z.array(z.string()).optional(),
  /** The advice could not be posted, and the comment is there for its warning alone. */
  warningOnly: z.boolean().optional(),
  /** Those who have had their one mention. */
  owners: z.array(z.string()).optional(),
  /** What optional reads gave, by their source, for later runs. */
  kept: z.record(z.string(), z.unknown()).optional(),
  /** Of the text as the bot wrote it, so that a maintainer's edit lasts until the advice changes. */
  digest: z.string(),
});

/** What the bot last said, kept out of sight at the start of its comment. */
export type Marker = z.output<typeof markerSchema>;

export type Claims = Omit<Marker, "version" | "digest">;

export interface CommentParts {
  /** What somebody has written above the marker. */
  readonly note: string;
  /** The marker as it is written, which may be damaged; empty if there is none. */
  readonly line: string;
  readonly text: string;
}

export function splitComment(body: string): CommentParts {
  const start = body.indexOf(OPENING);
  const isQuoted = body[body.lastIndexOf("\n", start) + 1] === ">";
  if (start < 0 || isQuoted) return { note: "", line: "", text: body };
  const [rest = ""] = body.slice(start).split("\n", 1);
  const line = rest.includes(CLOSING) ? rest.slice(0, rest.indexOf(CLOSING) + CLOSING.length) : rest;
  return { note: body.slice(0, start), line, text: body.slice(start + line.length).trimStart() };
}

export function hasMarker(body: string): boolean {
  return splitComment(body).line !== "";
}

export function textHash(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 12);
}

export function withMarker(text: string, claims: Claims, digest = textHash(text)): string {
  // Parsing puts the keys in one order, so that equal claims are equal text.
  const json = JSON.stringify(markerSchema.parse({ ...claims, version: VERSION, digest }));
  // A label's name must not end the HTML comment.
  return `${OPENING}${json.replaceAll(">", "\\u003e").replaceAll("--", "-\\u002d")}${CLOSING}\n${text}`;
}

export function markerLine(body: string): string {
  return splitComment(body).line;
}

/** Null for a marker that somebody has damaged or removed. */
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
