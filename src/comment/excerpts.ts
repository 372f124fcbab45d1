// Picks the pieces of a report or a signature that a comment repeats.

import type { Finding } from "../diagnose/diagnosis.js";
import type { Frame } from "../failures/failure.js";

/** The start of a path is particular to the reporter's machine, so only this many folders and names are shown. */
const MAX_PATH_PARTS = 3;
const MAX_CONSEQUENCE_LENGTH = 90;

// RuntimeError: Engine core initialization failed
const EXCEPTION_LINE = /^[\w.]{0,80}(?:Error|Exception): /;
// The end of a sentence, but not that of "e.g."
const FULL_STOP = /(?<!\.[a-z])\. /;
// ls MODEL_PATH/config.json, but not $CUDA_PATH or CUDA_PATH=
const PLACEHOLDER = / (?:[A-Z]{1,20}_(?:PATH|FILE|HOST|ADDR|PORT)|DEVICE|PEER)(?![\w=])/g;

/** Such as `rocket/store/pool.py:41`. */
export function shortPath({ file, line }: Frame): string {
  const path = file.replaceAll("\\", "/").split("/").slice(-MAX_PATH_PARTS).join("/");
  return line === null ? path : `${path}:${line}`;
}

/** The first sentence of the last exception that followed from the root cause, if it is short enough to quote. */
export function lastConsequence({ consequences }: Finding): string | undefined {
  return consequences
    .map((line) => line.split(FULL_STOP, 1)[0] ?? line)
    .findLast((line) => line.length <= MAX_CONSEQUENCE_LENGTH && EXCEPTION_LINE.test(line));
}

/** The words of a command that the reporter has to replace with their own. */
export function placeholdersIn(command: string): string[] {
  return [...new Set(command.match(PLACEHOLDER))];
}
