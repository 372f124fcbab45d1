// Turns a structured log record into the lines that a plain logger would have printed.

import { levelNamed } from "./levels.js";
import type { Level } from "./line.js";

/** What one record says. */
export interface Entry {
  readonly text: string;
  readonly level: Level | null;
  readonly process: string;
}

/** A record's fields, by their names in lower case and without punctuation: `error.stack_trace` is `errorstacktrace`. */
type Fields = ReadonlyMap<string, unknown>;

const PUNCTUATION = /[@_.-]/g;
const names = (list: string): readonly string[] => list.split(" ");
const MESSAGE = names("log message msg renderedmessage shortmessage textpayload m mt event text body line");
const LEVEL = names("level levelname severity severitytext loglevel lvl l");
const PROCESS = names("pod podname container containername host hostname pid process rank");
/** Collectors put the program's own record inside one of these. */
const ENVELOPE = names("jsonpayload fields record attributes");
/** A log record has a level or one of these. */
const LOG_FIELDS = names(
  "time timestamp ts t asctime date datetime stream logger realtimetimestamp outputtype excinfo traceback stack stacktrace",
);
/** The reply of an API has a message too. It is left whole, because its other fields matter. */
const REPLY_FIELDS = names("error code type object status statuscode detail role");
/** Pino and Bunyan number their levels in tens. */
const NUMBERED_LEVELS: readonly (Level | null)[] = [null, "debug", "debug", "info", "warning", "error", "fatal"];
const MAX_DEPTH = 6;
const MAX_PROCESS_LENGTH = 100;

/** The records in a parsed value: the value itself, or those of a list or a notebook. */
export function entriesIn(value: unknown, depth = 0): Entry[] {
  if (depth > MAX_DEPTH || !isObject(value)) return [];
  if (Array.isArray(value)) return value.flatMap((item) => entriesIn(item, depth + 1));
  const fields = fieldsOf(value);
  const notebook = fields.get("cells") ?? fields.get("outputs");
  if (notebook) return entriesIn(notebook, depth + 1);
  const level = levelOf(fields.get(nameAmong(fields, LEVEL)));
  const isBareMessage = depth === 0 && !nameAmong(fields, REPLY_FIELDS) && nameAmong(fields, MESSAGE.slice(0, 3));
  const text = level !== null || nameAmong(fields, LOG_FIELDS) || isBareMessage ? describe(fields, level) : null;
  if (text === null) return [];
  const process = PROCESS.map((name) => fields.get(name)).filter((part) => part !== undefined && !isObject(part));
  return [{ text, level, process: process.join(" ").slice(0, MAX_PROCESS_LENGTH) }];
}

function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}

function fieldsOf(value: unknown): Fields {
  const named = (object: unknown): [string, unknown][] =>
    Object.entries(isObject(object) ? object : {}).map(([name, field]) => [
      name.toLowerCase().replace(PUNCTUATION, ""),
      field,
    ]);
  const own = named(value);
  const isEnvelope = ([name, field]: [string, unknown]): boolean => ENVELOPE.includes(name) && isObject(field);
  return new Map(own.flatMap((entry) => (isEnvelope(entry) ? named(entry[1]) : [entry])));
}

/** The first of `candidates` that the record has a value for; empty if there is none. */
function nameAmong(fields: Fields, candidates: readonly string[]): string {
  return candidates.find((name) => (fields.get(name) ?? null) !== null) ?? "";
}

function levelOf(value: unknown): Level | null {
  if (typeof value === "number") return NUMBERED_LEVELS[value / 10] ?? null;
  const name = isObject(value) ? fieldsOf(value).get("name") : value;
  return typeof name === "string" ? levelNamed(name) : null;
}

/** A string, or a list of strings as the lines of one text. */
function textOf(value: unknown): string | null {
  if (typeof value === "string") return value;
  if (!Array.isArray(value) || value.length === 0 || value.some((part) => typeof part !== "string")) return null;
  return value.map((part) => (part.endsWith("\n") ? part : `${part}\n`)).join("");
}

// "err", "stderr", "exception", "reason": a field whose name says that its value is the cause
const CAUSE_FIELD =
  /err(?:or)?(?:s|msg|message|verbose)?$|^exc(?:info|text|value)?$|exception|cause|reason|stack|traceback|^evalue$|^x$/;
// "build failed", "cannot connect", "connection refused", "No such file"
const FAILURE =
  /error|exception|fail|fatal|panic|cannot|can't|unable|\bnot? |denied|refused|invalid|timed? ?out|exceeded|already|out of |killed|unreachable/i;
// "sh: 1: x", "KeyError: x", a line break: a program's own output, which signatures expect at the start of a line
const OWN_OUTPUT = /^(?:[\w./-]{0,200}sh|[\w.$]{0,120}(?:Error|Exception)|error|fatal): |\n./;

