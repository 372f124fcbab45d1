// Narrows thousands of patterns down to the few whose literals may be in a line. A rolling hash of the line's last 3, 6
// and 12 characters is looked up in a bit set. The cost per character does not grow with the number of literals, and
// unlike an Aho-Corasick automaton, the bit set takes next to no time to build.

/** The items that may have a literal in the text, ignoring case. It can report too many, never too few. */
export type Prefilter<Item> = (text: string) => ReadonlySet<Item> | null;

/** A character is cut down to five bits, so that one number holds the last six read and another the six before. */
const CLASS_BITS = 5;
/** Shifting six characters by this leaves the oldest. */
const OLDEST = 5 * CLASS_BITS;
/** A literal is indexed by one piece of itself, of the largest of these lengths that fits. */
const WIDTHS = [12, 6, 3];

/** Maps each UTF-16 code unit to one of 32 classes. The two cases of a letter share a class, so case is ignored. */
function characterClasses(): Uint8Array {
  const classes = new Uint8Array(0x10000).fill(27);
  for (let code = 0; code < 128; code++) classes[code] = code % (1 << CLASS_BITS);
  // Chinese and Japanese, in four bands
  for (let band = 0; band < 4; band++) classes.fill(28 + band, 0x3000 + band * 0x1c00, 0xa000);
  return classes;
}

const CLASS_OF = characterClasses();

// Looked up once: a log's lines use many of V8's internal string types, which makes `text.charCodeAt` slow to resolve.
const { charCodeAt } = String.prototype;

/** Each literal has at least three characters. */
export function createPrefilter<Item>(literals: readonly (readonly [string, Item])[]): Prefilter<Item> {
  // One bit for each value of a hash's upper 18 bits. That makes 32 KiB, which stays in the processor's cache.
  const bits = new Int32Array(1 << 13);
  const itemsByHash = new Map<number, Item[]>();
  for (const [literal, item] of literals) {
    const hash = hashOfLiteral(literal);
    set(bits, hash);
    const items = itemsByHash.get(hash);
    if (items) items.push(item);
    else itemsByHash.set(hash, [item]);
  }
  return (text) => {
    let groups: Set<Item[]> | null = null;
    for (const hash of hashesIn(text, bits)) {
      const group = itemsByHash.get(hash);
      if (group) groups = (groups ?? new Set<Item[]>()).add(group);
    }
    return groups && new Set(([] as Item[]).concat(...groups));
  };
}

/** Hashes the literal's middle, because error lines begin and end alike: `RuntimeError: ...`, `... not found`. */
function hashOfLiteral(literal: string): number {
  const width = WIDTHS.find((one) => one <= literal.length);
  if (width === undefined) throw new RangeError(`"${literal}" is too short to search for`);
  const start = (literal.length - width) >> 1;
  let earlier = 0;
  let recent = 0;
  for (let at = start; at < start + width; at++) {
    earlier = append(earlier, recent >>> OLDEST);
    recent = append(recent, CLASS_OF[literal.charCodeAt(at)] as number);
  }
  return width === 3 ? hashOfThree(recent) : width === 6 ? hashOfSix(recent) : hashOfTwelve(earlier, recent);
}

/** The hashes in the text whose bit is set. This loop runs for every character of every log. */
function hashesIn(text: string, bits: Int32Array): number[] {
  const classes = CLASS_OF;
  const codeAt = charCodeAt;
  const hashes: number[] = [];
  for (let at = 0, earlier = 0, recent = 0, length = text.length; at < length; at++) {
    earlier = append(earlier, recent >>> OLDEST);
    recent = append(recent, classes[codeAt.call(text, at)] as number);
    const three = hashOfThree(recent);
    const six = hashOfSix(recent);
    const twelve = hashOfTwelve(earlier, recent);
    if (isSet(bits, three)) hashes.push(three);
    if (isSet(bits, six)) hashes.push(six);
    if (isSet(bits, twelve)) hashes.push(twelve);
  }
  return hashes;
}

/** Adds a character to a number that holds the last six, and drops the oldest. */
function append(characters: number, character: number): number {
  return ((characters << CLASS_BITS) | character) & 0x3fffffff;
}

function hashOfThree(recent: number): number {
  return hashOfSix(~(recent & 0x7fff));
}

/** Knuth's multiplicative hash, in the 30 bits that V8 keeps as a small integer. */
function hashOfSix(recent: number): number {
  return Math.imul(recent, 0x9e3779b1 | 0) >>> 2;
}

function hashOfTwelve(earlier: number, recent: number): number {
  return hashOfSix(recent + Math.imul(earlier + 1, 0x85ebca6b | 0));
}

function set(bits: Int32Array, hash: number): void {
  bits[hash >>> 17] = (bits[hash >>> 17] as number) | (1 << (hash >>> 12));
}

function isSet(bits: Int32Array, hash: number): boolean {
  return ((bits[hash >>> 17] as number) & (1 << (hash >>> 12))) !== 0;
}
