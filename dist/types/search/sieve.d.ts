/** The items that have a word in the line, in their given order. */
export type Sieve<Item> = (line: string) => readonly Item[];
/** For a few items. Unlike a prefilter it is exact, and tells case apart. A word that starts with `^` starts the line. */
export declare function createSieve<Item extends {
    readonly words: readonly string[];
}>(items: readonly Item[]): Sieve<Item>;
