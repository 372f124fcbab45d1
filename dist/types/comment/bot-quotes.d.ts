/**
 * Returns a function that blanks out each block quote of the bot in a reply, which keeps the reply's line numbers.
 * A quote is recognised by a sentence of `comment` or, as that may have changed since, by the bot's name or a heading.
 */
export declare function botQuoteRemover(comment: string): (reply: string) => string;
