import * as z from "zod";
export interface Component {
    readonly label: string;
    /** Folders or files, each written as `/a/b/`. */
    readonly paths: readonly string[];
    /** Command-line flags, with their dashes. A final `*` stands for any ending. */
    readonly flags: readonly string[];
    /** Words of a title, in the form that `plainWords` gives. */
    readonly words: readonly string[];
    /** Logins and `org/team` names, without `@`. */
    readonly owners: readonly string[];
}
export declare const OWNER: RegExp;
export declare const componentsSchema: z.ZodPrefault<z.ZodPipe<z.ZodPreprocess<z.ZodRecord<z.ZodString, z.ZodUnion<readonly [z.ZodString, z.ZodPreprocess<z.ZodObject<{
    paths: z.ZodOptional<z.ZodType<string[], string | string[], z.core.$ZodTypeInternals<string[], string | string[]>>>;
    flags: z.ZodOptional<z.ZodType<string[], string | string[], z.core.$ZodTypeInternals<string[], string | string[]>>>;
    words: z.ZodOptional<z.ZodType<string[], string | string[], z.core.$ZodTypeInternals<string[], string | string[]>>>;
    owners: z.ZodOptional<z.ZodType<string[], string | string[], z.core.$ZodTypeInternals<string[], string | string[]>>>;
}, z.core.$strict>, unknown>]>>, unknown>, z.ZodTransform<readonly Component[], Record<string, string | {
    paths?: string[] | undefined;
    flags?: string[] | undefined;
    words?: string[] | undefined;
    owners?: string[] | undefined;
}>>>>;
