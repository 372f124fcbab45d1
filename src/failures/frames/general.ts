// Reads a stack frame in any language. A frame is a line that holds a location and a name, and nothing that reads like a
// sentence. Only frames without a source file need patterns of their own: classes here, and libraries in `native.ts`.

import type { Frame } from "../failure.js";
import { frameAt } from "./frame.js";
import { nativeFrameOf } from "./native.js";

// "at com.example.Main.run(Main.java:12)", "com.example.Main.run Main.java:12"
const JVM_FRAME =
  /^(at )?(?:[\w.@-]{1,60}\/{1,2})?([\w$.]{1,300})\.([\w$<>-]{1,200})(?: ?\(([\w$. -]{0,120})(?::(\d{1,8}))?\)(?! in | \[0x)| (\w{1,80}\.(?:java|kt)):(\d{1,8})$)/;
// "Main.java", "Native Method"
const JVM_SOURCE = /\.(?:java|kt|scala|groovy|clj)$|^(?:Native Method|Unknown Source|SourceFile)$/;
// "at Example.Program.Main(String[] args)", from Mono "at Grid.Place () [0x0001] in <a1b2>:0", and in German "bei Example.Program.Main()"
const DOTNET_FRAME =
  /^(?:at|bei|en|em|à|в|在) ([\w.`<>+[\],|]{1,300})(?:\([^()]{0,400}\)$| \([^()]{0,400}\)(?: \[0x\w{1,8}\] in <| <0x)| \((?:[A-Z][\w.`[\]&]{1,200} \w[^()]{0,400})?\)$)/;

