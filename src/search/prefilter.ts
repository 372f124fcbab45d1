import { buildAutomaton } from "./automaton.js";

/** The items that may have a literal in the text, ignoring case. It can report too many, never too few. */
export type Prefilter<Item> = (text: string) => ReadonlySet<Item> | null;

/** Few classes make short rows. The table then stays in the processor's cache, on which its speed depends. */
const CLASS_BITS = 5;
/** Only this much of a literal is indexed, which keeps the table small and quick to build. */
const WINDOW = 12;

/** By UTF-16 code unit. Characters share classes, and the two cases of a letter always do. */
function characterClasses(): Uint8Array {
  const classes = new Uint8Array(0x10000).fill(27);
  for (let code = 0; code < 128; code++) classes[code] = code % (1 << CLASS_BITS);
  // Chinese and Japanese, in four bands
  for (let band = 0; band < 4; band++) classes.fill(28 + band, 0x3000 + band * 0x1c00, 0xa000);
  return classes;
}

const CLASS_OF = characterClasses();

/** The middle, as error lines tend to begin and end alike: `RuntimeError: ...`, `... No such file or directory`. */
function windowOf(literal: string): string {
  const start = Math.max(0, (literal.length - WINDOW) >> 1);
  return literal.slice(start, start + WINDOW);
}

/** The items whose literal ends at a state, then those of its shorter suffixes. */
interface Ending<Item> {
  readonly item: Item;
  readonly next: Ending<Item> | undefined;
}

export function createPrefilter<Item>(literals: readonly (readonly [string, Item])[]): Prefilter<Item> {
  const { table, states, found } = buildAutomaton<Item, Ending<Item>>(
    literals.map(([literal, item]) => [windowOf(literal), item]),
    { classes: CLASS_OF, bits: CLASS_BITS },
    (item, next) => ({ item, next }),
  );
  const accepts = new Uint8Array(states);
  for (const state of found.keys()) accepts[state] = 1;

  return (text) => {
    const reached = run(text, table, accepts, CLASS_OF);
    if (!reached) return null;
    const items = new Set<Item>();
    for (const end of reached) {
      accepts[end] = 1;
      for (let ending = found.get(end); ending; ending = ending.next) items.add(ending.item);
    }
    return items;
  };
}

// A log's lines come in so many of V8's string layouts that looking the method up on each is slow.
const { charCodeAt } = String.prototype;

/**
 * The accepting states that a text passes through. Each is listed once, by clearing its flag until the caller sets it
 * again. The hot loop: all that it reads is local, which V8 needs.
 */
function run(text: string, table: ArrayLike<number>, accepts: Uint8Array, classes: Uint8Array): number[] | null {
  const shift = CLASS_BITS;
  const codeAt = charCodeAt;
  const length = text.length;
  let reached: number[] | null = null;
  let state = 0;
  for (let at = 0; at < length; at++) {
    state = table[(state << shift) | (classes[codeAt.call(text, at)] as number)] as number;
    if (accepts[state] === 0) continue;
    accepts[state] = 0;
    reached ??= [];
    reached.push(state);
  }
  return reached;
}
