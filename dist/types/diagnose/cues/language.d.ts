import type { Cue } from "./cue.js";
/** Parts of a post's grammar, looked for in lower-case prose. */
type Grammar = "question" | "contrast" | "workaround" | "hedge" | "courtesy" | "after-a-step" | "error-is-gone" | "more-trouble" | "the-check" | "has-tried" | "has-no-gpu" | "already-solved" | "has-just-repaired" | "reports-output" | "solved-below" | "solved-above" | "never-mind";
/** What kind of issue it is, looked for in a title or line as it was written. */
type Genre = "request-tag" | "request-opening" | "request-heading" | "bug-tag" | "failure-title" | "points-at-an-error" | "prints-nothing" | "seen-not-printed";
export type Meaning = Cue | Grammar | Genre;
/**
 * One way to say something: an example, which a test matches, and a pattern. With two patterns, the second must follow
 * the first closely in one sentence, which one pattern could not check in linear time. A cue's patterns are matched
 * against lower-case prose that holds the marks of marks.ts.
 */
export type Phrase = readonly [example: string, first: RegExp, second?: RegExp];
/** How one language says each thing. To add a language, write one of these and list it in `says.ts`. */
export type Language = Readonly<Partial<Record<Meaning, readonly Phrase[]>>>;
export {};