// The end of a file's name and its line: ".js:12:5", ".php(12)", ".pm line 12", '.ml", line 12', ".cs:line 12", ".dart 12:5"
const LINE_NUMBER =
  /\.(?!(?:com|org|net|io|cn|local|internal|svc)\b)[A-Za-z]\w{0,9}(?:\?[\w=&.-]{1,120})?(?=(:|\((?=\d{1,8}\))|"?(?: \(inlined\))?[,:]? line |:[^\s\d:]{4,6} | (?=\d{1,8}:\d))(\d{1,8})((?::\d{1,8})?)(?![\w/]|\.\d))/;
// "at node:internal/main:12:5", "at <anonymous>:1:2": a V8 frame need not have an extension
const LINE_AND_COLUMN = /(?<=^at .{1,600})(?=(:)(\d{1,8})(:\d{1,8})\)?(?: \{)?$)/;
// What stands directly in front of a path. An "@" does unless it is part of the path, as in "/@babel/" or "cobra@v1.8/".
const BEFORE_PATH = /^.*(?:[\s("'`[]|^[^/\\@]{0,200}@(?!v?\d))/;
// "C:\Program Files\grid\": only a Windows path is taken to hold spaces
const DRIVE = /(?<![\w/])[A-Za-z]:\\/;

// "#3", "12:", "[2]", "❯", "@": a frame's number or bullet
const BULLET = /^(?:#?\d{1,4}[:.]?|\[\d{1,4}\]|[-#❯@])\s{1,12}/;
// "(side = 3)", "[0x0001]", "0x4f5b", "+0x1d", ", col 3": arguments, addresses and columns
const DETAIL =
  /\*\*|(?<!\.)\([^()]{0,600}\)|\[[^[\]]{0,200}\]|(?:\+|\b\w\w=)?\b0x[\da-f]{1,16}\b(?: - )?|, (?:col|characters) [\d-]{1,12}/g;
// "in 'Grid#place'", "in function `place'"
const QUOTED_NAME = /\bin (?:[a-z]{3,10} )?[`']([^']{1,200})'$/;
const SEPARATOR = /[\s,@"]{1,80}|(?<!\.)\(|\)(?!\.)|:(?=\s|$)|^:/;
/** The words that runtimes put around a frame's name and location. */
const CONNECTORS = new Set(
  "at on _in_ created goroutine bei en em à в 在 in from by call called Called Raised Re-raised primitive operation function File file chunk address async new".split(
    " ",
  ),
);
// "Grid.place", "grid::place", "<anonymous", "area/1": a name, and not a plain word
const CODE_NAME = /[._$#<>/\\]|:\w|[a-z][A-Z]/;
// ": error", ": ASSERT(n) failed", but not ": in function 'f'" or ": Grid.area/1"
const MESSAGE_AFTER_LOCATION = /^: (?!in |0x|[^ .]{1,200}\.\S{1,400}$)/;
// "Error 101: x": a label, which only a message has
const LABEL = /\w(?<!\bat): /;
// "at ", "from ", "#3 ": a line that starts so is a frame even without a name
const FRAME_START = /^(?:at|from|#\d{0,4}|[@❯]) /;
const LETTER = /\p{L}/u;
const MAX_NAME_LENGTH = 200;

/** The frame that `text` holds, if any. Go, Rust and Julia print the frame's name on the line `above` its location. */
export function frameOf(text: string, above = ""): Frame | null {
  return classFrameOf(text) ?? nativeFrameOf(text) ?? sourceFrameOf(text, above);
}

/** Whether the text names a source file and a line in it. */
export function hasLocation(text: string): boolean {
  return LINE_NUMBER.test(text);
}

/** The JVM and .NET name a class, which shows whose code it is better than a bare file name does. */
function classFrameOf(text: string): Frame | null {
  const dotnet = DOTNET_FRAME.exec(text);
  const [, at, type, method, source = "", line, bareSource, bareLine] = JVM_FRAME.exec(text) ?? [];
  if (type && (at || bareSource || JVM_SOURCE.test(source))) return frameAt(type, line ?? bareLine, method);
  // Crash services write JavaScript's frames in the same shape, with a location where .NET has the parameters.
  return dotnet && !hasLocation(text) ? frameAt(dotnet[1], undefined, dotnet[1]) : null;
}

function sourceFrameOf(text: string, above: string): Frame | null {
  const number = LINE_NUMBER.exec(text) ?? (text.startsWith("at ") ? LINE_AND_COLUMN.exec(text) : null);
  // Python's own frames run in the other order, and `python.ts` reads them.
  if (!number || number[0] === ".py") return null;
  const [extension, separator = "", line = "", column = ""] = number;
  const pathEnd = number.index + extension.length;
  const head = text.slice(0, pathEnd);
  const pathStart = DRIVE.exec(head)?.index ?? BEFORE_PATH.exec(head)?.[0].length ?? 0;
  const before = text.slice(0, pathStart);
  const after = text.slice(pathEnd + (separator + line + column).length);
  const ownName = nameIn(`${before} ${after}`.trim());
  if (ownName === null || (before === "" && MESSAGE_AFTER_LOCATION.test(after))) return null;
  const isSecondLine = (ownName === "" || before.startsWith("@ ")) && !LINE_NUMBER.test(above);
  const name = (isSecondLine && nameIn(above)) || ownName;
  if (name === "" && !FRAME_START.test(text) && !after.includes("+0x")) return null;
  // Dart writes the path of a package's file as "package:grid/tile.dart".
  return frameAt(head.slice(pathStart).replace("package:", ""), line, name);
}

/** The function that `text` names: empty where it names none, and null where the text is a message instead. */
function nameIn(text: string): string | null {
  const quoted = QUOTED_NAME.exec(text);
  const plain = text.slice(0, quoted?.index).replace(BULLET, "").replace(DETAIL, "").replace(DETAIL, "");
  if (LABEL.test(plain)) return null;
  const words = plain.split(SEPARATOR).filter((word) => LETTER.test(word));
  const names = words.filter((word) => !CONNECTORS.has(word));
  const plainWords = names.filter((word) => !CODE_NAME.test(word));
  if (plainWords.length > (FRAME_START.test(text) ? 3 : 1) || names.length > 4) return null;
  return (quoted?.[1] ?? names[0] ?? "").slice(0, MAX_NAME_LENGTH);
}
