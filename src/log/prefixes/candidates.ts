// Finds log prefixes that `read.ts` does not list. Two things must hold: neighbouring lines share the prefix, apart
// from its digits, and the text after it looks like the start of a line. Sharing alone is not enough, because `ld: `
// and `amdgpu 0000:03:00.0: ` are shared too, but belong to their messages.

import type { Line } from "../line.js";
import { anyOf, inTurn } from "../regex.js";
import { readPrefixes } from "./read.js";
import { lengthLike } from "./similar.js";

/** The start of one line that may be a prefix. */
export interface Candidate {
  readonly sample: string;
  /** Whether it is a prefix even if no other line has it. */
  readonly isSure: boolean;
}

// File "a.py", line 3
const TRACE =
  /Traceback \(most recent call last|File "[^"]{1,300}", line \d|at [\w$.<>`]{3,200} ?\([^()]{0,200}(?::\d{1,6}\)|\) in )|#\d{1,3} {1,3}0x[\da-f]{4}|goroutine \d{1,9} \[|thread '[^']{1,60}' panicked|terminate called |Exception in thread "/;
// a.c:1:2: error
const BUILD =
  /CMake Error|g?make(?:\[\d{1,2}\])?: \*\*\* |ninja: build stopped|\* What went wrong|npm (?:ERR!|error) |(?<![\w/.][:-])[\w/.][\w/.+-]{0,200}:\d{1,6}:\d{1,4}: (?:fatal )?error|(?<=^\d{1,7}[:-])[\w/.+-]{1,200}:\d{1,6}:\d{1,4}: /;
