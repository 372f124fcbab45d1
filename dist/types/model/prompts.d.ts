import * as z from "zod";
import type { Source } from "../diagnose/consultation/accept.js";
import type { TextQuestion } from "../diagnose/consultation/consultation.js";
import { type Opinion } from "../diagnose/consultation/opinion.js";
/** One question for a model, with the form of its answer. */
export interface Prompt<Answer> {
    /** The answer's name in the request. */
    readonly name: string;
    readonly instructions: string;
    /** The material. A server whose context is too short gets only its start. */
    readonly text: string;
    /** Data URLs. */
    readonly pictures?: readonly string[];
    /** The JSON Schema of each field of the answer, for servers that enforce it. */
    readonly fields: Readonly<Record<string, object>>;
    readonly schema: z.ZodType<Answer>;
}
export declare const oneOf: (values: readonly string[]) => object;
export declare function opinionPrompt({ kind, digest }: Pick<TextQuestion, "kind" | "digest">, sources?: readonly Source[]): Prompt<Opinion>;
declare const transcriptSchema: z.ZodObject<{
    transcript: z.ZodOptional<z.ZodNullable<z.ZodString>>;
}, z.core.$strip>;
export declare function transcriptPrompt(pictures: readonly string[]): Prompt<z.output<typeof transcriptSchema>>;
export {};
