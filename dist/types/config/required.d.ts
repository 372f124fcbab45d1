import * as z from "zod";
export interface Requirement {
    readonly kind: "version" | "environment" | "section";
    /** A section's heading. For the other kinds, the kind again. */
    readonly name: string;
    /** The command that prints what is wanted, if config names one. */
    readonly command: string | null;
}
export declare const requiredSchema: z.ZodPrefault<z.ZodPipe<z.ZodPreprocess<z.ZodObject<{
    version: z.ZodDefault<z.ZodUnion<readonly [z.ZodPreprocess<z.ZodBoolean, unknown>, z.ZodString]>>;
    environment: z.ZodDefault<z.ZodUnion<readonly [z.ZodPreprocess<z.ZodBoolean, unknown>, z.ZodString]>>;
    sections: z.ZodDefault<z.ZodUnion<readonly [z.ZodType<string[], string | string[], z.core.$ZodTypeInternals<string[], string | string[]>>, z.ZodRecord<z.ZodString, z.ZodNullable<z.ZodUnion<readonly [z.ZodPreprocess<z.ZodBoolean, unknown>, z.ZodString]>>>]>>;
}, z.core.$strict>, unknown>, z.ZodTransform<readonly Requirement[], {
    version: string | boolean;
    environment: string | boolean;
    sections: string[] | Record<string, string | boolean | null>;
}>>>;
