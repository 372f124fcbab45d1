/** Words score below zero, numbers zero, and random letters and digits about 1.5 for each character. */
export declare function randomness(text: string): number;
/** The first index at which a stretch that starts at `from` or later reaches `minScore` of randomness, or else -1. */
export declare function findRandomStretch(text: string, from: number, minScore: number): number;
/** A lenient test, for a value whose place already suggests a secret: it is neither words nor a number. */
export declare function looksRandom(value: string): boolean;
