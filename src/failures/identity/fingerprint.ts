// The same failure within one log or thread, where one program printed both lines, so only numbers and paths differ.
import { hash } from "node:crypto";
import type { Frame } from "../failure.js";
import { isStockMessage, raisingFrame } from "./likeness.js";
import { OPAQUE } from "./words.js";

// "/usr/lib/python3/site-packages/", "C:\Users\me\"
const DIRECTORY = /(?<![\w.+@~-])(?:[A-Za-z]:)?(?:[\w.+@~-]{0,100}[/\\]{1,2}){1,40}/g;
// 12, 3.96 GiB, -1; but not the digits of a name such as sm_90 or Qwen3, nor a code as in "error 12"
const NUMBER = /(?<![a-z_\d]|(?:error|errno|status|code) -?)-?\d[\d.,]{0,40}(?: ?[kmgt]i?b\b| bytes\b)?/g;
const DIGIT = /\d/;
// "[0, 0, 0]" and "[0]" are one shape
const NUMBER_LIST = /0(?:[ ,x*+]{1,3}0){1,200}/g;
// The marks of `__init__` and 'rows', which Markdown eats, and spaces, at which terminals wrap a line
const FRAGILE = /[\s_*`'"‘’“”]/g;
// "RuntimeError: ", "what():  "
const ERROR_LABEL = /^(?:[\w.$]{0,120}(?:Error|Exception)|what\(\)|error|fatal): {1,4}/;
/** Beyond this a message is mostly advice and lists, which change between releases. */
const COMPARED_LENGTH = 120;
/** A shorter message may be part of another by chance. */
const MIN_MESSAGE_LENGTH = 12;

function normalise(text: string): string {
  let plain = text
    .slice(0, 4 * COMPARED_LENGTH)
    .normalize()
    .toLowerCase();
  if (plain.includes("/") || plain.includes("\\")) plain = plain.replace(DIRECTORY, "");
  if (DIGIT.test(plain)) plain = plain.replace(OPAQUE, "0").replace(NUMBER, "0").replace(NUMBER_LIST, "0");
  return plain.replace(FRAGILE, "");
}

/** The start of an error's message, without its type and whatever differs between machines. */
export function messageOf(text: string): string {
  return normalise(text.replace(ERROR_LABEL, ""));
}

/** Whether two results of `messageOf` are one message, perhaps with another program's words around it. */
export function sharesMessage(a: string, b: string): boolean {
  if (a === b) return true;
  if (Math.min(a.length, b.length) < MIN_MESSAGE_LENGTH) return false;
  return a.includes(b.slice(0, COMPARED_LENGTH)) || b.includes(a.slice(0, COMPARED_LENGTH));
}

/**
 * A short hash that is equal for the same error line on any machine. A stock message, such as "list index out of
 * range", is a different failure in each function that raises it.
 */
export function fingerprintOf(text: string, frames: readonly Frame[]): string {
  const message = normalise(text).slice(0, COMPARED_LENGTH);
  const frame = isStockMessage(text) ? raisingFrame(frames) : undefined;
  const raiser = frame?.function ? `${normalise(frame.file)} ${normalise(frame.function)}` : "";
  return hash("sha256", `${message}\n${raiser}`).slice(0, 16);
}
