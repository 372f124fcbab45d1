/** A heading, paragraph, table row or code block of a page, in either markup language. */
export interface Block {
    /** 1 for the page's top headings; null for anything but a heading. */
    readonly level: number | null;
    /** As a reader sees it, without markup. */
    readonly text: string;
    /** The pieces that are set apart, and so may quote an error: code spans, lines of code, bold text and table cells. */
    readonly marked: readonly string[];
}
