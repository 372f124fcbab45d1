import type { Cue } from "./cue.js";
/** Parts of a post's grammar, looked for in lower-case prose. */
type Grammar = "question" | "contrast" | "workaround" | "the-check" | "has-tried" | "has-just-repaired" | "reports-output" | "solved-below" | "solved-above" | "never-mind";
/** What kind of issue it is, looked for in a title or line as it was written. */
type Genre = "request-tag" | "request-opening" | "request-heading" | "bug-tag" | "failure-title" | "points-at-an-error" | "prints-nothing" | "seen-not-printed";
export type Meaning = Cue | Grammar | Genre;
/**
 * An example, which a test holds the phrase to, and a pattern; or two, of which the second soon follows the first in
 * one sentence. A pair keeps both linear. A cue's patterns read lower-case prose with the marks of `marks.ts`.
 */
export type Phrase = readonly [example: string, first: RegExp, second?: RegExp];
/** How one language says each thing. To add a language, write one of these and list it in `says.ts`. */
export type Language = Readonly<Partial<Record<Meaning, readonly Phrase[]>>>;
export {};
