// The names by which a program can depend on a built copy of this project.
import { execFile } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { gzipSync } from "node:zlib";
import { parse } from "yaml";
import { LATER_ROWS, OPENING_ROWS } from "./reports.js";

/** The folder that holds what one release wrote and accepted. */
export const fixturesOf = (release) => fileURLToPath(new URL(release, import.meta.url));
export const LATEST = "6c1260f";
export const FIXTURES = fixturesOf("1.0.0");
export const REPOSITORY = join(FIXTURES, "repository");
export const CONFIG = ".github/traceback-triage.yml";

const SIGNATURE_COMMANDS = ["list", "show", "test", "new", "learn"].map((one) => `signatures ${one}`);
const COMMANDS = ["", "diagnose", "scan", "init", ...SIGNATURE_COMMANDS];
//   -o, --output <FILE>  write a new file
const OPTION_LINE = /^ {2}(?:(-\w), )?(--[\w-]+)( <)?/gm;

/** The fixture repository's files, by path. */
export function repositoryFiles(release = "1.0.0") {
  const root = join(fixturesOf(release), "repository");
  const folder = ".github/traceback-triage";
  const paths = [CONFIG, ...readdirSync(join(root, folder)).map((name) => `${folder}/${name}`)];
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(root, path), "utf8")]));
}

/** Rejects unless the command exits with 0. */
export async function cli(root, args, { input = "", cwd = REPOSITORY, env = {} } = {}) {
  const running = promisify(execFile)(process.execPath, [join(root, "dist/cli.js"), ...args], { cwd, env });
  running.child.stdin.on("error", () => {}).end(input);
  return (await running).stdout;
}

export function scan(root, rows, ...args) {
  return cli(root, ["scan", "--input", "-", ...args], { input: rows.map((row) => JSON.stringify(row)).join("\n") });
}

export function parseLines(jsonl) {
  return jsonl
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** Such as `findings[].rootCause.line: number`. A null shows only that the field is there. */
export function fieldsOf(value, path = "") {
  if (value === null) return [path];
  if (Array.isArray(value)) return [path, ...value.flatMap((item) => fieldsOf(item, `${path}[]`))];
  if (typeof value !== "object") return [path, `${path}: ${typeof value}`];
  const name = (key) => (path === "facts.packages" ? "*" : key);
  return [path, ...Object.entries(value).flatMap(([key, item]) => fieldsOf(item, path ? `${path}.${name(key)}` : key))];
}

export async function readSurface(root) {
  const manifest = parse(readFileSync(join(root, "action.yml"), "utf8"));
  const { bin, exports } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const listed = JSON.parse(await cli(root, ["signatures", "list", "--format", "json"], { cwd: FIXTURES }));
  const rows = [...OPENING_ROWS, ...LATER_ROWS];
  const results = parseLines(await scan(root, rows, "--config", CONFIG, "--format", "jsonl"));
  // Without its last bytes, so that something is left unread.
  const input = gzipSync(rows[0].body).subarray(0, -4);
  const diagnosis = await cli(root, ["diagnose", "--config", CONFIG, "--format", "json"], { input });
  const flags = [];
  for (const command of COMMANDS) {
    const help = await cli(root, [...command.split(" ").filter(Boolean), "--help"]);
    for (const [, short, long, value] of help.matchAll(OPTION_LINE)) {
      flags.push(...[short, long].filter(Boolean).map((flag) => `${command} ${flag}${value ? " VALUE" : ""}`.trim()));
    }
  }
  const distinct = (names) => [...new Set(names)].filter(Boolean).sort();
  return {
    inputs: Object.entries(manifest.inputs).map(([name, input]) => `${name}=${input.default ?? ""}`),
    outputs: Object.keys(manifest.outputs),
    entryPoints: [...Object.keys(bin), ...Object.keys(exports)],
    exports: Object.keys(await import(pathToFileURL(join(root, exports["."].default)).href)),
    flags,
    diagnoseFields: distinct(fieldsOf(JSON.parse(diagnosis))),
    scanFields: distinct(results.flatMap((result) => fieldsOf(result))),
    csvColumns: (await scan(root, [rows[0]], "--format", "csv"))
      .split("\r\n")[0]
      .split(",")
      .map((name, index) => `${index + 1} ${name.trim()}`),
    signatureFields: distinct(listed.flatMap((signature) => fieldsOf(signature))),
    signatures: listed.map(({ id }) => id),
  };
}
