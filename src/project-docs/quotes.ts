// Finds the section of a project's docs that quotes an error.

import type { DocLink } from "../diagnose/ownership/addresses.js";
import { isStockMessage, likenessOf } from "../failures/identity/likeness.js";
import { COMMON, MAX_LINE_LENGTH, splitMessage, weigh, weightOf, wordSequence } from "../failures/identity/words.js";
import { readLog } from "../log/read.js";
import type { Block } from "./block.js";
import type { ProjectDocs, Section } from "./sections.js";

/** A piece of a page that may be an error message. */
interface Quote {
  readonly link: DocLink;
  /** Its runs of words. A placeholder lies between each two. */
  readonly runs: readonly (readonly string[])[];
  readonly weight: number;
  /** It reads as an error, and not as a command or a name that an error might merely mention. */
  readonly isError: boolean;
  /** An error code, which a line must hold in capitals: any program may say "internal_error". */
  readonly code?: string;
}

interface QuoteIndex {
  /** By their rarest word, which an error line must hold. */
  readonly quotes: Map<string, Quote[]>;
  /** The words of each section, with a space on both sides of each. */
  readonly texts: readonly { readonly link: DocLink; readonly words: string }[];
}

/** "CUDA out of memory" weighs enough to be a quote, and "failed to load model" does not. */
const MIN_WEIGHT = 17;
/** A quote that does not read as an error must be this part of the error's line, by weight. */
const MIN_SHARE = 0.6;
/** A page that mentions words in a sentence quotes them only if they are this many. */
const MIN_UNMARKED_WORDS = 5;

// XXX, YYY, <path>, {name}, $HOME, %s, 0x... or …
const PLACEHOLDER =
  /(?<![A-Za-z])(?:X{1,12}|Y{2,12}|Z{3,12}|N{3,12}|x{3,12})(?![A-Za-z])|<[^<>]{1,60}>|\$?\{[\w .:-]{0,40}\}|\$[A-Z_]{2,40}|%[-\d.l]{0,6}[sdufxpv]\b|(?:0x)?\.{3}|…|\*{3}/;
// "No such file or directory": the system says this of any program, so alone it identifies nothing
export const STOCK_PHRASE =
  /no such (?:file(?: or directory)?|device|process)|permission denied|operation not (?:permitted|supported)|connection (?:refused|reset(?: by peer)?|timed out)|address already in use|no route to host|network is unreachable|name or service not known|cannot (?:allocate memory|assign requested address|open shared object file)|no space left on device|too many open files|(?:device or )?resource (?:busy|temporarily unavailable)|input\/output error|invalid argument|broken pipe|segmentation fault|core dumped|command not found|no module named|undefined (?:symbol|reference to)|most recent call last|traceback|internal server error|non-zero exit status|\b\w{0,40}(?:error|exception|errno|warn|warning|fatal)\b/gi;
// "RuntimeError: ", "NCCL WARN " or "Q: ": a report may pass the message on without it
const LEADING_LABEL =
  /^(?:(?:[A-Z]{2,10} {1,3})?(?:WARN(?:ING)?|ERROR|FATAL):? |(?:[\w.]{0,80}(?:Error|Exception)|error|Q\d{0,2}): ){1,3}/;
// failed, cannot, not or 失败
const FAILURE_WORD =
  /err(?:or|no)|exception|fail|fatal|warn|\b(?:no|not|cannot|unable|invalid|missing|unknown|unsupported|undefined|illegal|out of|too|timeout|timed out|denied|refused|mismatch)\b|n't|失败|错误|无法/i;
