// The loose key by which two reports show the same error. A fingerprint is stricter, and may never change.
import type { Failure } from "../failure.js";
import { identify } from "./fingerprint.js";

export type Likened = Pick<Failure, "frames" | "standing"> & { readonly rootCause: { readonly text: string } };

const MAX_LINE_LENGTH = 500;
/** With fewer words, a message needs the label before it, the sentence after it, or its place. */
const ENOUGH_WORDS = 4;

// [Bug], [pid=3], "1. " or "- ", but not [Errno 2]
const TAG = /^(?:\[(?!Errno)[^\]]{0,80}\]:?|\d{1,2}\.(?= )|[-*>:](?= )) {0,8}/;
// /src/pool.cc:12:5, with what leads up to it: (pool.h:9), at pool.rs:4
const SOURCE_PLACE = /(?: at | ?\()?(?<![\w./\\+-])[\w./\\+-]{1,200}(?<=\.[a-z]{1,4})"?(?::\d{1,7}){1,2}\)?/g;
// "RuntimeError: ", "Capture graph failed: ", "what():  ", "Norm failed with error code ", ", thread: [4,0,0] "
const LABEL =
  /(?:(?:error|exception|fail(?:ed|ure)|fatal|what\(\)|message)[*"]{0,2}:|failed with error(?: code)?|, thread: \[[\d,]{5,20}\]) /i;
// torch.cuda.
const TYPE_MODULE = /^[\w.]{1,100}\.(?=[A-Z]\w{1,60}: )/;
// The end of a sentence, but not that of "e.g."
const FULL_STOP = /(?<!\.[a-z])[.!] /;
// https://node-3:80/v1, 10.0.0.7:80, gpu-7.local:80 or ('::', 80, 0, 0)
const HOST = /\b[a-z]{2,8}:\/\/[^\s'")]{1,300}|(?<![\w.-])[\w.-]{1,80}:\d{2,5}\b|\('[\w.:-]{0,80}', \d[\d, ]{0,20}\)/g;
// on host gpu-a, from node worker3, or db.example.internal
const NAMED_HOST =
  /(?<=\b(?:host|node|peer|pod|server) )'?(?=[a-z]{1,30}[\d.-])[\w.-]{1,80}|(?<![\w.-])[\w.-]{1,80}(?<=\.(?:com|net|org|local|internal|svc))\b/g;
// rid='0a1b' or size=12,
const FIELD = /(?<![\w.])[\w.]{1,60}=(?:'[^']{0,200}'|[\w.:-]{1,80}),?/g;
// /models/a/b.bin, C:\models or org/model
const PATH = /(?<![\w.:~+@-])[\w.:~+@-]{0,100}[/\\][\w./\\~+@-]{1,300}/g;
// No such file: here its name is what tells one failure from another
const ABOUT_A_FILE = /no such file|not found|not exist|cannot (?:find|open)|denied/i;
// "No solution found:" or "reported above": the cause is on another line
const POINTS_ELSEWHERE = /^.{0,60}:$|\b(?:above|previous error)\b/;
// A GPU reports this to whichever call comes next.
const DELAYED = /illegal memory access/;
// _call_impl: a frame that only passes a call on
const DISPATCHER = /(?:^|\.)(?:__call__|_call_impl|wrapper)$/;
// "TypeError: list indices must be integers" or "shape mismatch", which any line of code can give
const OF_THE_LANGUAGE = /^(?:Type|Index)Error: |\bshapes? /;
// Segmentation fault: generic, but its stack shows where it happened, unlike a GPU's error's or a time-out's
const TRUE_STACK = /segmentation|segfault|sigsegv|\baborted\b|bus error|recursion depth|^\w{1,40}: invalid argument/i;
// fused_moe or FusedMoE, but not NoneType
const CODE_NAME = /[a-z]_[a-z]|[a-z](?!Type|Error)[A-Z]/;
// token_pool_allocator_leak: a name, whatever generic word it holds
const LONG_NAME = /\b[a-z]{1,20}(?:_[a-z]{1,20}){3,9}\b/g;
// Chinese has no spaces, and most of its words have two characters.
const WORD = /\p{sc=Han}{2}|\p{L}[\p{L}\d_.]{1,200}/gu;
const PUNCTUATION = /[(){}[\]<>:;,.]/g;

const SOMEWHERE = [{ file: "file", line: null, function: "function" }];

function hasEnoughWords(text: string): boolean {
  return (text.match(WORD)?.length ?? 0) >= ENOUGH_WORDS;
}

/** What is left when each program that passed the error on has had its words taken off. */
function withoutPrefixes(text: string): string {
  const bare = text.replace(TAG, "").replace(TYPE_MODULE, "");
  if (bare !== text) return withoutPrefixes(bare);
  const label = LABEL.exec(text);
  const rest = label ? text.slice(label.index + label[0].length).trimStart() : "";
  return hasEnoughWords(rest) ? withoutPrefixes(rest) : text;
}

/** The part of a root line that states the error. Later sentences are mostly advice, which changes between releases. */
export function gistOf(line: string): string {
  const message = withoutPrefixes(line.slice(0, MAX_LINE_LENGTH).replace(SOURCE_PLACE, ""));
  const [first = ""] = message.split(FULL_STOP, 1);
  return hasEnoughWords(first) ? first : message;
}

/** A gist without what differs between machines and runs, apart from numbers. */
export function coreOf(gist: string): string {
  const general = gist.replace(FIELD, "").replace(HOST, "").replace(NAMED_HOST, "");
  return ABOUT_A_FILE.test(gist) ? general : general.replace(PATH, "");
}

/** Whether the words tell one failure from others by themselves, only with the function that raised them, or never. */
function tells(line: string, gist: string, core: string): "alone" | "with-place" | "never" {
  if (POINTS_ELSEWHERE.test(gist) || DELAYED.test(line)) return "never";
  if (TRUE_STACK.test(line)) return "with-place";
  const named = gist.replace(LONG_NAME, "a long name");
  if (!identify(named, SOMEWHERE).distinctive) return "never";
  const isBound = !identify(named, []).distinctive;
  if (CODE_NAME.test(core) && (!isBound || core.includes("NoneType"))) return "alone";
  return isBound || OF_THE_LANGUAGE.test(line) || !hasEnoughWords(core) ? "with-place" : "alone";
}

/**
 * Equal for the same error across source files, line numbers, hosts, paths and the prefixes of the programs that pass
 * it on. Null for a line that shows no cause, or that unrelated faults share.
 */
export function likenessOf({ rootCause, frames, standing }: Likened): string | null {
  if (standing !== "cause" && standing !== "quoted") return null;
  const line = rootCause.text.slice(0, MAX_LINE_LENGTH);
  const gist = gistOf(line);
  const core = coreOf(gist);
  const telling = tells(line, gist, core);
  if (telling === "never") return null;
  const message = identify(core.replace(PUNCTUATION, " "), []).fingerprint;
  if (telling === "alone") return message;
  // A bare word is identified by the function that raised it.
  const place = identify(
    "word",
    frames.filter((frame) => !DISPATCHER.test(frame.function ?? "")),
  );
  return place.distinctive ? `${message}@${place.fingerprint}` : null;
}
