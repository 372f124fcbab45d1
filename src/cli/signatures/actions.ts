// What each `signatures` command reads and prints.
import { existsSync } from "node:fs";
import { mkdir, readdir, stat, writeFile } from "node:fs/promises";
import { dirname, join, relative, resolve } from "node:path";
import { type DraftOptions, draftSignature } from "../../authoring/draft.js";
import { fileOf, type Library, openLibrary } from "../../authoring/library.js";
import { formatListings, listSignatures } from "../../authoring/list.js";
import { type TestReport, testBuiltins, testOwnSignatures } from "../../authoring/test.js";
import type { SignatureFile } from "../../catalog/files/read.js";
import { nearest } from "../../input/nearest.js";
import { safeLogText } from "../../log/safe-line.js";
import { CommandError, fileError } from "../../terminal/errors.js";
import { standardOutput } from "../../terminal/output.js";
import { counted, EXIT, type Terminal, tell } from "../../terminal/terminal.js";
import { repositoryRoot } from "../checkout.js";
import { readLogFile } from "../input/log-file.js";
import { readSignatureFiles, readWhole } from "../input/settings-files.js";

const OWN_FOLDER = ".github/traceback-triage";

/** The folder of a repository's own signatures: under the current folder if it is there, or else under the git root. */
export function ownFolder(): string {
  return existsSync(OWN_FOLDER) ? OWN_FOLDER : relative(".", join(repositoryRoot(resolve()), OWN_FOLDER));
}

interface FolderOption {
  readonly dir?: string;
}

export async function list(
  terminal: Terminal,
  filter: string | undefined,
  options: FolderOption & { readonly format: string },
): Promise<void> {
  const listings = listSignatures(await readLibrary(terminal, options), filter);
  if (listings.length === 0) tell(terminal, `No signature has "${filter ?? ""}" in its id or title.`);
  const text = options.format === "json" ? `${JSON.stringify(listings, null, 2)}\n` : formatListings(listings);
  await standardOutput(terminal).write(text);
}

export async function show(terminal: Terminal, id: string, options: FolderOption): Promise<void> {
  const library = await readLibrary(terminal, options);
  const file = fileOf(library, id);
  const running = library.catalog.signatures.map((signature) => signature.id);
  if (!file) throw new CommandError(`there is no signature "${id}"; did you mean ${nearest(id, running)}?`);
  if (!running.includes(id)) tell(terminal, `This repository disables ${id}.`);
  await standardOutput(terminal).write(file.text);
}

export async function test(terminal: Terminal, path: string | undefined, options: { builtin?: true }): Promise<void> {
  if (path !== undefined && options.builtin) throw new CommandError("give either a folder or --builtin");
  const files = options.builtin ? [] : await readOwnFiles(path);
  if (path !== undefined && files.length === 0) throw new CommandError(`${path} holds no .yml or .yaml file`);
  if (files.length === 0 && !options.builtin)
    tell(terminal, `${OWN_FOLDER} holds no signatures; testing the built-in ones.`);
  await printReport(terminal, files.length > 0 ? testOwnSignatures(files) : testBuiltins());
}

export async function printReport(terminal: Terminal, report: TestReport): Promise<void> {
  const { signatures, examples, failures, warnings = [], notes } = report;
  const passed = signatures > 0 ? "all passed" : "nothing to test";
  const outcome = failures.length > 0 ? counted(failures.length, "failure") : passed;
  const lines = [
    ...failures.map((failure) => `FAIL ${failure}`),
    ...warnings.map((warning) => `warning: ${warning}`),
    ...notes.map((note) => `note ${note}`),
    `${counted(signatures, "signature")}, ${counted(examples, "example")}: ${outcome}`,
  ];
  if (failures.length > 0) terminal.exitCode = EXIT.failed;
  await standardOutput(terminal).write(`${safeLogText(lines.join("\n"))}\n`);
}

export async function create(
  terminal: Terminal,
  options: DraftOptions & { readonly from: string; readonly output?: string },
): Promise<void> {
  const { from, output } = options;
  if (from.startsWith("https://")) {
    throw new CommandError(
      `--from takes a file or "-". For an issue, pipe in: gh issue view URL --json body --jq .body`,
    );
  }
  const log = await readLogFile(from, () => terminal.stdin);
  if (log.unread) tell(terminal, `${from}: ${log.unread}`);
  const draft = draftSignature(log.text, options);
  if (output === undefined) await standardOutput(terminal).write(draft.text);
  else await writeNewFile(output, draft.text);
  const place = output ? `Wrote ${output}.` : `Save it in ${OWN_FOLDER}/.`;
  tell(terminal, [...draft.notes, `${place} Test it with: traceback-triage signatures test`].join("\n"));
}

export async function writeNewFile(path: string, text: string): Promise<void> {
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, text, { flag: "wx" });
  } catch (error) {
    throw fileError("write", path, error);
  }
}

async function readLibrary(terminal: Terminal, { dir }: FolderOption): Promise<Library> {
  const library = openLibrary(await readOwnFiles(dir));
  for (const problem of library.problems) tell(terminal, problem.message);
  for (const warning of library.warnings) tell(terminal, `warning: ${warning.message}`);
  return library;
}

/** A path that the user names must exist, and may be one file or a folder of packs. */
async function readOwnFiles(path: string | undefined): Promise<SignatureFile[]> {
  if (path === undefined) return readSignatureFiles(ownFolder());
  const entry = await stat(path).catch((error: unknown) => {
    throw fileError("read", path, error);
  });
  if (!entry.isDirectory()) return [await readWhole(path)];
  const files = await readSignatureFiles(path);
  if (files.length > 0) return files;
  const packs = (await readdir(path)).filter((name) => name !== "tables").sort();
  return (await Promise.all(packs.map((pack) => readSignatureFiles(join(path, pack))))).flat();
}
