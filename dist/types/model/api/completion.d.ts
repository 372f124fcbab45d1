import * as z from "zod";
declare const completionSchema: z.ZodObject<{
    choices: z.ZodTuple<[z.ZodObject<{
        finish_reason: z.ZodCatch<z.ZodOptional<z.ZodNullable<z.ZodString>>>;
        message: z.ZodOptional<z.ZodNullable<z.ZodObject<{
            content: z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodArray<z.ZodObject<{
                text: z.ZodCatch<z.ZodOptional<z.ZodNullable<z.ZodString>>>;
            }, z.core.$strip>>, z.ZodTransform<string, {
                text?: string | null | undefined;
            }[]>>]>>>;
            refusal: z.ZodCatch<z.ZodOptional<z.ZodNullable<z.ZodString>>>;
            reasoning: z.ZodCatch<z.ZodOptional<z.ZodNullable<z.ZodString>>>;
            reasoning_content: z.ZodCatch<z.ZodOptional<z.ZodNullable<z.ZodString>>>;
        }, z.core.$strip>>>;
    }, z.core.$strip>], z.ZodUnknown>;
    usage: z.ZodCatch<z.ZodOptional<z.ZodNullable<z.ZodObject<{
        prompt_tokens: z.ZodCatch<z.ZodNumber>;
        completion_tokens: z.ZodCatch<z.ZodNumber>;
    }, z.core.$strip>>>>;
}, z.core.$strip>;
export type Completion = z.output<typeof completionSchema>;
export declare function parseJson<T>(schema: z.ZodType<T>, json: string): T | undefined;
/** OpenRouter reports a failure during generation with status 200, and gives the real status in the body. */
export declare function statusInBody(body: string): number | undefined;
export declare function readCompletion(body: string): Completion;
export declare function readAnswer<T>({ choices: [{ message, finish_reason: ending }] }: Completion, schema: z.ZodType<T>): T;
export {};
