/** An Aho-Corasick automaton as one flat table, so that a character costs one look-up however many words there are. */
export interface Automaton<Found> {
    /** The next state, at `(state << bits) | class`. State 0 is the start. */
    readonly table: Uint16Array | Uint32Array;
    readonly states: number;
    /** What the words that end at a state add up to. */
    readonly found: ReadonlyMap<number, Found>;
}
/** Sorts characters into classes, which the automaton cannot tell apart within. */
export interface Alphabet {
    /** By UTF-16 code unit. */
    readonly classes: Uint8Array;
    /** Every class fits in this many bits. */
    readonly bits: number;
}
/** `add` joins a word's item to what was found for the other words that end in the same place. */
export declare function buildAutomaton<Item, Found>(words: readonly (readonly [string, Item])[], { classes, bits }: Alphabet, add: (item: Item, others: Found | undefined) => Found): Automaton<Found>;
