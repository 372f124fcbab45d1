import * as z from "zod";
/** A Markdown template or a YAML form. */
export interface TemplateFile {
    readonly path: string;
    readonly text: string;
}
/** The lines of a repository's templates, each as often as one template has it. */
export type TemplateLines = readonly string[];
declare const formSchema: z.ZodPreprocess<z.ZodObject<{
    name: z.ZodDefault<z.ZodString>;
    title: z.ZodDefault<z.ZodString>;
    labels: z.ZodDefault<z.ZodType<string[], string | string[], z.core.$ZodTypeInternals<string[], string | string[]>>>;
    body: z.ZodArray<z.ZodObject<{
        type: z.ZodString;
        attributes: z.ZodPreprocess<z.ZodObject<{
            label: z.ZodDefault<z.ZodString>;
            description: z.ZodDefault<z.ZodString>;
            placeholder: z.ZodDefault<z.ZodString>;
            value: z.ZodDefault<z.ZodString>;
            options: z.ZodDefault<z.ZodArray<z.ZodUnion<readonly [z.ZodString, z.ZodObject<{
                label: z.ZodDefault<z.ZodString>;
            }, z.core.$strip>]>>>;
        }, z.core.$strip>, unknown>;
        validations: z.ZodOptional<z.ZodNullable<z.ZodObject<{
            required: z.ZodOptional<z.ZodNullable<z.ZodPreprocess<z.ZodBoolean, unknown>>>;
        }, z.core.$strip>>>;
    }, z.core.$strip>>;
}, z.core.$strip>, unknown>;
export type Form = z.output<typeof formSchema>;
/** Null for a Markdown template, and for a broken form, which GitHub does not offer to reporters either. */
export declare function readForm({ path, text }: TemplateFile): Form | null;
export declare function readTemplates(files: readonly TemplateFile[]): TemplateLines;
/**
 * The body with the templates' lines emptied, so that line numbers hold. Fences, headings and ticks stay. A line goes
 * only as often as a template has it, so an error survives that the reporter pasted beside the same example.
 */
export declare function withoutTemplateLines(body: string, templates: TemplateLines): string;
/** The template lines that `withoutTemplateLines` takes out of this body. They alone would give the same result. */
export declare function subtractedLines(body: string, templates: TemplateLines): TemplateLines;
/** A line as `TemplateLines` has it: without its list mark, and with single spaces. */
export declare function templateFormOf(line: string): string;
export {};
