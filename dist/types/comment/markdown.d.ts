/** Text as a code span. */
export declare function code(text: string, limit?: number): string;
/** Lines as a fenced block. */
export declare function codeBlock(lines: readonly string[], limit?: number): string;
/** A sentence that may hold report text: any word that could be markup becomes a code span. */
export declare function prose(text: string, limit?: number): string;
/** `a, b and c` */
export declare function listed(items: readonly string[]): string;
/** Trusted Markdown, ended with a full stop unless it has its own ending. */
export declare function sentence(text: string): string;
export declare function capitalised(text: string): string;
/** Joins the parts that there are. */
export declare function paragraphs(parts: readonly (string | null | false)[]): string;
