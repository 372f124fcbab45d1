import * as z from "zod";
export declare const OWNER: RegExp;
/** `.github/traceback-triage.yml` as people write it. schemas/config.schema.json is generated from this. */
export declare const configSchema: z.ZodPreprocess<z.ZodObject<{
    version: z.ZodOptional<z.ZodPreprocess<z.ZodLiteral<1>, unknown>>;
    project: z.ZodOptional<z.ZodPreprocess<z.ZodObject<{
        packages: z.ZodOptional<z.ZodType<string[], string | string[], z.core.$ZodTypeInternals<string[], string | string[]>>>;
        libraries: z.ZodOptional<z.ZodType<string[], string | string[], z.core.$ZodTypeInternals<string[], string | string[]>>>;
        images: z.ZodOptional<z.ZodType<string[], string | string[], z.core.$ZodTypeInternals<string[], string | string[]>>>;
    }, z.core.$strict>, unknown>>;
    labels: z.ZodOptional<z.ZodObject<{
        environment: z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodBoolean, z.ZodNull, z.ZodString]>, z.ZodTransform<string | null, string | boolean | null>>>;
        "needs-info": z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodBoolean, z.ZodNull, z.ZodString]>, z.ZodTransform<string | null, string | boolean | null>>>;
        "possible-regression": z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodBoolean, z.ZodNull, z.ZodString]>, z.ZodTransform<string | null, string | boolean | null>>>;
        project: z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodBoolean, z.ZodNull, z.ZodString]>, z.ZodTransform<string | null, string | boolean | null>>>;
        "suggest-close": z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodBoolean, z.ZodNull, z.ZodString]>, z.ZodTransform<string | null, string | boolean | null>>>;
        unclassified: z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodBoolean, z.ZodNull, z.ZodString]>, z.ZodTransform<string | null, string | boolean | null>>>;
        upstream: z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodBoolean, z.ZodNull, z.ZodString]>, z.ZodTransform<string | null, string | boolean | null>>>;
        usage: z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodBoolean, z.ZodNull, z.ZodString]>, z.ZodTransform<string | null, string | boolean | null>>>;
    }, z.core.$strict>>;
    comment: z.ZodOptional<z.ZodUnion<readonly [z.ZodPreprocess<z.ZodBoolean, unknown>, z.ZodType<("environment" | "none" | "project" | "unknown" | "upstream" | "usage")[], "environment" | "none" | "project" | "unknown" | "upstream" | "usage" | ("environment" | "none" | "project" | "unknown" | "upstream" | "usage")[], z.core.$ZodTypeInternals<("environment" | "none" | "project" | "unknown" | "upstream" | "usage")[], "environment" | "none" | "project" | "unknown" | "upstream" | "usage" | ("environment" | "none" | "project" | "unknown" | "upstream" | "usage")[]>>]>>;
    "comment-kinds": z.ZodOptional<z.ZodPreprocess<z.ZodObject<{
        explanations: z.ZodOptional<z.ZodPreprocess<z.ZodBoolean, unknown>>;
        leads: z.ZodOptional<z.ZodPreprocess<z.ZodBoolean, unknown>>;
        requests: z.ZodOptional<z.ZodPreprocess<z.ZodBoolean, unknown>>;
        redirects: z.ZodOptional<z.ZodPreprocess<z.ZodBoolean, unknown>>;
        related: z.ZodOptional<z.ZodPreprocess<z.ZodBoolean, unknown>>;
    }, z.core.$strict>, unknown>>;
    model: z.ZodOptional<z.ZodPreprocess<z.ZodObject<{
        lead: z.ZodOptional<z.ZodPreprocess<z.ZodNumber, unknown>>;
        blame: z.ZodOptional<z.ZodPreprocess<z.ZodNumber, unknown>>;
        close: z.ZodOptional<z.ZodPreprocess<z.ZodNumber, unknown>>;
        label: z.ZodOptional<z.ZodPreprocess<z.ZodNumber, unknown>>;
        "withhold-only": z.ZodOptional<z.ZodPreprocess<z.ZodBoolean, unknown>>;
    }, z.core.$strict>, unknown>>;
    "suggest-close": z.ZodOptional<z.ZodUnion<readonly [z.ZodPreprocess<z.ZodBoolean, unknown>, z.ZodType<("environment" | "upstream" | "usage")[], "environment" | "upstream" | "usage" | ("environment" | "upstream" | "usage")[], z.core.$ZodTypeInternals<("environment" | "upstream" | "usage")[], "environment" | "upstream" | "usage" | ("environment" | "upstream" | "usage")[]>>]>>;
    signatures: z.ZodOptional<z.ZodPreprocess<z.ZodObject<{
        disable: z.ZodOptional<z.ZodType<string[], string | string[], z.core.$ZodTypeInternals<string[], string | string[]>>>;
    }, z.core.$strict>, unknown>>;
    components: z.ZodOptional<z.ZodPreprocess<z.ZodRecord<z.ZodString, z.ZodUnion<readonly [z.ZodString, z.ZodPreprocess<z.ZodObject<{
        paths: z.ZodOptional<z.ZodType<string[], string | string[], z.core.$ZodTypeInternals<string[], string | string[]>>>;
        flags: z.ZodOptional<z.ZodType<string[], string | string[], z.core.$ZodTypeInternals<string[], string | string[]>>>;
        words: z.ZodOptional<z.ZodType<string[], string | string[], z.core.$ZodTypeInternals<string[], string | string[]>>>;
        owners: z.ZodOptional<z.ZodType<string[], string | string[], z.core.$ZodTypeInternals<string[], string | string[]>>>;
    }, z.core.$strict>, unknown>]>>, unknown>>;
    routing: z.ZodOptional<z.ZodUnion<readonly [z.ZodPreprocess<z.ZodBoolean, unknown>, z.ZodType<("assign" | "mention")[], "assign" | "mention" | ("assign" | "mention")[], z.core.$ZodTypeInternals<("assign" | "mention")[], "assign" | "mention" | ("assign" | "mention")[]>>]>>;
    brief: z.ZodOptional<z.ZodPreprocess<z.ZodBoolean, unknown>>;
    required: z.ZodOptional<z.ZodPreprocess<z.ZodObject<{
        version: z.ZodOptional<z.ZodUnion<readonly [z.ZodPreprocess<z.ZodBoolean, unknown>, z.ZodString]>>;
        environment: z.ZodOptional<z.ZodUnion<readonly [z.ZodPreprocess<z.ZodBoolean, unknown>, z.ZodString]>>;
        sections: z.ZodOptional<z.ZodUnion<readonly [z.ZodType<string[], string | string[], z.core.$ZodTypeInternals<string[], string | string[]>>, z.ZodRecord<z.ZodString, z.ZodNullable<z.ZodUnion<readonly [z.ZodPreprocess<z.ZodBoolean, unknown>, z.ZodString]>>>]>>;
    }, z.core.$strict>, unknown>>;
    "related-issues": z.ZodOptional<z.ZodPreprocess<z.ZodBoolean, unknown>>;
    bursts: z.ZodOptional<z.ZodUnion<readonly [z.ZodPreprocess<z.ZodBoolean, unknown>, z.ZodPreprocess<z.ZodObject<{
        reporters: z.ZodOptional<z.ZodPreprocess<z.ZodInt, unknown>>;
        hours: z.ZodOptional<z.ZodPreprocess<z.ZodNumber, unknown>>;
        factor: z.ZodOptional<z.ZodPreprocess<z.ZodNumber, unknown>>;
    }, z.core.$strict>, unknown>]>>;
    attachments: z.ZodOptional<z.ZodPreprocess<z.ZodBoolean, unknown>>;
    ignore: z.ZodOptional<z.ZodPreprocess<z.ZodObject<{
        labels: z.ZodOptional<z.ZodType<string[], string | string[], z.core.$ZodTypeInternals<string[], string | string[]>>>;
        maintainers: z.ZodOptional<z.ZodPreprocess<z.ZodBoolean, unknown>>;
        bots: z.ZodOptional<z.ZodPreprocess<z.ZodBoolean, unknown>>;
    }, z.core.$strict>, unknown>>;
}, z.core.$strict>, unknown>;
