// What is compared of a failure across reports, which come from different machines, releases and calling programs.
import type { Failure, Frame } from "../failure.js";
import type { Explained } from "./known-fault.js";
import {
  COMMON,
  fileName,
  MAX_LINE_LENGTH,
  splitMessage,
  weigh,
  weightOf,
  withoutLocalDetails,
  wordsOf,
} from "./words.js";

/** The parts of a finding that its likeness is made from. */
export interface Comparable extends Pick<Failure, "frames" | "standing">, Partial<Explained> {
  readonly rootCause: { readonly text: string };
}

/** `isSameFailure` compares two of these. */
export interface Likeness {
  /** The distinct words of the message, in order. */
  readonly words: readonly string[];
  /** How many of the first `words` surely state the error. The others may be advice, or the reporter's own words. */
  readonly gistLength: number;
  /** The specific signature that explains it, or else the file and function that raised it. Null without either. */
  readonly origin: string | null;
  /** Unrelated failures print these words too, so another report must have the same `origin`. */
  readonly needsOrigin: boolean;
  /** What its signature says is at fault, such as a package. That may come from another line than the words do. */
  readonly subject: string | null;
}

/** A message whose words weigh less than this, such as "Kernel not found", is known only by where it was raised. */
const MIN_WEIGHT = 22;

// The type of "ValueError: unknown tray". A longer message has lost its type already, and the two must compare alike.
const EXCEPTION_TYPE = /^\w{0,60}(?:Error|Exception): (?=.{0,20}[a-z])/;
// "CUDA out of memory" or "timed out": many unrelated faults end so, and the trace shows only who noticed
const SYMPTOM =
  /data race|sig(?:abrt|ill|bus|kill|term)|core dumped|killed|out of memory|outofmemory|bad_alloc|\balloc|time[d -]{0,2}out|connection (?:refused|reset|closed)|sending request|broken pipe|internal (?:server )?error|unknown error|unhandled|exit (?:code|status)|expecting value|are not (?:close|equal)/i;
// "Failed to allocate memory for batch_prefill_tmp": so long a name says whose SYMPTOM it is
const LONG_NAME = /\b[a-z]{1,20}_[a-z]{1,20}_[a-z]/;
// "No solution found:", "reported above" or "2 validation errors for Request": the cause is on another line
const POINTS_ELSEWHERE = /^.{0,60}:$|\b(?:above|previous error)\b|validation errors? for|Undefined symbols for/;
// "Setup failed. an illegal memory access was encountered": a GPU reports this to whichever call comes next
const DELAYED =
  /illegal (?:hardware |memory )?(?:instruction|access)|device-side assert|launch failure|cublas_status|memory access fault|assertion .{0,200}index out of bounds/i;
// "Segmentation fault": it says nothing itself, but its trace shows where the fault is
const CRASH =
  /segmentation|segfault|sigsegv|unexpected signal|\baborted\b|bus error|recursion depth|^\w{1,40}: invalid argument/i;
// "list index out of range": a message of the language or of a tensor library, which any line of code can give
const STOCK_MESSAGE =
  /^[\w.]{1,80}:?$|NoneType|out of (?:range|bounds)|values to unpack|invalid literal|division|nil pointer|NullPointer|of (?:undefined|null)|must match|exceeds dimension|shapes cannot be|invalid for input of size|same device|unwrap\(\)|^[\w.]{0,80}Error: [^ ]{1,12}$|^raise |^assert |^\[Errno -?\d{1,5}\] [A-Za-z ]{1,60}$/;
// "CUDA error: invalid configuration argument": the GPU's runtime says this of any kernel
const GPU_RUNTIME = /\b(?:cuda|hip) (?:error|failure)\b/i;
// "TypeError: list indices must be integers" or "shape mismatch": a stock message too, unless it holds a CODE_NAME
const TYPE_OR_SHAPE = /^(?:Type|Index)Error: |\bshapes? /;
// fused_moe, FusedMoE or named 'torch', but not NoneType
const CODE_NAME = /[a-z]_[a-z]|[a-z]{2}(?!Type|Error)[A-Z]|\b(?:named?|argument) '\w/;
// _call_impl, c10::Error::Error or gsignal: a function that only passes a call on, or reports a crash
const DISPATCHER =
  /(?:^|\.)(?:__call__|_call_impl|wrapper|abort|raise|gsignal)$|^c10::|^llvm::sys::|SignalHandler|pthread_kill|assert_fail/;
// "/usr/local/go/src/runtime/panic.go": where a Go panic is raised and handled, whatever caused it
const GO_RUNTIME = /\/runtime\/\w{1,40}\.go$/;

/** The sentence of a root-cause line that states the error, without the prefixes of the programs that passed it on. */
export function gistOf(line: string): string {
  return splitMessage(line).gist;
}

export function isStockMessage(text: string): boolean {
  return STOCK_MESSAGE.test(text);
}

/** The innermost frame, apart from those that every failure passes through. */
export function raisingFrame(frames: readonly Frame[]): Frame | undefined {
  return frames.findLast((frame) => !GO_RUNTIME.test(frame.file) && !DISPATCHER.test(frame.function ?? ""));
}

/** A Rust panic or a C assertion names a line instead of a function. */
function placeOf(frames: readonly Frame[]): string | null {
  const frame = raisingFrame(frames);
  const within = frame?.function ?? frame?.line;
  // Markdown eats the underscores of __init__.
  return frame && within ? `${fileName(frame.file)} ${within}`.replaceAll("_", "") : null;
}

/** Null for a failure that cannot be linked: its line shows no cause, or unrelated faults share it. */
export function likenessOf({ rootCause, frames, standing, explanation }: Comparable): Likeness | null {
  if (standing !== "cause" && standing !== "quoted") return null;
  const line = rootCause.text.slice(0, MAX_LINE_LENGTH);
  const { gist, rest } = splitMessage(rootCause.text);
  if (POINTS_ELSEWHERE.test(gist) || DELAYED.test(line)) return null;

  const gistWords = wordsOf(gist.replace(EXCEPTION_TYPE, ""));
  const words = rest === "" ? gistWords : [...new Set([...gistWords, ...wordsOf(rest)])];
  if (words.every((word) => weightOf(word) <= COMMON)) return null;
  const gistLength = standing === "quoted" ? 0 : gistWords.length;

  const general = withoutLocalDetails(gist);
  const isCrash = CRASH.test(gist);
  const isSymptom = !isCrash && SYMPTOM.test(gist) && !LONG_NAME.test(general);
  const isStock = CODE_NAME.test(general)
    ? STOCK_MESSAGE.test(gist) && !gist.includes("NoneType")
    : STOCK_MESSAGE.test(gist) || TYPE_OR_SHAPE.test(line) || weigh(words) < MIN_WEIGHT;
  const needsOrigin = isCrash || isSymptom || isStock || GPU_RUNTIME.test(line);
  const signature = explanation?.specificity === "specific" ? explanation.id : null;
  const origin = signature ?? (isSymptom ? null : placeOf(frames));
  if (needsOrigin && origin === null) return null;
  return { words, gistLength, origin, needsOrigin, subject: explanation?.subject ?? null };
}
