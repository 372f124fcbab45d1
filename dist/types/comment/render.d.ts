import type { Advice } from "../advice/advice.js";
/** The comment as Markdown, without the marker. Null for silence. */
export declare function renderComment({ parts, projectName }: Pick<Advice, "parts" | "projectName">): string | null;
