// Turns an error line into the words that any report of that error holds, whichever machine printed it.
import WEIGHTS from "./word-weights.json" with { type: "json" };

/** The weight of a word that is too rare to be in word-weights.json, such as the name of a function. */
export const RARE = 10;
/** Words of this weight or less, such as "the" and "failed", tell no failure from another. */
export const COMMON = 3;
/** An error line states its point early. Past this it is mostly advice and lists. */
export const MAX_LINE_LENGTH = 500;
/** A message with fewer words keeps the label before it and the sentence after it, as it says too little alone. */
const MIN_WORDS = 4;

// [Bug], [pid=3], "1. ", "- " or an opening quote, but not [Errno 2]
const TAG = /^(?:\[(?!Errno)[^\]]{0,80}\]:?|\d{1,2}\.(?= )|[-*>:](?= )|["`]) {0,8}/;
// /src/pool.cc:12:5, with what leads up to it: (pool.h:9), at pool.rs:4
const SOURCE_PLACE = /(?: at | ?\()?(?<![\w./\\+-])[\w./\\+-]{1,200}(?<=\.[a-z]{1,4})"?(?::\d{1,7}){1,2}\)?/g;
// "RuntimeError: ", "Capture graph failed: ", "what():  ", "Norm failed with error code ", ", thread: [4,0,0] "
const LABEL =
  /(?:(?:error|exception|fail(?:ed|ure)|fatal|what\(\)|message)[*"]{0,2}:|failed with error(?: code)?|, thread: \[[\d,]{5,20}\]) /i;
// The "torch.cuda." of "torch.cuda.OutOfMemoryError: "
const TYPE_MODULE = /^[\w.]{1,100}\.(?=[A-Z]\w{1,60}: )/;
// The end of a sentence, but not that of "e.g."
const FULL_STOP = /(?<!\.[a-z])[.!] /;
// Did you mean: 'rows'?
const SUGGESTION = /\bDid you mean.{0,200}/;
// "Supported: 'a', 'b', 'c', 'd', ...": a list of choices, which grows with each release
const CHOICES = /(?<![\w.-])(?:[\w.-]{1,80}['"]?, ['"]?){4}.{0,500}/;
// https://node-3:80/v1, 10.0.0.7:80, gpu-7.local:80 or ('::', 80, 0, 0)
const HOST = /\b[a-z]{2,8}:\/\/[^\s'")]{1,300}|(?<![\w.-])[\w.-]{1,80}:\d{2,5}\b|\('[\w.:-]{0,80}', \d[\d, ]{0,20}\)/g;
// on host gpu-a, from node worker3, or db.example.internal
const NAMED_HOST =
  /(?<=\b(?:host|node|peer|pod|server) )'?(?=[a-z]{1,30}[\d.-])[\w.-]{1,80}|(?<![\w.-])[\w.-]{1,80}(?<=\.(?:com|net|org|local|internal|svc))\b/g;
// size=12, rid='k3x' or host=gpu-a, but not model_type=whisper or errno=12
const VARYING_FIELD =
  /(?<![\w.])(?!errno=|code=)[\w.]{1,60}(?:=['"]?-?\d|(?<=\b[a-z]?id|_id|[a-z]Id|uuid|host|addr|address|session)=['"]?)[\w.:-]{0,80}/g;
// /models/a/b.bin, C:\models or org/model
const PATH = /(?<![\w.:~+@-])[\w.:~+@-]{0,100}[/\\][\w./\\~+@-]{1,300}/g;
// "No such file": here the file's name is what tells one failure from another
const ABOUT_A_FILE = /no such file|not found|not exist|cannot (?:find|open)|denied/i;
// /opt/lib/libfuel.dylib: a library or a source file, whose name is the same on every machine
const CODE_FILE = /\.(?:so|dll|dylib|[aoch]|cpp|hpp)\b/;
// 0x7f32b602, a hash or a UUID
export const OPAQUE = /\b0x[\da-f]{1,16}\b|\b[\da-f]{8}-[\da-f-]{27}\b|\b(?=[a-f]{0,20}\d)[\da-f]{12,128}\b/gi;
// 12, 3.96 GiB, 30s, or the digits of layers.7.mlp and tmp_41806, but not of sm_90, libcudart.so.12 or "error 12"
const NUMBER =
  /_\d{4,20}|(?<![a-z_\d]|\.so\.|(?:error|errno|status|code)(?: is)?[ :=]{1,2}-?)\d[\d.,]{0,40}(?: ?[kmgt]i?b\b| bytes\b|m?s\b)?/gi;
// 'rocket.stage' or '(' in quotes, the version of libfuel.so.2, rocket-engine, or a Chinese word of two characters
const WORD =
  /(?<=(?<!\w)['"`‘“])(?:[\w.-]{0,200}\w|[^\w\s'"`]{1,2}(?=['’]))|\.so\.\d{1,3}|\p{sc=Han}{1,2}|(?:(?!\p{sc=Han})[\p{L}\d_]|\b-\b){1,200}/gu;
// The underscores of __init__, which Markdown eats
const OUTER_UNDERSCORES = /^_{1,4}|_{1,4}$/g;

/**
 * scripts/word-weights.ts makes this table from the errors of many repositories. Counting in the issues at hand would
 * not do: a live run sees few, and its search hits all hold the very words that should count as rare.
 */
const weights = new Map(
  Object.entries(WEIGHTS).flatMap(([weight, words]) => words.split(" ").map((word) => [word, Number(weight)] as const)),
);

/** How much it says that two error lines share a word: 3 for "the", and up to `RARE`. */
export function weightOf(word: string): number {
  return weights.get(word) ?? RARE;
}

export function weigh(words: readonly string[]): number {
  return words.reduce((sum, word) => sum + weightOf(word), 0);
}

export function fileName(path: string): string {
  return path.slice(Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1);
}

function hasEnoughWords(text: string): boolean {
  return (text.match(WORD)?.length ?? 0) >= MIN_WORDS;
}

/** Each program that passes an error on puts its own tag or label before it. This takes them all off. */
function withoutPrefixes(text: string): string {
  const bare = text.replace(TAG, "").replace(TYPE_MODULE, "");
  if (bare !== text) return withoutPrefixes(bare);
  const label = LABEL.exec(text);
  const rest = label ? text.slice(label.index + label[0].length).trimStart() : "";
  return hasEnoughWords(rest) ? withoutPrefixes(rest) : text;
}

/** An error line's message: the `gist`, which is the sentence that states the error, and the `rest` that follows it. */
export function splitMessage(line: string): { gist: string; rest: string } {
  // Cut at a space, as half a word would count as a word that other reports lack.
  const end = line.length > MAX_LINE_LENGTH ? line.lastIndexOf(" ", MAX_LINE_LENGTH) : -1;
  const message = withoutPrefixes(
    line
      .slice(0, end > 0 ? end : MAX_LINE_LENGTH)
      .replace(SOURCE_PLACE, "")
      .replace(SUGGESTION, ""),
  );
  const [first = ""] = message.split(FULL_STOP, 1);
  const gist = hasEnoughWords(first) ? first : message;
  return { gist, rest: message.slice(gist.length).replace(CHOICES, "") };
}

/** The text without its hosts, paths and numbered fields, which differ between machines and runs. */
export function withoutLocalDetails(text: string, keepsFileNames = ABOUT_A_FILE.test(text)): string {
  return text
    .replace(VARYING_FIELD, "")
    .replace(HOST, "")
    .replace(NAMED_HOST, "")
    .replace(PATH, (path) => (keepsFileNames || CODE_FILE.test(path) ? fileName(path) : ""));
}

function splitWords(text: string): string[] {
  const words = text.normalize().replace(OPAQUE, "").replace(NUMBER, "").toLowerCase().match(WORD) ?? [];
  return words.map((word) => word.replace(OUTER_UNDERSCORES, "")).filter((word) => word !== "");
}

/** The distinct words of a text in lower case, without local details and numbers. */
export function wordsOf(text: string): string[] {
  return [...new Set(splitWords(withoutLocalDetails(text)))];
}

/** As `wordsOf`, but with repeats, and without the names of data files, which in docs are only examples. */
export function wordSequence(text: string): string[] {
  return splitWords(withoutLocalDetails(text, false));
}
