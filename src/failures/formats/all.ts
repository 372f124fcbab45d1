import type { Format } from "../format.js";
import { buildTool, cmake, compiler, linker } from "./build.js";
import { exception } from "./exception.js";
import { go } from "./go.js";
import { ocaml, php, r, ruby } from "./languages.js";
import { assertion, backtrace, device, loader, signal, terminate } from "./native.js";
import { plainLine } from "./plain-line.js";
import { pytest } from "./pytest.js";
import { faulthandler, python } from "./python.js";
import { rust } from "./rust.js";
import { stack } from "./stack.js";
import { failedTest } from "./tests.js";

/** To read a new format, write its parser and list it here. The first parser that accepts a line reads it. */
export const FORMATS: readonly Format[] = [
  faulthandler,
  ocaml,
  python,
  pytest,
  ruby,
  php,
  r,
  failedTest,
  exception,
  terminate,
  go,
  rust,
  cmake,
  compiler,
  linker,
  loader,
  assertion,
  device,
  signal,
  backtrace,
  buildTool,
  stack,
  plainLine,
];

const keywords = new Set(FORMATS.flatMap((format) => format.keywords?.source.split("|") ?? []));

/** Matches a line that has a keyword of any format. */
export const ANY_KEYWORD = new RegExp([...keywords].join("|"));
