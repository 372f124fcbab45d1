import type { Line } from "../../log/line.js";
import { normaliseName } from "../ownership/project.js";

const MAX_ROW_LENGTH = 160;
const MAX_PACKAGES = 1000;

// "==2", " 1.26": every row that the patterns below match has this, and most lines of a log do not
const VERSION_START = /==\d|[ \t:v]\d{1,4}\.\d/i;
// [pip3] numpy==2.2.6
const FROZEN = /^(?:\[pip3?\] )?([a-z][\w.-]{0,60})==(\d[\w.+!]{0,50})$/i;
// [conda] torch      2.4.0      pypi_0    pypi
const LISTED = /^(?:\[conda\] )?([a-z][\w.-]{0,60})[ \t]{1,60}(\d{1,4}\.\d[\w.+]{0,50})(?:$|[ \t]{2})/i;
// vLLM Version : 0.6.1.post2@9ba0817
const VERSION_FIELD = /^(?:[-*] )?`?([a-z][\w.-]{0,40})`? version[ \t]{0,40}:[ \t]{0,4}v?(\d{1,4}\.\d[\w.+]{0,50})/i;
// sgl_kernel: 0.1.4, or envinfo's `react: ^18.0.0 => 18.2.0`
const DUMPED = /^(@?[a-z][\w./-]{0,60}): (?:\S{1,30} => )?(\d{1,4}\.\d{1,4}\.\d[\w.+]{0,50})$/i;

function readRow({ text, zone }: Line): RegExpExecArray | null {
  if (text.length > MAX_ROW_LENGTH) return null;
  // A pin in a script or a requirements file does not show what is installed.
  if (zone === "code" || !VERSION_START.test(text)) return null;
  return FROZEN.exec(text) ?? LISTED.exec(text) ?? VERSION_FIELD.exec(text) ?? DUMPED.exec(text);
}

/** Installed versions from `pip list`, `pip freeze`, `conda list` and the package sections of dumps. A package with two versions is left out. */
export function readPackages(lines: readonly Line[]): Map<string, string> {
  const packages = new Map<string, string>();
  const disputed = new Set<string>();
  for (const line of lines) {
    const row = readRow(line);
    if (row === null) continue;
    const [, name = "", version = ""] = row;
    const key = normaliseName(name);
    const earlier = packages.get(key) ?? version;
    packages.set(key, earlier);
    // One tool prints 2.4.0 where another prints 2.4.0+cu121.
    if (!earlier.startsWith(version) && !version.startsWith(earlier)) disputed.add(key);
    if (packages.size === MAX_PACKAGES) break;
  }
  for (const name of disputed) packages.delete(name);
  return packages;
}
