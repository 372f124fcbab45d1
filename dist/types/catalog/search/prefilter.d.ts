/** The items that may have a literal in the text, ignoring case. It can report too many, never too few. */
export type Prefilter<Item> = (text: string) => ReadonlySet<Item> | null;
/** Each literal has at least three characters. */
export declare function createPrefilter<Item>(literals: readonly (readonly [string, Item])[]): Prefilter<Item>;
