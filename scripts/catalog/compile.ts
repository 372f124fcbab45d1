// Validates signatures/ and writes it to .generated/ as modules that load without parsing YAML or compiling a pattern.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { outlinePatterns } from "../../src/catalog/search/pattern.js";
import { escapeForJson } from "../../src/terminal/printable.js";
import { readGrades, recordsOf } from "./grades.js";
import { listBuiltinFiles, readBuiltins } from "./read-builtins.js";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const OUTPUT = join(ROOT, ".generated");
/** Holds a hash of the inputs from which the output was last compiled. */
const INPUT_HASH_FILE = join(OUTPUT, "input-hash");
/** The code whose changes can change the output. */
const COMPILER_FOLDERS = ["scripts/catalog", "src/catalog", "src/input"];

// é or 错. Node holds a file of ASCII in half the memory, and reads it faster.
const BEYOND_ASCII = /[\u0080-\uffff]/g;

/** Does nothing while its inputs are unchanged. It is the default export because Vitest's `globalSetup` calls that. */
export default function compileCatalog(): void {
  const files = listBuiltinFiles(join(ROOT, "signatures"));
  const grades = readGrades();
  const compiler = COMPILER_FOLDERS.flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" })
      .filter((name) => name.endsWith("ts"))
      .map((name) => readFileSync(join(ROOT, folder, name), "utf8")),
  );
  const inputHash = createHash("sha256")
    .update(JSON.stringify([files, grades, compiler, readFileSync(join(ROOT, "package-lock.json"), "utf8")]))
    .digest("hex");
  if (existsSync(INPUT_HASH_FILE) && readFileSync(INPUT_HASH_FILE, "utf8") === inputHash) return;

  const { signatures, tables } = readBuiltins(files);
  const entries = signatures.map(({ signature }) => ({
    signature: { ...signature, examples: undefined },
    outlines: outlinePatterns(signature),
  }));
  const sources = Object.fromEntries(signatures.map(({ signature, source }) => [signature.id, source]));
  const records = recordsOf(
    signatures.map(({ signature }) => signature),
    grades,
  );
  mkdirSync(OUTPUT, { recursive: true });
  writeModule("catalog.js", exportOf("entries", entries) + exportOf("tables", tables) + exportOf("records", records));
  writeModule("catalog-sources.js", exportOf("sources", sources));
  writeFileSync(INPUT_HASH_FILE, inputHash);
}

/**
 * Node parses JSON faster than an object literal. Each item gets its own line, which keeps the diffs of dist/
 * small.
 */
function exportOf(name: string, value: object): string {
  const [open, close] = Array.isArray(value) ? "[]" : "{}";
  const items = Object.entries(value).map(
    ([key, item]) => `${Array.isArray(value) ? "" : `${JSON.stringify(key)}:`}${JSON.stringify(item)}`,
  );
  const json = `${open}\n${items.join(",\n")}\n${close}`;
  const escaped = json
    .replace(BEYOND_ASCII, escapeForJson)
    .replaceAll("\\", "\\\\")
    .replaceAll("`", "\\`")
    .replaceAll("${", "\\${");
  return `export const ${name} = /* @__PURE__ */ JSON.parse(\`${escaped}\`);\n`;
}

/** Replaces the file by a rename, because a running test may be reading it. */
function writeModule(name: string, code: string): void {
  const temporary = join(OUTPUT, `${name}.${process.pid}`);
  writeFileSync(temporary, code);
  renameSync(temporary, join(OUTPUT, name));
}