// "an error", “an error” or 「错误」 in a sentence
const QUOTATION = /["“「]([^"“”「」]{8,300})["”」]/g;
// NO_AVAILABLE_HANDLE (-200) or E0502, as all that a cell or a heading holds
const ERROR_CODE = /^([A-Z][A-Z\d]{0,30}(?:_[A-Z\d]{1,30}){1,8}|[A-Z]{1,5}\d{3,5})(?: ?\(-?\d{1,9}\))?$/;
// docs/error-code.md, or the heading "Return codes": elsewhere a name in capitals is usually a setting
const ABOUT_CODES = /(?:error|return|status|exit)[ _-]?codes?|(?:^|\/)errors[./]|错误码/i;

const indexes = new WeakMap<ProjectDocs, QuoteIndex>();

/** The section that quotes the most of an error line, or the first of equals. Null if none quotes it. */
export function findQuote(docs: ProjectDocs, errorLine: string): DocLink | null {
  if (docs.sections.length === 0) return null;
  const index = indexes.get(docs) ?? indexQuotes(docs);
  indexes.set(docs, index);
  const line = errorLine.slice(0, MAX_LINE_LENGTH);
  const message = line.replace(LEADING_LABEL, "");
  const words = wordSequence(line);
  const messageWords = wordSequence(message);

  const [best] = [...new Set(words)]
    .flatMap((word) => index.quotes.get(word) ?? [])
    .filter(({ runs, weight, isError }) => (isError || weight >= MIN_SHARE * weigh(messageWords)) && holds(words, runs))
    .filter(({ code = "" }) => line.includes(code))
    .sort((a, b) => b.weight - a.weight);
  if (best) return best.link;

  // The page may quote more than the report holds, or quote it in a sentence with no marks.
  if (messageWords.length < MIN_UNMARKED_WORDS || !isSpecific(message, messageWords)) return null;
  const phrase = ` ${messageWords.join(" ")} `;
  return index.texts.find((text) => text.words.includes(phrase))?.link ?? null;
}

/** Whether `words` holds each run, in order. */
function holds(words: readonly string[], runs: Quote["runs"]): boolean {
  let from = 0;
  for (const run of runs) {
    const start = words.findIndex((_, at) => at >= from && run.every((word, offset) => words[at + offset] === word));
    if (start < 0) return false;
    from = start + run.length;
  }
  return true;
}

/** Whether the text could tell one failure from the others of a project. */
function isSpecific(text: string, words: readonly string[]): boolean {
  if (words.length < 2 || weigh(words) < MIN_WEIGHT) return false;
  if (isStockMessage(text) && likenessOf({ rootCause: { text }, frames: [], standing: "cause" }) === null) return false;
  return wordSequence(text.replace(STOCK_PHRASE, " ")).some((word) => weightOf(word) > COMMON);
}

function indexQuotes({ sections }: ProjectDocs): QuoteIndex {
  const quotes = new Map<string, Quote[]>();
  for (const quote of sections.flatMap(quotesIn)) {
    const rarest = quote.runs.flat().reduce((best, word) => (weightOf(word) > weightOf(best) ? word : best));
    const others = quotes.get(rarest);
    if (others) others.push(quote);
    else quotes.set(rarest, [quote]);
  }
  const wordsIn = ({ text }: Block): string => ` ${wordSequence(text).join(" ")} `;
  return { quotes, texts: sections.map(({ link, blocks }) => ({ link, words: blocks.map(wordsIn).join("|") })) };
}

function quotesIn({ link, blocks }: Section): Quote[] {
  const listsCodes = ABOUT_CODES.test(link.path) || ABOUT_CODES.test(link.title);
  const pieces = blocks.flatMap(({ level, text, marked }) => [
    ...marked,
    ...(level === null ? [] : [text]),
    ...[...text.matchAll(QUOTATION)].map(([, inner = ""]) => inner),
  ]);
  return [...new Set(pieces.map((piece) => piece.trim().slice(0, MAX_LINE_LENGTH)))].flatMap((piece): Quote[] => {
    const code = listsCodes && ERROR_CODE.exec(piece)?.[1];
    if (code)
      return [{ link, runs: [[code.toLowerCase()]], weight: weightOf(code.toLowerCase()), isError: true, code }];
    const isError = FAILURE_WORD.test(piece);
    return messagesIn(piece, isError).flatMap((message) => {
      const parts = message.split(PLACEHOLDER);
      const runs = parts.map(wordSequence).filter((run) => run.length > 0);
      const words = runs.flat();
      return isSpecific(parts.join(" "), words) ? { link, runs, weight: weigh(words), isError } : [];
    });
  });
}

/** A page may quote a whole log line. A report of that error has another time stamp, host and calling program. */
function messagesIn(piece: string, isError: boolean): string[] {
  if (!isError) return [piece];
  const logged = (readLog(`~~~\n${piece}\n~~~`).lines.find(({ text }) => text !== "")?.text ?? piece).trim();
  const { gist, rest } = splitMessage(logged);
  return [...new Set([logged, logged.replace(LEADING_LABEL, ""), (gist + rest).replace(LEADING_LABEL, "")])];
}
