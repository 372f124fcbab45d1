import type { Line } from "../../log/line.js";
import { type Format, following } from "../format.js";
import { frameAt } from "../frames/frame.js";

// gcc, clang and javac: "a.c:12:5: error: x"; nvcc and MSVC: "a.cu(12): error: x", "a.cpp(12,5): error C2065: x"
const DIAGNOSTIC =
  /^((?:[A-Za-z]:)?[^:()]{1,400}(?:\(x86\)[^:()]{1,300})?)(?::(\d{1,7})(?::\d{1,5})?(?:: \d{1,7}:\d{1,5})?:?|\((\d{1,7})(?:, ?\d{1,5})?\) ?:) (?:fatal {1,2}|internal compiler |catastrophic )?(?:[Ee]rror|错误)(?: [A-Z#]{1,3}\d{1,5}(?:-D)?)? ?[:：]/;
// "a.csproj : error NU1102: x", "a.ts:1:2 - error TS2304: x"
const CODED_ERROR = /^\S.{0,400} [:-] error [A-Z]{2,6}\d{3,5}: /;
// "e: file:///src/A.kt:3:9 Unresolved reference", "e: /src/A.kt: (3, 9): x"
const KOTLIN_DIAGNOSTIC = /^e: (?:file:\/\/)?(\S{1,400}\.kts?)(?::|: \()(\d{1,7})/;
// /src/A.java:[3,9] cannot find symbol
const MAVEN_DIAGNOSTIC = /^(\S{1,400}\.java):\[(\d{1,7}),\d{1,5}\] /;
// "nvcc fatal   : x", "ptxas error   : x", "cc1plus: error: x", "clang: error: x"
const DRIVER_ERROR =
  /^(?:nvcc|ptxas|nvlink)\b.{0,200}(?:fatal|error) {0,4}:|^\S{0,200}(?:cc1|cc1plus|clang|gcc|cc|\+\+)(?:-\d{1,2}|\.exe)?: (?:fatal )?error: /;

export const compiler: Format = {
  name: "compiler",
  keywords: /rror|atal|错误|\.kt|\.java:/,
  read(_lines, _at, root) {
    const match =
      DIAGNOSTIC.exec(root.text) ??
      KOTLIN_DIAGNOSTIC.exec(root.text) ??
      (root.level === "error" ? MAVEN_DIAGNOSTIC.exec(root.text) : null);
    if (match) {
      const frames = [frameAt(match[1], match[2] ?? match[3], undefined)];
      return { root, grade: "cause", frames };
    }
    return DRIVER_ERROR.test(root.text) || (root.text.includes(" error ") && CODED_ERROR.test(root.text))
      ? { root, grade: "cause" }
      : null;
  },
};

// "undefined reference to `f'", "ld: cannot find -lx", "error LNK2019: unresolved external symbol"
const LINKER_ERROR =
  /[Uu]ndefined reference to[ `]|multiple definition of |\b(?:ld|lld|ld\.\w{2,4})(?:\.exe)?: (?:cannot |error: |library |unknown |unrecognized )|error LNK\d{4}|relocation (?:R_|truncated)|^duplicate symbol /;

export const linker: Format = {
  name: "linker",
  keywords: /ndefin|multiple def|duplicate sym|relocation|ld[.:]|rror/,
  read(lines, at, line) {
    if (LINKER_ERROR.test(line.text)) return { root: line, grade: "cause" };
    if (!line.text.startsWith("Undefined symbols for architecture")) return null;
    return { root: line, grade: "cause", message: following(lines, at, 2) };
  },
};

// CMake Error at CMakeLists.txt:12 (find_package):
const CMAKE_ERROR = /^CMake Error(?: at (.{1,400}):(\d{1,7})(?: \(\w{1,80}\))?:$| in (.{1,400}):$|:)/;

/** CMake puts the place on one line and the message below it. */
export const cmake: Format = {
  name: "cmake",
  read(lines, at, first) {
    const match = CMAKE_ERROR.exec(first.text);
    if (!match) return null;
    const file = match[1] ?? match[3];
    const message = following(lines, at, 8);
    if (!file) return { root: first, grade: "cause", message };
    const frames = [frameAt(file, match[2], undefined)];
    const end = message.findIndex((line, offset) => endsSentence(line, message[offset + 1]));
    const sentence = message.slice(0, end + 1);
    const text = sentence
      .map((line) => line.text)
      .join(" ")
      .slice(0, MAX_SENTENCE_LENGTH);
    const root = sentence[0] ? { ...sentence[0], text } : first;
    return { root, first, grade: "cause", frames, claimed: [first, ...sentence], message: message.slice(end + 1) };
  },
};

// "Call Stack (most recent call first):", "-- Configuring": what CMake prints after a message
const AFTER_MESSAGE = /^(?:Call Stack |CMake |-- |See also |g?make|ninja)/;
const CAPITAL = /^[A-Z]/;
/** CMake wraps its messages at 77 columns, less the word that did not fit. */
const WRAPPED_WIDTH = 77;
const MAX_SENTENCE_LENGTH = 600;

/**
 * Whether CMake's sentence ends with this line. It continues over wrapped lines, and around a path that is set apart by
 * blank lines.
 */
function endsSentence({ text, number }: Line, next: Line | undefined): boolean {
  if (
    !next ||
    (next.zone === "prose" && CAPITAL.test(next.text)) ||
    AFTER_MESSAGE.test(next.text) ||
    ".!)".includes(text.slice(-1)) ||
    text.includes(".  ")
  )
    return true;
  const firstWord = next.text.split(" ", 1)[0] ?? "";
  if (next.number === number + 1 && text.length + firstWord.length + 3 > WRAPPED_WIDTH) return false;
  return !(text.endsWith(":") || firstWord === next.text || !text.includes(" "));
}

// "make: *** No rule to make target", "ninja: error: x", "E: Unable to locate package x", "Makefile:3: *** x.  Stop."
const TOOL_ERROR =
  /^(?:g?make(?:\[\d{1,2}\])?|\S{0,200}Makefile:\d{1,6}): \*\*\* |^(?:ninja|configure): error: |^E: [A-Z]|^Error! /;

/** make, ninja, configure, apt and dkms. The catalogue knows which of their lines only pass on another's failure. */
export const buildTool: Format = {
  name: "build-tool",
  keywords: /: \*\*\* |rror|^E: /,
  read: (_lines, _at, root) => (TOOL_ERROR.test(root.text) ? { root, grade: "error" } : null),
};
