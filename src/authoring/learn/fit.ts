// Finds patterns that fit a group of reports, and no other error line of the backlog.
import { RE2JS } from "re2js";
import { holdsLiterals, requiredLiterals } from "../../catalog/search/literals.js";
import { parsePattern } from "../../catalog/search/syntax.js";
import { gistOf } from "../../failures/identity/likeness.js";
import { splitMessage, wordsOf } from "../../failures/identity/words.js";
import { committable } from "../drafting.js";
import { generalise, type IsTelling } from "../generalise.js";
import type { ErrorLine, Occurrence } from "./backlog.js";

export interface Fit {
  /** Each with a report that it was made from. */
  readonly patterns: readonly { readonly pattern: string; readonly sample: Occurrence }[];
  /** How the path of a frame must end, where the words are not enough. */
  readonly place: string | null;
  /** The reports that they match. */
  readonly members: readonly Occurrence[];
}

const MAX_PATTERNS = 4;
/** Each costs a pass over the backlog. */
const MAX_SAMPLES = 8;

// 7
const DIGIT = /\d/g;
// The start of c.bin in /a/b/c.bin
const LAST_SEGMENT = /[/\\](?=[^/\\]{1,200}$)/;
// gemm, but not gemm\.
const ENDS_IN_WORD = /\w\w$/;

/** Null where no pattern tells the group from the rest. */
export function fitGroup(group: readonly Occurrence[], lines: readonly ErrorLine[]): Fit | null {
  const place = placeOf(group);
  const others = lines.filter((line) => line.key !== group[0]?.key && isAt(place, line));
  const candidates = commonestFirst(group)
    .slice(0, MAX_SAMPLES)
    .flatMap((sample) => {
      const pattern = patternsFor(committable(sample.text)).find((one) => {
        const fits = matcherFor(one);
        return fits(sample) && !others.some(fits);
      });
      if (pattern === undefined) return [];
      return { pattern, sample, members: new Set(group.filter(matcherFor(pattern)).filter((one) => isAt(place, one))) };
    });
  const members = new Set<Occurrence>();
  const patterns = [];
  for (const { pattern, sample, members: matched } of candidates.sort((a, b) => b.members.size - a.members.size)) {
    if (patterns.length === MAX_PATTERNS || [...matched].every((one) => members.has(one))) continue;
    patterns.push({ pattern, sample });
    for (const one of matched) members.add(one);
  }
  return patterns.length === 0 ? null : { patterns, place, members: group.filter((one) => members.has(one)) };
}

/** A report for each way in which the group's line is worded. */
function commonestFirst(group: readonly Occurrence[]): Occurrence[] {
  const wordings = new Map<string, { sample: Occurrence; count: number }>();
  for (const sample of group) {
    const wording = generalise(sample.text);
    const known = wordings.get(wording) ?? { sample, count: 0 };
    wordings.set(wording, { ...known, count: known.count + 1 });
  }
  return [...wordings.values()].sort((a, b) => b.count - a.count).map(({ sample }) => sample);
}

/** The file's name, with its folder if that is the same in every report. */
function placeOf(group: readonly Occurrence[]): string | null {
  if (group.every(({ place }) => place === null)) return null;
  const endings = (count: number): string[] => [
    ...new Set(group.map(({ place }) => (place ?? "").split("/").slice(-count).filter(Boolean).join("/"))),
  ];
  const [long = "", ...differing] = endings(2);
  return differing.length === 0 ? long : (endings(1)[0] ?? "");
}

function isAt(place: string | null, { files }: ErrorLine): boolean {
  return place === null || files.some((file) => file === place || file.endsWith(`/${place}`));
}

/** The loosest first: the words that state the error, then the line with its prefixes and advice, then no more. */
function patternsFor(line: string): string[] {
  const gist = gistOf(line);
  const start = line.indexOf(gist);
  const whole = generalise(line, tellingIn(line, 0));
  const open = start < 0 ? [whole] : [generalise(gist, tellingIn(line, start)), whole];
  return [...new Set([...open.map((one) => (ENDS_IN_WORD.test(one) ? `${one}\\b` : one)), `${whole}$`])];
}

/** A number or a file's name is kept if another in its place would make another failure, as an error's code does. */
function tellingIn(line: string, start: number): IsTelling {
  const comparedWords = (text: string): string => {
    const { gist, rest } = splitMessage(text);
    return [...wordsOf(gist), ...wordsOf(rest)].join(" ");
  };
  const original = comparedWords(line);
  return (word, offset) => {
    const changed = word.replace(DIGIT, (digit) => String((Number(digit) % 9) + 1)).replace(LAST_SEGMENT, "$&x");
    const at = start + offset;
    return changed !== word && comparedWords(line.slice(0, at) + changed + line.slice(at + word.length)) !== original;
  };
}

export function matcherFor(pattern: string): (line: Pick<ErrorLine, "text">) => boolean {
  const literals = requiredLiterals(parsePattern(pattern));
  const regex = RE2JS.compile(pattern);
  return ({ text }) => literals.length > 0 && holdsLiterals(text, literals) && regex.matcher(text).find();
}
