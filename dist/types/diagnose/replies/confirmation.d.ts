/** Whether the text holds nothing but thanks and the like. */
export declare function isCourtesy(text: string): boolean;
/**
 * True when the last thing said, apart from thanks, is that it is solved, and nothing hedges or negates that.
 * "That fixed it for an hour" fails, because words follow the confirmation, and so does "I doubt that fixed it".
 */
export declare function confirmsPlainly(prose: readonly string[]): boolean;