/** The record's message, and for a failing record its cause and every other text in it. Null if it has no text. */
function describe(fields: Fields, level: Level | null): string | null {
  const messageName = MESSAGE.find((name) => textOf(fields.get(name)) !== null);
  const message = textOf(fields.get(messageName ?? ""));
  const others = new Map([...fields].filter(([name]) => name !== messageName));
  const isFailing =
    level === "error" ||
    level === "fatal" ||
    [...others.keys()].some((name) => CAUSE_FIELD.test(name)) ||
    (level !== "info" && level !== "debug" && FAILURE.test(message ?? ""));
  const texts = isFailing ? distinct(textsIn(others, false, 0), message ?? "") : [];
  if (texts.length === 0) return message;

  const causes = texts.filter(({ text, isCause }) => isCause || FAILURE.test(text)).map(({ text }) => text);
  const rest = texts.map(({ text }) => text).filter((text) => !causes.includes(text) && SENTENCE.test(text));
  const heading = message?.trim() && !causes.some((cause) => cause.includes(message.trim())) ? [message.trimEnd()] : [];
  // Short texts read best as one line, as in "could not place: no such tile". Output keeps lines of its own.
  const summary = [...heading, ...causes.filter((cause) => !OWN_OUTPUT.test(cause)).map((cause) => cause.trim())];
  const output = causes.filter((cause) => OWN_OUTPUT.test(cause));
  const details = [...output, ...rest].map((text) => text.replace(LINE_START, "  "));
  return [summary.join(": "), ...details].filter((line) => line !== "").join("\n");
}

// "the quota is used up", but not the name of a service or a user
const SENTENCE = /(?:\S{1,200} ){3}\S/;
const LINE_START = /^/gm;
const MAX_TEXTS = 20;

interface Text {
  readonly text: string;
  /** Whether it stands in or below a field that is named as a cause. */
  readonly isCause: boolean;
}

/** Leaves out a text that the message or another text repeats, as a stack repeats its error. */
function distinct(texts: readonly Text[], message: string): Text[] {
  const kept = texts.toSorted((a, b) => Number(b.isCause) - Number(a.isCause)).slice(0, MAX_TEXTS);
  return kept.filter(({ text }, at) => {
    const repeats = (other: Text, position: number): boolean =>
      other.text === text ? position < at : other.text.includes(text.trim());
    return !message.includes(text.trim()) && !kept.some(repeats);
  });
}

// "no such tile", but not "tile-7" or a time such as "2026-03-01 10:00"
const WORDS = /[A-Za-z]{2}\S{0,200} {1,4}\S/;
// "EOF", "ECONNREFUSED", "timeout": one word is a cause only in a field that is named as one
const ONE_WORD = /^(?!(?:null|nil|None|none|true|false)$)[A-Za-z_]{3,60}$/;

/** Every text at any depth. An error's type and frames are put together with its message. */
function textsIn(fields: Fields, isCause: boolean, depth: number): Text[] {
  const error = errorIn(fields, depth);
  const texts: Text[] = error ? [{ text: error.text, isCause: true }] : [];
  for (const [name, value] of fields) {
    if (error?.names.includes(name)) continue;
    const isNamed = CAUSE_FIELD.test(name);
    const text = textOf(value);
    if (text !== null) {
      const holdsCause = isNamed || (isCause && (name === "code" || ERROR_MESSAGE.includes(name)));
      if (WORDS.test(text) || (holdsCause && ONE_WORD.test(text))) texts.push({ text, isCause: holdsCause });
    } else if (isObject(value) && depth < MAX_DEPTH) {
      for (const item of [value].flat())
        texts.push(...textsIn(fieldsOf(item), isCause || isNamed, depth + 1).slice(0, MAX_TEXTS));
    }
    if (texts.length > MAX_TEXTS * MAX_TEXTS) break;
  }
  return texts;
}

const ERROR_MESSAGE = names("message msg value evalue excvalue errormessage exceptionmessage error");
// "ModuleNotFoundError", "java.io.IOException"
const EXCEPTION_TYPE = /^[\w.$\\]{0,200}(?:Error|Exception)$/;

/** An exception that is spread over several fields, as a runtime would print it, with the names of those fields. */
function errorIn(fields: Fields, depth: number): { text: string; names: string[] } | null {
  const [typeName, type] =
    [...fields].find(([, value]) => typeof value === "string" && EXCEPTION_TYPE.test(value)) ?? [];
  const messageName = ERROR_MESSAGE.find((name) => name !== typeName && typeof fields.get(name) === "string");
  if (!typeName || !messageName) return null;
  const message = String(fields.get(messageName));
  const head = message.includes(String(type)) ? message : `${type}: ${message}`;
  const stackName = [...fields.keys()].find((name) => STACK_FIELD.test(name)) ?? "";
  const stack = textOf(fields.get(stackName)) ?? framesIn(fields.get(stackName), depth);
  // Python prints the error below its frames, and every other runtime above.
  const parts = stack.includes(message) ? [stack] : stack.includes('File "') ? [stack, head] : [head, stack];
  return { text: parts.join("\n").trim(), names: [typeName, messageName, stackName] };
}

// "stack", "error.stack_trace", "frames"
const STACK_FIELD = /stack|trace(?:back)?$|^frames$/;

/** Prints a list of frames such as `{"filename": "a.py", "lineno": 3}`, as structlog and Sentry give it: outermost first. */
function framesIn(value: unknown, depth: number): string {
  if (!Array.isArray(value))
    return isObject(value) && depth < MAX_DEPTH ? framesIn(fieldsOf(value).get("frames"), depth + 1) : "";
  const frames = value.map(fieldsOf).map((frame) => {
    const [file, line, name] = FRAME_FIELDS.map((candidates) => frame.get(nameAmong(frame, candidates)));
    return typeof file === "string" && typeof line === "number"
      ? `File "${file}", line ${line}, in ${textOf(name) ?? "?"}\n`
      : "";
  });
  return frames.join("");
}

const FRAME_FIELDS = [names("abspath filename file"), names("lineno line"), names("function name method")];
