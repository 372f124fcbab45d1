/** Text as a code span. */
export declare function code(text: string, limit?: number): string;
/** Lines as a fenced block. */
export declare function codeBlock(lines: readonly string[], limit?: number): string;
/** A sentence that may hold report text: any word that could be markup becomes a code span. */
export declare function prose(text: string, limit?: number): string;
/** An address as a link that shows it. */
export declare function link(url: string): string;
/** A link that shows a title, which may be anybody's text. */
export declare function titledLink(title: string, url: string): string;
/** Items of trusted Markdown as a list. */
export declare function bullets(items: readonly string[]): string;
/** Trusted Markdown, ended with a full stop unless it has its own ending. */
export declare function sentence(text: string): string;
export declare function capitalised(text: string): string;
/** Joins paragraphs, and leaves out any that is empty, null or false. */
export declare function paragraphs(parts: readonly (string | null | false)[]): string;
