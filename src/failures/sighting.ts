import type { Line } from "../log/line.js";
import type { Exception, Frame, Recognition } from "./failure.js";
import { messageOf, sharesMessage } from "./identity/fingerprint.js";

/** How much an error says about why things failed, from most to least. docs/formats.md defines each. */
export const GRADES = [
  "cause",
  "error",
  "crash",
  "complaint",
  "quote",
  "wrapper",
  "fragment",
  "warning",
  "hint",
] as const;

export type Grade = (typeof GRADES)[number];

/** One appearance of an error in the log. */
export interface Sighting {
  readonly root: Line;
  /** The parser's, then revised by what the catalogue knows of the line and by what happened next. */
  grade: Grade;
  readonly known: Recognition | null;
  readonly format: string;
  readonly exception: Exception | undefined;
  /** Outermost first. */
  readonly frames: readonly Frame[];
  /** Whether the trace runs from its head to its error. */
  readonly whole: boolean;
  /** Its first line, which may be the root. */
  readonly first: Line;
  /** Lines that may go on with the message. */
  readonly message: readonly Line[];
  /** How it is chained to the process's exception before it. */
  readonly link: "raised-from" | "while-handling" | "cause-of" | undefined;
  /** Itself and the errors tied to it by the log's own syntax, such as `Caused by`, the innermost cause first. */
  readonly chain: Sighting[];
  /** Filled by `gistOf`, as most sightings are never compared. */
  gist: string | null;
}

/** The message without whatever differs between ranks and runs. */
export function gistOf(sighting: Sighting): string {
  sighting.gist ??= messageOf(sighting.root.text);
  return sighting.gist;
}

export function isSame(a: Sighting, b: Sighting): boolean {
  const message = a.exception?.message;
  if (message && message === b.exception?.message) return true;
  return a.root.text === b.root.text || sharesMessage(gistOf(a), gistOf(b));
}

export function outranks(a: Grade, b: Grade): boolean {
  return GRADES.indexOf(a) < GRADES.indexOf(b);
}

/** A line that no format accounts for, and that is a failure only by its words. */
export function isLoose({ format }: Sighting): boolean {
  return format === "line";
}

export function isKnownFault({ known }: Sighting): boolean {
  return known?.role === "fault";
}

// ImportError: ops.so: cannot open shared object file
const MISSING =
  /[Nn]o such file|cannot open shared object|No module named|Cannot find module|FileNotFound|ENOENT|does not exist|has no attribute/;

/** What a failed build, download or command was to make is then reported missing. */
export function isMissingThing({ root }: Sighting): boolean {
  return MISSING.test(root.text);
}
