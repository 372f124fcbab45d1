/** The items that have a word in the line, in their given order. */
export type Sieve<Item> = (line: string) => readonly Item[];

/** Aho-Corasick as one flat table, so that a character costs one look-up however many words there are. */
interface Automaton {
  /** By UTF-16 code unit: a class for each character of the words, and 0 for all others. */
  readonly classes: Uint8Array;
  /** Every class fits in this many bits. */
  readonly bits: number;
  /** The next state, at `(state << bits) | class`. State 0 is the start. */
  readonly table: Uint32Array;
  /** By state, the items of the words that end there. */
  readonly sets: Int32Array;
}

/** An item is one bit of a number. */
const MOST_ITEMS = 31;
const LINE_START = "\n";

const { charCodeAt } = String.prototype;

/** For a few items. Unlike a prefilter it is exact, and tells case apart. A word that starts with `^` starts the line. */
export function createSieve<Item extends { readonly words: readonly string[] }>(items: readonly Item[]): Sieve<Item> {
  if (items.length > MOST_ITEMS) throw new RangeError(`a sieve holds at most ${MOST_ITEMS} items`);
  const { classes, bits, table, sets } = buildAutomaton(
    items.flatMap(({ words }, at) =>
      words.map((word) => ({ text: word.startsWith("^") ? LINE_START + word.slice(1) : word, set: 1 << at })),
    ),
  );
  const start = table[classes[LINE_START.charCodeAt(0)] as number] as number;
  const selections = new Map<number, readonly Item[]>();

  return (line) => {
    let set = 0;
    for (let at = 0, state = start, length = line.length; at < length; at++) {
      state = table[(state << bits) | (classes[charCodeAt.call(line, at)] as number)] as number;
      set |= sets[state] as number;
    }
    let selection = selections.get(set);
    if (!selection) {
      selection = items.filter((_, at) => set & (1 << at));
      selections.set(set, selection);
    }
    return selection;
  };
}

function buildAutomaton(words: readonly { readonly text: string; readonly set: number }[]): Automaton {
  const all = LINE_START + words.map(({ text }) => text).join("");
  const characters = [...new Set(all.split(""))];
  const classes = new Uint8Array(0x10000);
  for (const [at, character] of characters.entries()) classes[character.charCodeAt(0)] = at + 1;
  const bits = 32 - Math.clz32(characters.length);
  const table = new Uint32Array(all.length << bits);
  const suffixes = new Uint32Array(all.length);
  const sets = new Int32Array(all.length);

  // Built a depth at a time, a state's longest suffix is always finished, and its row can simply be copied.
  let growing = words.map((word) => ({ ...word, state: 0 }));
  for (let depth = 0, states = 1; growing.length > 0; depth++) {
    const firstNew = states;
    for (const path of growing) {
      const cell = (path.state << bits) | (classes[path.text.charCodeAt(depth)] as number);
      const target = table[cell] as number;
      if (target < firstNew) {
        suffixes[states] = target;
        sets[states] = sets[target] as number;
        table[cell] = states++;
      }
      path.state = table[cell] as number;
      if (path.text.length === depth + 1) sets[path.state] = (sets[path.state] as number) | path.set;
    }
    for (let state = firstNew; state < states; state++) {
      const suffix = suffixes[state] as number;
      table.copyWithin(state << bits, suffix << bits, (suffix + 1) << bits);
    }
    growing = growing.filter((path) => path.text.length > depth + 1);
  }
  return { classes, bits, table, sets };
}
