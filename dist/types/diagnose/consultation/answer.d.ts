import * as z from "zod";
import type { Explanation } from "../../catalog/explanation.js";
declare const adviceSchema: z.ZodObject<{
    cause: z.ZodString;
    fix: z.ZodString;
    translation: z.ZodOptional<z.ZodObject<{
        cause: z.ZodString;
        fix: z.ZodString;
    }, z.core.$strip>>;
    source: z.ZodOptional<z.ZodObject<{
        title: z.ZodString;
        url: z.ZodURL;
    }, z.core.$strip>>;
}, z.core.$strip>;
declare const answerSchema: z.ZodObject<{
    setUp: z.ZodNumber;
    kind: z.ZodEnum<{
        environment: "environment";
        usage: "usage";
    }>;
    model: z.ZodOptional<z.ZodString>;
    root: z.ZodOptional<z.ZodString>;
    fits: z.ZodOptional<z.ZodBoolean>;
    sure: z.ZodOptional<z.ZodNumber>;
    explainsAll: z.ZodOptional<z.ZodBoolean>;
    outcome: z.ZodOptional<z.ZodEnum<{
        failed: "failed";
        "fixed-by-advice": "fixed-by-advice";
        "fixed-otherwise": "fixed-otherwise";
        "new-failure": "new-failure";
        "nothing-new": "nothing-new";
    }>>;
    advice: z.ZodOptional<z.ZodObject<{
        cause: z.ZodString;
        fix: z.ZodString;
        translation: z.ZodOptional<z.ZodObject<{
            cause: z.ZodString;
            fix: z.ZodString;
        }, z.core.$strip>>;
        source: z.ZodOptional<z.ZodObject<{
            title: z.ZodString;
            url: z.ZodURL;
        }, z.core.$strip>>;
    }, z.core.$strip>>;
    question: z.ZodOptional<z.ZodString>;
    omittedQuestion: z.ZodOptional<z.ZodBoolean>;
    refused: z.ZodOptional<z.ZodEnum<{
        "asks-for-secrets": "asks-for-secrets";
        "destructive-command": "destructive-command";
        "runs-a-download": "runs-a-download";
        "speaks-for-maintainers": "speaks-for-maintainers";
        "too-long": "too-long";
        "unknown-address": "unknown-address";
    }>>;
}, z.core.$strip>;
declare const transcriptSchema: z.ZodObject<{
    transcript: z.ZodString;
    secrets: z.ZodArray<z.ZodString>;
}, z.core.$strip>;
export declare const storedAnswerSchema: z.ZodUnion<readonly [z.ZodObject<{
    setUp: z.ZodNumber;
    kind: z.ZodEnum<{
        environment: "environment";
        usage: "usage";
    }>;
    model: z.ZodOptional<z.ZodString>;
    root: z.ZodOptional<z.ZodString>;
    fits: z.ZodOptional<z.ZodBoolean>;
    sure: z.ZodOptional<z.ZodNumber>;
    explainsAll: z.ZodOptional<z.ZodBoolean>;
    outcome: z.ZodOptional<z.ZodEnum<{
        failed: "failed";
        "fixed-by-advice": "fixed-by-advice";
        "fixed-otherwise": "fixed-otherwise";
        "new-failure": "new-failure";
        "nothing-new": "nothing-new";
    }>>;
    advice: z.ZodOptional<z.ZodObject<{
        cause: z.ZodString;
        fix: z.ZodString;
        translation: z.ZodOptional<z.ZodObject<{
            cause: z.ZodString;
            fix: z.ZodString;
        }, z.core.$strip>>;
        source: z.ZodOptional<z.ZodObject<{
            title: z.ZodString;
            url: z.ZodURL;
        }, z.core.$strip>>;
    }, z.core.$strip>>;
    question: z.ZodOptional<z.ZodString>;
    omittedQuestion: z.ZodOptional<z.ZodBoolean>;
    refused: z.ZodOptional<z.ZodEnum<{
        "asks-for-secrets": "asks-for-secrets";
        "destructive-command": "destructive-command";
        "runs-a-download": "runs-a-download";
        "speaks-for-maintainers": "speaks-for-maintainers";
        "too-long": "too-long";
        "unknown-address": "unknown-address";
    }>>;
}, z.core.$strip>, z.ZodObject<{
    transcript: z.ZodString;
    secrets: z.ZodArray<z.ZodString>;
}, z.core.$strip>]>;
/** Plain text that has passed the guards. It still has to be escaped for wherever it is shown. */
export type ModelAdvice = z.output<typeof adviceSchema>;
export type Answer = z.output<typeof answerSchema>;
export type Transcript = z.output<typeof transcriptSchema>;
export type StoredAnswer = Answer | Transcript;
export declare function asAnswer(stored: StoredAnswer | undefined): Answer | undefined;
/** Advice as the reporter got it, from a signature or from the model. */
export type GivenAdvice = Pick<Explanation, "cause" | "fix"> & Partial<Pick<Explanation, "title" | "check" | "subject">>;
export {};