// "(Worker pid=7)", "[rank0]:", "INFO 05-21", "E0818 03:34", "2025-05-21T20:52", a record
const LISTED_PREFIX =
  /\([\w =-]{1,60}pid=\d|\[rank\d{1,5}\]:|(?:INFO|WARNING|ERROR) \d\d-\d\d |[IWEF]\d{4,8} \d\d:\d\d|\[?\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d|\{ ?"(?:log|time|timestamp|ts|level|msg|message|stream)"|(?:time|ts|level)=\S{1,40} (?:level|msg|caller)=/;
const LINE_START = new RegExp(inTurn(/(?<=[\s:|\]>)-])/, anyOf(TRACE, BUILD, LISTED_PREFIX)), "g");

// Where a prefix may end: before white space, or as in grep's "12:" and "out.log:12:"
const DELIMITER = /^\d{1,7}[:-](?!\d{1,4}[-:/]|[A-Z][a-z]{2}-\d)|:\d{1,7}:|\S(?=\s|$)/g;
// "make: ", "KeyError: ", but not "error: " or "note: ", which follow a program's own name
const LABEL = /^(?!(?:fatal|error|warning|note|info|hint):)[\w./+[\]-]{1,80}(?=: )/i;
// "12<tab>" from cat -n, "12:" from grep -n
const NUMBERING = /^\d{1,7}[:-]?$/;
// "12: " from srun, which is sure even on one line; but not a frame's number, as in "3: grid::place"
const RANK = /^\d{1,4}:(?= |$)(?! {1,3}(?:0x[\da-f]{4}|[\w<]{1,40}::))/;
// What a message starts with, and no prefix holds: "npm ERR!", "Failed at", pytest's "E", "- ", "1. ", "sh: 1:", "a.c:12:"
const MESSAGE_START =
  /(?<![\w-])(?:[Ee]rror|ERR!|[Ff]ail|FAIL|[Ww]arn|[Ff]atal|[Cc]a(?:nnot|used))|Error|[Ee]xception|^(?:E|[-*]|\d{1,3}\.|ERROR:?|WARNING:?)$|^(?:File|at|from) |^#\d{1,3} {1,3}0x|: (?:line )?\d{1,6}:|\.(?!log|txt|out|err)\w{1,4}(?::\d{1,6}){1,2}:$|\(\d{1,6}\):$/;
// "gpu017: ", "[build] ", "web | ", "job<tab>". A plain first word is not a prefix, but a program's own name.
const TAG = /^(?:[^ ]{0,80}\d|\[)|^[^\t]{1,80}\t|^[^ ]{1,80} {1,40}\| /;
// "src/grid.cpp:12", "make[1]:", "dpkg:": a field of the program's own logger, or its name
const OWN_FIELD = /\.(?:c|cc|cpp|h|cu|go|rs):\d|make\[\d|(?:^| )[A-Za-z_/.-]{1,80}:$/;

// "[10:00:00 UTC] {run.py:93} INFO -", "out.log:12:": a log collector's prefix, whatever text follows it
const COLLECTOR = /\d\d:\d\d:\d\d.{1,200} -$|\} INFO -$|\.(?:log|txt|out|err):\d{1,7}:$/;

// A frame, or a line that is a message from its first word
const NEVER_PREFIXED = /^(?:File "|at |frame #|(?:ERROR|[Ee]rror|WARNING|INFO): )/;
const NUMBERED = /^.?\d/;
/** The lines, counted from a line, that are compared with its start. */
const NEIGHBOURS = [1, 2, -1];
const MAX_FIELDS = 12;
const MAX_PREFIX_LENGTH = 200;
const MAX_LINES_COMPARED = 30;

export function candidateAt(block: readonly Line[], at: number): Candidate | null {
  const { text } = block[at] as Line;
  const rank = RANK.exec(text)?.[0];
  if (rank) return numbersAList(block, at, rank) ? null : { sample: rank, isSure: true };
  if (!hasNeighbourAlike(block, at, text)) return null;
  const sample = beforeLineStart(text);
  if (sample !== null) return { sample, isSure: false };
  return opensParagraph(block, at) && TAG.test(text) ? sharedByParagraph(block, at) : null;
}

/** "0: ", "1: " directly below a heading such as "Caused by:" number a list, and not the ranks of a job. */
function numbersAList(block: readonly Line[], at: number, rank: string): boolean {
  return block[at - 1 - Number.parseInt(rank, 10)]?.text.endsWith(":") ?? false;
}

/** A shared prefix needs a neighbour that starts alike, which most lines lack. */
function hasNeighbourAlike(block: readonly Line[], at: number, text: string): boolean {
  const start = text.slice(0, 2);
  const isNumbered = NUMBERED.test(text);
  return NEIGHBOURS.some((offset) => {
    const other = block[at + offset];
    return other !== undefined && (other.text.startsWith(start) || (isNumbered && NUMBERED.test(other.text)));
  });
}

/** Whether the line is the first of several that were pasted with no gap between them. */
function opensParagraph(block: readonly Line[], at: number): boolean {
  const { number } = block[at] as Line;
  return block[at + 1]?.number === number + 1 && block[at - 1]?.number !== number - 1;
}

/** The text in front of something that only ever starts a line, such as a frame. */
function beforeLineStart(text: string): string | null {
  if (NEVER_PREFIXED.test(text)) return null;
  const head = text.slice(0, 2 * MAX_PREFIX_LENGTH);
  LINE_START.lastIndex = 0;
  for (let start = LINE_START.exec(head); start && start.index <= MAX_PREFIX_LENGTH; start = LINE_START.exec(head)) {
    const sample = text.slice(0, start.index).trimEnd();
    // `gh run view` puts a job's name, which may hold any word, in front of a tab.
    if (MESSAGE_START.test(sample) && text[start.index - 1] !== "\t") return null;
    if (isBalanced(sample)) return sample;
  }
  return null;
}

/**
 * The prefix that every line of a paragraph has, if the lines are numbered or the rest of each looks like a whole line.
 */
function sharedByParagraph(block: readonly Line[], at: number): Candidate | null {
  const first = block[at] as Line;
  const second = block[at + 1] as Line;
  const paragraph = block
    .slice(at, at + MAX_LINES_COMPARED)
    .filter(({ number }, below) => number === first.number + below);
  const delimiters = [...first.text.slice(0, MAX_PREFIX_LENGTH).matchAll(DELIMITER)].slice(0, MAX_FIELDS);
  for (const { index, 0: delimiter } of delimiters) {
    const sample = first.text.slice(0, index + delimiter.length);
    if (MESSAGE_START.test(sample) || OWN_FIELD.test(sample)) return null;
    const ends = paragraph.map(({ text }) => lengthLike(sample, text));
    if (ends.includes(0)) return null;
    if (NUMBERING.test(sample) && Number.parseInt(second.text, 10) > Number.parseInt(sample, 10)) {
      if (first.text[sample.length] !== " " && !second.text.startsWith(sample)) return { sample, isSure: true };
    }
    const rests = paragraph.map(({ text }, below) => text.slice(ends[below]));
    if (!NUMBERING.test(sample) && isBalanced(sample) && (COLLECTOR.test(sample) || lookLikeWholeLines(rests)))
      return { sample, isSure: false };
  }
  return null;
}

/** Whether the texts start in different ways, as whole lines do: with a label, a prefix, an indent or none of these. */
function lookLikeWholeLines(texts: readonly string[]): boolean {
  const signs = texts.map((text) => {
    if (text === "" || text.startsWith("   ")) return "space";
    return readPrefixes(text).length > 0 ? "prefix" : (LABEL.exec(text.trim())?.[0] ?? "");
  });
  return signs.includes("prefix") || new Set(signs).size > 1;
}

function isBalanced(text: string): boolean {
  const count = (mark: string): number => text.split(mark).length;
  return count("[") === count("]") && count("(") === count(")") && count("{") === count("}") && count('"') % 2 === 1;
}
