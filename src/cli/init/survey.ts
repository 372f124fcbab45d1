import { existsSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { ZodError } from "zod";
import { normaliseName } from "../../diagnose/ownership/project.js";
import { decodeText } from "../../input/decode.js";
import { messageOf } from "../../terminal/errors.js";
import { type OwnNames, readerFor } from "./manifests.js";

export interface Survey {
  readonly packages: readonly string[];
  readonly libraries: readonly string[];
  /** Manifests that could not be read, and names that were left out. */
  readonly warnings: readonly string[];
}

// Reaches packages/name/package.json and engine/src/CMakeLists.txt.
const DEPTH = 2;
const MAX_NAMES = 100;

// third_party, node_modules, examples: code that is not the project's own, or that its users do not run
const FOREIGN_FOLDER =
  /^(?:\..*|node_modules|vendor(?:ed)?|(?:third|3rd)[-_]?party|extern(?:als?)?|deps|build|dist|target|v?env|(?:test|example|sample|demo|doc|fixture|template|benchmark)s?|bench|website)$/i;
// @scope/name or github.com/owner/name
const PLAUSIBLE_NAME = /^[\w@][\w@./~+-]{0,199}$/;
// Names that many projects use, and so would claim other people's frames
const COMMON_NAME = /^(?:lib)?(?:app|cli|client|common|core|main|root|server|src|tests?|tools|utils?|web)$/i;

/** The project's own names, from the manifests at its root and just below. */
export async function surveyProject(root: string): Promise<Survey> {
  const found: OwnNames[] = [];
  const warnings: string[] = [];
  let folders = [""];
  for (let depth = 0; depth <= DEPTH; depth++) {
    const below: string[] = [];
    for (const folder of folders) {
      const entries = await readdir(join(root, folder), { withFileTypes: true }).catch(() => []);
      for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
        const path = join(folder, entry.name);
        // A folder with its own .git is a submodule.
        if (entry.isDirectory() && !FOREIGN_FOLDER.test(entry.name) && !existsSync(join(root, path, ".git"))) {
          below.push(path);
        }
        const read = entry.isFile() ? readerFor(entry.name) : undefined;
        try {
          if (read) found.push(read(decodeText(await readFile(join(root, path)))));
        } catch (error) {
          warnings.push(
            `${path} was skipped: ${error instanceof ZodError ? "a name in it is not text" : messageOf(error).split("\n", 1)[0]}`,
          );
        }
      }
    }
    folders = below;
  }
  const names = (kind: keyof OwnNames): string[] => {
    const all = distinctNames(found.flatMap((own) => own[kind] ?? []));
    if (all.length > MAX_NAMES) warnings.push(`only the first ${MAX_NAMES} of ${all.length} ${kind} are listed`);
    return all.slice(0, MAX_NAMES);
  };
  return { packages: names("packages"), libraries: names("libraries"), warnings };
}

function distinctNames(names: readonly (string | undefined)[]): string[] {
  const bySpelling = new Map<string, string>();
  for (const name of names) {
    if (name === undefined || !PLAUSIBLE_NAME.test(name) || COMMON_NAME.test(name)) continue;
    if (!bySpelling.has(normaliseName(name))) bySpelling.set(normaliseName(name), name);
  }
  return [...bySpelling.values()];
}
