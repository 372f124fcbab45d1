// What `signatures new` and `signatures learn` both need to write a file that passes its own test.
import { builtinCatalog } from "../catalog/builtin.js";
import { customiseWithDrafts } from "../catalog/catalog.js";
import { loadSignatures } from "../catalog/files/load.js";
import { readLog } from "../log/read.js";
import { safeLogLine } from "../log/safe-line.js";
import { testExamples } from "./examples.js";

const MAX_ID_WORDS = 6;
const MAX_EXAMPLE_LENGTH = 1500;

// /home/alice   C:\Users\alice
const HOME = /(\/home\/|\/Users\/|\\Users\\)[^\s/\\'"]{1,64}/g;
// \d   [\d.,]
const WILDCARD = /\[[^\]]{0,20}\]|\\./g;
// cannot
const WORD = /[a-z]{3,20}/g;

/** Removes secrets and the user's name from a log line, because the draft that quotes it will be committed. */
export function committable(text: string): string {
  const shown = safeLogLine(text.slice(0, MAX_EXAMPLE_LENGTH)).replace(HOME, "$1user");
  // Testing an example strips its log prefixes again, so return the line as the test will see it.
  return readLog(fenced(shown)).lines.at(-1)?.text ?? shown;
}

/**
 * Logs that hold the line, to try in turn as its example. Some lines count as output only inside a fence or a
 * trace.
 */
export function logsAround(line: string, file?: string): string[] {
  const trace = `Traceback (most recent call last):\n  File "${file ?? "main.py"}", line 1, in <module>\n${line}`;
  if (file === undefined) return [line, fenced(line), trace];
  const stack = fenced(`${line}\n    at main (${file}:1:1)`);
  return file.endsWith(".py") ? [trace, fenced(trace), stack] : [stack, trace];
}

function fenced(line: string): string {
  return `~~~\n${line}\n~~~`;
}

/** A name for a signature, made of the first words of its pattern. */
export function nameOf(pattern: string): string {
  const words = pattern.replace(WILDCARD, " ").toLowerCase().match(WORD) ?? ["failure"];
  return words.slice(0, MAX_ID_WORDS).join("-").slice(0, 72);
}

/** Why a file would fail `signatures test`, if it would. */
export function objectionTo(text: string): string | undefined {
  const loaded = loadSignatures([{ path: "draft", text }]);
  const [signature] = loaded.add;
  if (!signature) return loaded.problems[0]?.reason;
  return testExamples(signature, customiseWithDrafts(builtinCatalog(), loaded))[0]?.reason;
}

/** A YAML scalar in which a backslash stays a backslash. */
export function scalar(text: string): string {
  return text.includes("\n") ? JSON.stringify(text) : `'${text.replaceAll("'", "''")}'`;
}
