/**
 * Undoes what terminals, browsers and editors do to a text, and keeps its line feeds where they are. It works on the
 * whole text, which is much faster than working line by line.
 */
export declare function cleanText(raw: string): string;
