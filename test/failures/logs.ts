import { readFileSync } from "node:fs";

// "=== Dart", then "root: ...", perhaps "frame: FILE:LINE" for the innermost frame, and the log itself
const ENTRY = /^(.*)\nroot: (.*)\n(?:frame: (.*)\n)?([\s\S]*)\n$/;

/** The logs in one file of `logs/`, each with the answer that it must give. */
export function logsIn(file) {
  const text = readFileSync(new URL(`logs/${file}`, import.meta.url), "utf8");
  return text
    .split(/^=== /m)
    .slice(1)
    .map((entry) => {
      const [, name, root, frame, log] = ENTRY.exec(entry);
      return { name, root, frame, log };
    });
}
