import type { Brief } from "../advice/brief.js";
import type { Part, PartKind } from "../advice/parts.js";
import type { Finding } from "../diagnose/diagnosis.js";
import type { DocsMatch } from "../project-docs/docs.js";
/** Words all the parts of one kind. `project` is the project's name as Markdown, or null if it is not known. */
type Section<Kind extends PartKind> = (parts: readonly [Part<Kind>, ...Part<Kind>[]], project: string | null) => string;
type Quotable = Pick<Finding, "source" | "rootCause" | "count">;
/** A comment that offers a cause holds `likely` or `possible`, and no other comment does. Scoring relies on that. */
export declare const HEADINGS: {
    readonly likely: "Likely cause";
    readonly possible: "Possible cause";
    readonly earlier: "Earlier guess";
    readonly check: "Check";
    readonly fix: "Fix";
    readonly attempt: "Worth trying";
    readonly workaround: "Workaround";
};
/** The sections of a comment, in the order in which they appear. */
export declare const SECTIONS: {
    readonly [Kind in PartKind]: Section<Kind>;
};
/** The root cause as a block, and where it was found. */
export declare function quote(finding: Quotable): string;
export declare function briefText(brief: Brief): string;
/** A section's heading, linked to it or followed by its path. It must not read as if the comment offered a cause. */
export declare function docsReference(match: DocsMatch): string;
/** The first `limit` items as a list, and how many more there are. */
export declare function shortList(items: readonly string[], limit: number): string;
export {};
