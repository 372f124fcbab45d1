import { hash } from "node:crypto";
import type { Frame } from "../failure.js";

// "/usr/lib/python3/site-packages/", "C:\Users\me\"
const DIRECTORY = /(?<![\w.+@~-])(?:[A-Za-z]:)?(?:[\w.+@~-]{0,100}[/\\]{1,2}){1,40}/g;
// 0x7f32b602, a hash, a UUID
const OPAQUE = /\b0x[\da-f]{1,16}\b|\b[\da-f]{8}-[\da-f-]{27}\b|\b(?=[a-f]{0,20}\d)[\da-f]{12,128}\b/g;
// 12, 3.96 GiB, -1; but not the digits of a name such as sm_90 or Qwen3, nor a code as in "error 12"
const NUMBER = /(?<![a-z_\d]|(?:error|errno|status|code) -?)-?\d[\d.,]{0,40}(?: ?[kmgt]i?b\b| bytes\b)?/g;
const DIGIT = /\d/;
// "[0, 0, 0]" and "[0]" are one shape
const NUMBER_LIST = /0(?:[ ,x*+]{1,3}0){1,200}/g;
// Markdown eats these, and terminals wrap at any space.
const FRAGILE = /[\s_*`'"‘’“”]/g;
// "RuntimeError: ", "what():  "
const ERROR_LABEL = /^(?:[\w.$]{0,120}(?:Error|Exception)|what\(\)|error|fatal): {1,4}/;
/** Beyond this a message is mostly advice and lists, which change between releases. */
const TELLING_LENGTH = 120;
const MIN_MESSAGE_LENGTH = 12;

function normalise(text: string): string {
  let plain = text
    .slice(0, 4 * TELLING_LENGTH)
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

/** Whether two gists are one message, perhaps with another program's words around it. */
export function sharesMessage(a: string, b: string): boolean {
  if (a === b) return true;
  if (Math.min(a.length, b.length) < MIN_MESSAGE_LENGTH) return false;
  return a.includes(b.slice(0, TELLING_LENGTH)) || b.includes(a.slice(0, TELLING_LENGTH));
}

// Lines that many unrelated faults end in.
const GENERIC =
  /data race|segmentation|segfault|sig(?:segv|abrt|ill|bus|kill|term)|core dumped|aborted|killed|bus error|illegal (?:hardware |memory )?(?:instruction|access)|out of memory|outofmemory|bad_alloc|alloc|time[d -]{0,2}out|device-side assert|launch failure|invalid argument|connection (?:refused|reset|closed)|broken pipe|internal (?:server )?error|unknown error|unhandled|cublas_status|expecting value|undefined symbols for|validation errors? for|recursion depth|memory access fault|\], thread: \[/i;
// Messages of the language itself, which mean something only together with the place that raised them.
const PLACE_BOUND =
  /^[\w.]{1,80}:?$|NoneType|out of (?:range|bounds)|values to unpack|division|nil pointer|NullPointer|of (?:undefined|null)|must match|exceeds dimension|shapes cannot be|invalid for input of size|same device|unwrap\(\)|^[\w.]{0,80}Error: [^ ]{1,12}$|^raise |^assert /;
// "/usr/local/go/src/runtime/panic.go": where a Go panic is raised and handled, whatever caused it
const PANIC_MACHINERY = /\/runtime\/\w{1,40}\.go$/;

export interface Identity {
  readonly fingerprint: string;
  readonly distinctive: boolean;
}

export function identify(text: string, frames: readonly Frame[]): Identity {
  const message = normalise(text).slice(0, TELLING_LENGTH);
  const bound = PLACE_BOUND.test(text);
  const frame = bound ? frames.findLast(({ file }) => !PANIC_MACHINERY.test(file)) : undefined;
  const raiser = frame?.function ? `${normalise(frame.file)} ${normalise(frame.function)}` : "";
  return {
    fingerprint: hash("sha256", `${message}\n${raiser}`).slice(0, 16),
    distinctive: !GENERIC.test(text) && (bound ? raiser !== "" : message.length > MIN_MESSAGE_LENGTH),
  };
}
