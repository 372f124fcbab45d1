import { type Format, following } from "../format.js";
import { frameAt } from "../frames/frame.js";
import { readStack } from "../frames/stack.js";

// "app.rb:12:in 'Grid#place': no such tile (KeyError)", "from app.rb:3:in `<main>'"
const RUBY_PLACE = /^(?:\d{1,3}: )?(from |# )?(\S{1,400}):(\d{1,7}):in [`']([^']{1,200})'(: )?/;
// "(KeyError)", "(Grid::Sealed)"
const RUBY_CLASS = / \(([A-Z][\w:]{1,120})\)$/;

export const ruby: Format = {
  name: "ruby",
  read(lines, at, root) {
    const place = root.text.includes(":in ") ? RUBY_PLACE.exec(root.text) : null;
    if (!place?.[5] || root.text.startsWith("warning:", place[0].length)) return null;
    const named = RUBY_CLASS.exec(root.text);
    const exception = { type: named?.[1] ?? "RuntimeError", message: root.text.slice(place[0].length, named?.index) };
    const { frames, claimed } = readStack(lines, at, 4);
    frames.push(frameAt(place[2], place[3], place[4]));
    // Ruby prints an exception's cause straight after its frames.
    const link = lines[at - 1]?.text.startsWith("from ") && frames.length > 1 ? "cause-of" : undefined;
    return { root, grade: "cause", exception, frames, whole: frames.length > 1, claimed, link };
  },
};

// PHP Fatal error:  Uncaught TypeError: no such tile in /app/Grid.php:12
const PHP_ERROR = /(?:^|PHP )(?:Fatal|Parse) error: {1,2}(?:Uncaught (?:exception ')?([\w\\]{1,200})'?:? )?/;
// " in /app/Grid.php:12", " in /app/Grid.php on line 12"
const PHP_PLACE = / in (\S{1,400}\.php)(?::| on line )(\d{1,7})/;

export const php: Format = {
  name: "php",
  keywords: /rror/,
  read(lines, at, root) {
    const error = PHP_ERROR.exec(root.text);
    const place = error && PHP_PLACE.exec(root.text);
    if (!error || !place) return null;
    const exception = {
      type: error[1] ?? "Error",
      message: root.text.slice(error.index + error[0].length, place.index),
    };
    const { frames, claimed } = readStack(lines, at, 3);
    const whole = frames.length > 0;
    return {
      root,
      grade: "cause",
      exception,
      frames: [...frames, frameAt(place[1], place[2], undefined)],
      whole,
      claimed,
    };
  },
};

// "Error in library(grid) : there is no package", and with the message on the next line
const R_ERROR = /^Error in (?:[\w.:$`]{1,100}\(.{0,400}|[^ ]{1,100} .{0,100}) :(?: |$)|^Error in `[^`]{1,100}`:$/;

export const r: Format = {
  name: "r",
  read(_lines, _at, root) {
    const error = R_ERROR.exec(root.text);
    return error && { root, grade: "cause", exception: { type: "Error", message: root.text.slice(error[0].length) } };
  },
};

// File "lib/grid.ml", line 3, characters 4-7:
const OCAML_PLACE = /^File "([^"]{1,400})", lines? (\d{1,7})(?:-\d{1,7})?(?:, characters \d{1,5}-\d{1,5})?:$/;
// "Error: Unbound value x", "Error (warning 32 [unused-value-declaration]): x", "Warning 26 [unused-var]: x"
const OCAML_MESSAGE = /^(?:(Error)(?: \([^()]{1,80}\))?|Warning \d{1,3}(?: \[[\w-]{1,60}\])?|Alert \w{1,40}):/;
// Fatal error: exception Failure("no such tile")
const OCAML_EXCEPTION = /^Fatal error: exception ([\w.]{1,200})/;
/** The compiler quotes the source between the place and the message. */
const MAX_QUOTED_LINES = 14;

export const ocaml: Format = {
  name: "ocaml",
  read(lines, at, first) {
    const raised = OCAML_EXCEPTION.exec(first.text);
    if (raised) {
      const exception = { type: raised[1] ?? "", message: first.text.slice(raised[0].length) };
      const { frames, claimed } = readStack(lines, at, 0);
      return { root: first, grade: "cause", exception, frames, whole: frames.length > 0, claimed };
    }
    const place = OCAML_PLACE.exec(first.text);
    if (!place) return null;
    const below = following(lines, at, MAX_QUOTED_LINES);
    const end = below.findIndex(({ text }) => OCAML_MESSAGE.test(text));
    const root = below[end];
    if (!root) return null;
    const grade = root.text.startsWith("Error") ? "cause" : "warning";
    return { root, first, grade, frames: [frameAt(place[1], place[2], undefined)], claimed: below.slice(0, end) };
  },
};
