import type { DocLink } from "../diagnose/ownership/addresses.js";
import type { ProjectDocs } from "./sections.js";
export interface Excerpt {
    readonly link: DocLink;
    /** At most `MAX_EXCERPT_LENGTH` characters of the section. It is the page's own text: never put it in a comment. */
    readonly text: string;
}
/** What is known of the report. */
export interface DocsQuery {
    readonly title: string;
    /** The root-cause lines of its findings, in order. */
    readonly errors: readonly string[];
}
export declare const MAX_EXCERPT_LENGTH = 1500;
/** The best few excerpts, each of another section, or none. A section that quotes an error comes first. */
export declare function searchDocs(docs: ProjectDocs, { title, errors }: DocsQuery): Excerpt[];
