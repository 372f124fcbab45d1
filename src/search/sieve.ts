import { type Alphabet, buildAutomaton } from "./automaton.js";

/** The items that have a word in the line, in their given order. */
export type Sieve<Item> = (line: string) => readonly Item[];

/** An item is one bit of a number. */
const MOST_ITEMS = 31;
const LINE_START = "\n";

const { charCodeAt } = String.prototype;

/** For a few items. Unlike a prefilter it is exact, and tells case apart. A word that starts with `^` starts the line. */
export function createSieve<Item extends { readonly words: readonly string[] }>(items: readonly Item[]): Sieve<Item> {
  if (items.length > MOST_ITEMS) throw new RangeError(`a sieve holds at most ${MOST_ITEMS} items`);
  const words = items.flatMap(({ words }, at) =>
    words.map((word) => [word.startsWith("^") ? LINE_START + word.slice(1) : word, 1 << at] as const),
  );
  const { classes, bits } = alphabetOf(LINE_START + words.map(([word]) => word).join(""));
  const { table, states, found } = buildAutomaton<number, number>(
    words,
    { classes, bits },
    (bit, set = 0) => bit | set,
  );
  const sets = new Int32Array(states);
  for (const [state, set] of found) sets[state] = set;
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

/** A class for each character of the text, and class 0 for all others. */
function alphabetOf(text: string): Alphabet {
  const characters = [...new Set(text.split(""))];
  const classes = new Uint8Array(0x10000);
  for (const [at, character] of characters.entries()) classes[character.charCodeAt(0)] = at + 1;
  return { classes, bits: 32 - Math.clz32(characters.length) };
}
