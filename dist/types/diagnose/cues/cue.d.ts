import type { Phrase } from "./phrase.js";
/** Something that the reporter says, which bears on whose fault a failure is. */
export interface Cue {
    readonly id: string;
    /**
     * `strong` blocks blame. `firm` blocks it unless the signature is certain or the reporter's own words bear it out.
     * `weak` gives way to the signature's facts too. `caution` is weak for a signature that is not closable, and
     * otherwise leaves blame alone. All four rule out a close suggestion. `support` bears the fault out.
     */
    readonly effect: "strong" | "firm" | "weak" | "caution" | "support";
    /** `installation` is for cues that bear on what is installed: no image excuses a wrong flag or a broken GPU. */
    readonly about?: "installation";
    /** A clause that fits "but ..., so it may be ours". */
    readonly reason: string;
}
export interface WordedCue extends Cue {
    /**
     * For lower-case prose, with these marks in capitals:
     * - `PROJECT`: the project's name. `IMAGE`: one of its images.
     * - `SOURCE_FILE`, `CHANGE`, `CI_RUN`: a link to its code, a pull request or commit, a workflow run.
     * - `DIFF`: a pasted patch. `SERVED`: answered requests in the log. `IDENTIFIERS`: several names from source code.
     * - `TITLE text`: the title. `HEADING text`: a heading with an answer under it.
     */
    readonly patterns: readonly Phrase[];
}
