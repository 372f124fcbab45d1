// Finds patterns that fit a group of reports, and no other error line of the backlog.
import { RE2JS } from "re2js";
import { holdsLiterals, requiredLiterals } from "../../catalog/search/literals.js";
import { parsePattern } from "../../catalog/search/syntax.js";
import { gistOf } from "../../failures/identity/likeness.js";
import { splitMessage, wordsOf } from "../../failures/identity/words.js";
import { committable } from "../drafting.js";
import { generalise, type IsIdentifying } from "../generalise.js";
import type { ErrorLine, Occurrence } from "./backlog.js";

export interface Fit {
  /** Each pattern comes with the report that it was made from. */
  readonly patterns: readonly { readonly pattern: string; readonly sample: Occurrence }[];
  /** How the path of some frame must end, if the words alone do not identify the failure. */
  readonly place: string | null;
  /** The reports that the patterns match. */
  readonly members: readonly Occurrence[];
}

const MAX_PATTERNS = 4;
/** Patterns are made from this many wordings of a failure, as testing each takes a pass over the backlog. */
const MAX_SAMPLES = 8;

// 7
const DIGIT = /\d/g;
// The start of c.bin in /a/b/c.bin
const LAST_SEGMENT = /[/\\](?=[^/\\]{1,200}$)/;
// gemm, but not gemm\.
const ENDS_IN_WORD = /\w\w$/;

/** Null if every pattern for the group also matches another failure of the backlog. */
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

/** One report for each wording of the group's error line. */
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

/** The patterns to try, loosest first: for the gist, for the whole line, and for the whole line with nothing after it. */
function patternsFor(line: string): string[] {
  const gist = gistOf(line);
  const start = line.indexOf(gist);
  const whole = generalise(line, identifyingIn(line, 0));
  const open = start < 0 ? [whole] : [generalise(gist, identifyingIn(line, start)), whole];
  return [...new Set([...open.map((one) => (ENDS_IN_WORD.test(one) ? `${one}\\b` : one)), `${whole}$`])];
}

/** A number or a file's name identifies the failure, as an error code does, if changing it changes the compared words. */
function identifyingIn(line: string, start: number): IsIdentifying {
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
