/**
 * Gives a function that blanks each block quote of the bot, and so keeps the line numbers. A quote is known by the
 * bot's name, by a sentence of `comment`, or by one of its headings, as the comment may have changed since.
 */
export declare function botQuoteRemover(comment: string): (reply: string) => string;
