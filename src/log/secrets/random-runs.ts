// Long random-looking runs, which are masked wherever they stand: most keys have no known prefix and no name beside them.
import { anyOf } from "../regex.js";
import { findRandomStretch, randomness } from "./randomness.js";
import { matchAt, type Secret, secretsAt } from "./secret.js";
import { FILE_PATH } from "./values.js";

// services/T024BE7LD/Zq8vLm2R or x7!Kp#2m$Qz9, on both sides of an index: what keys and generated passwords are made of
const CANDIDATE = /(?<=([\w+/!#$%&*@^-]{0,300}))[\w+/!#$%&*@^-]{1,4096}/y;
// The n of "\n", the 3D of "%3D", the u0022 of "\u0022" or the 31m of a colour code
const ESCAPE_END = /(?<=\\)(?:[nrt]|u00\w\w)|(?<=%)[\dA-F]{2}|(?<=\[[\d;]{0,12})\d{1,3}m/y;
// Zq8vLm2R, between separators
const PART = /[A-Za-z\d]{1,4400}/g;
/** Base64 and keys in groups hold these, so the parts on both sides may be one key. */
const SEPARATORS = "-_+/";
const SEPARATOR_PENALTY = 4;
/** A part with this score or less is a word, which ends a run. */
const WORD_SCORE = -4;

const MIN_RUN_LENGTH = 12;
const LONG_RUN_LENGTH = 16;
/** Names of kernels, devices and models are short runs, or runs of short parts, so those must be beyond doubt. */
const MIN_SCORE = { short: 18, inParts: 15, unbroken: 8 };

// x7!Kp#2m$Qz9
const GENERATED_PASSWORD = /^(?!.{0,63}\*\*)(?=.{0,63}[a-z])(?=.{0,63}[A-Z])(?=.{0,63}[!#$&*^])[\w!#$%&*@^+-]{12,64}$/;
// 3fa85f64-5717-4562-b3fc-2c963f66afa6, which some services use as a key
const UUID = /(?<!GPU-|MIG-)[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/iy;
// K7QF-9XM2-PL4D-8RT3, a licence key, or abc8Q~x7K.p2m..., an Azure application's secret: too broken up to score as random
const KEY_IN_PIECES =
  /-(?<=(?<![\w-])((?=[A-Z\d-]{0,20}\d)(?=[A-Z\d-]{0,20}[A-Z])[A-Z\d]{4,5})-)[A-Z\d]{4,5}(?:-[A-Z\d]{4,5}){2,6}(?![\w-])|~(?<=([\w.~-]{3}\dQ)~)[\w.~-]{30,36}/g;
// 9f3a1c7e, 9F3A1C7E, 0x9f, or with one letter before it, as in a version's g4f43dae or a Rust symbol's h74680e97
const HEXADECIMAL =
  /^(?=\d{0,64}[A-Za-z])(?=[A-Za-z]{0,20}\d)(?:0x[\da-fA-F]{1,4400}|[g-z]?[\da-f]{7,4400}|[\dA-F]{7,4400})$/;
// 16x1x8x1280xf32 or MT128x96x16
const DIMENSIONS = /^[A-Za-z]{0,3}\d{1,6}(?:x\d{1,6}){1,20}(?:x[a-z]{1,2}\w{1,8})?$/;
/** Addresses, container ids and short commit hashes have at most 16 digits. */
const MIN_HEX_KEY_LENGTH = 20;
/** The lengths of SHA-1 and SHA-256. */
const HASH_LENGTHS = [40, 64];
// "commit ", "sha256:", "/blob/", "/snapshots/", "rocket.git@" or "1.2+", shortly before a hash
const AFTER_HASH_WORD =
  /(?<=@|\d\+g?|(?:commit|checksum|digest|revision|version|checkout|snapshot|container|nightly|(?<![a-z])(?:sha|hash|rev|ref|git|head|blobs?|tree|blame|raw|resolve)(?![a-z]))[^=&/]{0,24}[=/]?["']?)/iy;
// A commit's hash with nothing else on its line, as in the answer to a form's "Version"
const COMMIT_ALONE = /(?<=^`?)[\da-f]{40}`?\r?$/my;
// _ZN3c104cuda9SetDeviceEi, _RNvCs1234_4core or what@exception@std@@UEBAPEBDXZ: a symbol of C++, Rust or MSVC
const MANGLED =
  /(?<![A-Za-z\d])_(?:Z[NKLZTSGrV]{0,5}[a-z]{0,2}\d{1,3}[A-Za-z_]|Z(?:NK?|T[ISV]N?)?S[tas]|R[NI][vtC])|^[\w$@]{1,300}@@[A-Z\d]/;
// /tmp/pip-install-gt0wu8az/, C:\Users\me\ or build/.cache/, earlier in the same word, but not the path of a request
const IN_FILE_PATH = new RegExp(
  `(?<=(?:^|(?<!GET|POST|PUT|url:)[\\s"'\`(\\[=,:]|-[IL]|(?:file|ipc|unix)://)(?:${anyOf(FILE_PATH, /\.cache\//).source})[^\\s"'=?,:]{0,300})`,
  "y",
);
// /scratch/c7anr47kmmdiy3qu/kernel.py: a path that is in no URL, and ends in a file of code or weights
const IN_CODE_PATH =
  /(?<!:\/\/\S{0,300})[\w./\\+-]{1,300}\.(?:py|so|cc?|cpp|cu|h|o|rs|go|js|dll|whl|gguf|safetensors)\b/y;
// ncivki7qpk7pmo1b:173:934, the host, process and thread that start a line of NCCL's
const IN_HOST = /[\w.-]{1,100}:\d{1,7} ?:\d{1,7}[ :]/y;
/** Places where tools generate random names, which advice and the reading of a log depend on. */
const GENERATED_NAMES = [IN_FILE_PATH, IN_CODE_PATH, IN_HOST];

export function* randomRuns(text: string): Generator<Secret> {
  let searched = 0;
  for (let index = findRandomStretch(text, 0, MIN_SCORE.unbroken); index >= 0; ) {
    const [after = "", before = ""] = matchAt(CANDIDATE, text, index) ?? [];
    const start = Math.max(index - before.length, searched);
    searched = index + after.length;
    if (searched - start >= MIN_RUN_LENGTH) yield* secretsInCandidate(text, start, searched);
    index = findRandomStretch(text, searched, MIN_SCORE.unbroken);
  }
}

export function keysInPieces(text: string): Iterable<Secret> {
  return secretsAt(KEY_IN_PIECES, text, ({ index, 0: rest, 1: group, 2: prefix }) => [
    { start: index - (group ?? prefix ?? "").length, end: index + rest.length },
  ]);
}

function secretsInCandidate(text: string, start: number, end: number): Secret[] {
  const candidate = text.slice(start, end);
  if (GENERATED_PASSWORD.test(candidate) && randomness(candidate) >= MIN_SCORE.unbroken) return [{ start, end }];
  const symbol = candidate.search(MANGLED);
  return runsIn(text, start, symbol < 0 ? end : start + symbol).filter(
    (run) => isRandom(run) && !GENERATED_NAMES.some((place) => matchAt(place, text, run.start)),
  );
}

/** Consecutive parts that are not words. */
interface Run {
  readonly start: number;
  end: number;
  /** The highest score of any parts that end the run so far. */
  score: number;
  /** The highest score of any consecutive parts. */
  best: number;
  hasLongRandomPart: boolean;
}

function runsIn(text: string, from: number, to: number): Run[] {
  const runs: Run[] = [];
  for (const { index, 0: part } of text.slice(from, to).matchAll(PART)) {
    const end = from + index + part.length;
    const start = from + index + (matchAt(ESCAPE_END, text, from + index)?.[0].length ?? 0);
    const score = scorePart(text.slice(start, end), text, start);
    if (score <= WORD_SCORE) continue;
    let run = runs.at(-1);
    if (!run || start - run.end > 2 || !SEPARATORS.includes(text.charAt(run.end))) {
      if (score < 0) continue;
      run = { start, end, score: 0, best: 0, hasLongRandomPart: false };
      runs.push(run);
    }
    run.end = end;
    run.score = Math.max(run.score - SEPARATOR_PENALTY, 0) + score;
    run.best = Math.max(run.best, run.score);
    run.hasLongRandomPart ||= end - start >= LONG_RUN_LENGTH && score >= MIN_SCORE.unbroken;
  }
  return runs;
}

/** Hexadecimal digits look random in any number, so their length and what stands before them decide. */
function scorePart(part: string, text: string, start: number): number {
  if (matchAt(UUID, text, start)) return Number.POSITIVE_INFINITY;
  if (DIMENSIONS.test(part)) return 0;
  // Words lower the score with every letter, so the longer a part, the less it needs to stand out.
  if (!HEXADECIMAL.test(part)) return randomness(part) + Math.max(part.length - LONG_RUN_LENGTH, 0) * 0.75;
  if (part.length < MIN_HEX_KEY_LENGTH) return 0;
  const isNamedHash = HASH_LENGTHS.includes(part.length) && matchAt(AFTER_HASH_WORD, text, start);
  return isNamedHash || matchAt(COMMIT_ALONE, text, start) ? WORD_SCORE : Number.POSITIVE_INFINITY;
}

function isRandom({ start, end, best, hasLongRandomPart }: Run): boolean {
  const length = end - start;
  if (length < MIN_RUN_LENGTH) return false;
  return hasLongRandomPart || best >= (length < LONG_RUN_LENGTH ? MIN_SCORE.short : MIN_SCORE.inParts);
}
