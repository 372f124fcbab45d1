/** In lower case, with one space between words and nothing else. */
export declare function plainWords(text: string): string;
/** A template's instructions are in HTML comments. */
export declare function withoutHtmlComments(body: string): string;
/** The headings that have something under them, as plain words. */
export declare function filledSections(body: string): string[];
