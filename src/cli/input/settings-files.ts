import { readdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { SignatureFile } from "../../catalog/files/read.js";
import { InputError } from "../../input/error.js";
import { errorCode, fileError } from "../../terminal/errors.js";
import { readLogFile } from "./log-file.js";

export interface SettingsFiles {
  readonly config?: SignatureFile;
  readonly signatures?: SignatureFile[];
}

// disk-full.yml
const YAML_FILE = /\.ya?ml$/i;

/** A config file and the signatures in the `traceback-triage` folder beside it, as in a repository's `.github`. */
export async function readSettingsFiles(configPath: string | undefined): Promise<SettingsFiles> {
  if (configPath === undefined) return {};
  return {
    config: await readWhole(configPath),
    signatures: await readSignatureFiles(join(dirname(configPath), "traceback-triage")),
  };
}

/** The YAML files of a folder; none if there is no such folder. */
export async function readSignatureFiles(folder: string): Promise<SignatureFile[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch((error: unknown) => {
    if (errorCode(error) === "ENOENT" || errorCode(error) === "ENOTDIR") return [];
    throw fileError("read", folder, error);
  });
  const names = entries.filter((entry) => !entry.isDirectory() && YAML_FILE.test(entry.name)).map(({ name }) => name);
  const files: SignatureFile[] = [];
  for (const name of names.sort()) files.push(await readWhole(join(folder, name)));
  return files;
}

/** Reads a text file, and refuses one that is too large to read to its end. */
export async function readWhole(path: string): Promise<SignatureFile> {
  const { text, unread } = await readLogFile(path);
  if (unread) throw new InputError(path, null, unread);
  return { path, text };
}
