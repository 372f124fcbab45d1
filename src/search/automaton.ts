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
export function buildAutomaton<Item, Found>(
  words: readonly (readonly [string, Item])[],
  { classes, bits }: Alphabet,
  add: (item: Item, others: Found | undefined) => Found,
): Automaton<Found> {
  let growing = words.map(([text, item]) => ({ text, item, state: 0 }));
  const capacity = growing.reduce((sum, { text }) => sum + text.length, 1);
  const table = new (capacity <= 0x10000 ? Uint16Array : Uint32Array)(capacity << bits);
  const suffixes = new Uint32Array(capacity);
  const found = new Map<number, Found>();

  // Built a depth at a time, a state's longest suffix is always finished, and its row can simply be copied.
  let states = 1;
  for (let depth = 0; growing.length > 0; depth++) {
    const firstNew = states;
    for (const path of growing) {
      const cell = (path.state << bits) | (classes[path.text.charCodeAt(depth)] as number);
      const target = table[cell] as number;
      if (target < firstNew) {
        suffixes[states] = target;
        const inherited = found.get(target);
        if (inherited !== undefined) found.set(states, inherited);
        table[cell] = states++;
      }
      path.state = table[cell] as number;
      if (path.text.length === depth + 1) found.set(path.state, add(path.item, found.get(path.state)));
    }
    for (let state = firstNew; state < states; state++) {
      const suffix = suffixes[state] as number;
      table.copyWithin(state << bits, suffix << bits, (suffix + 1) << bits);
    }
    growing = growing.filter((path) => path.text.length > depth + 1);
  }
  return { table, states, found };
}
