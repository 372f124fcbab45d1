import * as z from "zod";
/** What the reporter's replies say of the advice. */
export declare const OUTCOMES: readonly ["fixed-by-advice", "fixed-otherwise", "failed", "new-failure", "nothing-new"];
export type Outcome = (typeof OUTCOMES)[number];
/** What a language model makes of a report. Every field but the first two may be null or absent. */
export interface Opinion {
    /** The chance, from 0 to 1, that the reporter's set-up is at fault. */
    readonly setUp: number;
    readonly kind: "environment" | "usage";
    /** An exact part of a better root-cause line than the one that the model was shown. */
    readonly root?: string | null | undefined;
    /** Whether a maintainer would send the matched signature's advice as it stands. */
    readonly fits?: boolean | null | undefined;
    readonly cause?: string | null | undefined;
    readonly fix?: string | null | undefined;
    /** The chance, from 0 to 1, that the cause is the true one and the fix settles the issue. */
    readonly sure?: number | null | undefined;
    /** Whether the other failures that the model was shown follow from the same cause. */
    readonly explainsAll?: boolean | null | undefined;
    /** The number of the source that the advice rests on. */
    readonly source?: number | null | undefined;
    /** The cause and the fix in the report's language, where that is not English. */
    readonly localCause?: string | null | undefined;
    readonly localFix?: string | null | undefined;
    /** What to ask of a reporter who tells of a failure and shows no log. */
    readonly question?: string | null | undefined;
    readonly outcome?: Outcome | null | undefined;
}
export declare const chance: z.ZodNumber;
/** A wrong value in one of the seven main fields spoils the opinion. The rest only add to it, and are dropped instead. */
export declare const opinionSchema: z.ZodType<Opinion>;
