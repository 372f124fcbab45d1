import * as z from "zod";
type Issue = z.core.$ZodIssue;
export type Path = readonly PropertyKey[];
/** One thing wrong with a value, in words for the person who typed it. */
export interface Complaint {
    readonly path: Path;
    readonly message: string;
}
/** Words zod's issues. It is a zod error map, because only an error map sees the schema, and so the valid keys. */
export declare function wordIssue(issue: z.core.$ZodRawIssue): string | undefined;
/** The issue to mend first. A misspelt key leads, as it also makes the right key go missing. */
export declare function firstComplaint(issues: readonly Issue[], base?: Path): Complaint;
export {};
