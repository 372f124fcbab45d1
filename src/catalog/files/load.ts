import * as z from "zod";
import { tables } from "#catalog";
import { findCuts } from "../../input/cuts.js";
import { InputError } from "../../input/error.js";
import { MAX_YAML_CHARACTERS, readYaml } from "../../input/yaml.js";
import { totalSize } from "../parts.js";
import { disablingSchema, type Signature, signatureSchema } from "../schema.js";
import { MAX_SIGNATURE_SIZE } from "./lint.js";
import { lintSignature, locateFlaw, type SignatureFile } from "./read.js";

export interface LoadedSignatures {
  readonly add: Signature[];
  readonly disable: string[];
  /** The file of each added signature, by id. */
  readonly files: Map<string, SignatureFile>;
  /** One for each file that was skipped. */
  readonly problems: InputError[];
  /** Likely mistakes, such as text that YAML cut short at a `#`. Their files are loaded all the same. */
  readonly warnings: InputError[];
}

export const MAX_OWN_SIGNATURES = 500;
/** The limit on the summed length of a repository's signature files. */
const MAX_OWN_CHARACTERS = 1024 * 1024;
/** The limit on the summed size of its patterns. The three limits bound what loading can cost a shared server. */
const MAX_OWN_SIZE = 100_000;

const anyMapping = z.record(z.string(), z.unknown());

/** Reads a repository's own signature files. A broken one is reported and skipped; the rest still run. */
export function loadSignatures(files: readonly SignatureFile[]): LoadedSignatures {
  const loaded: LoadedSignatures = { add: [], disable: [], files: new Map(), problems: [], warnings: [] };
  let characters = 0;
  let size = 0;

  const load = (file: SignatureFile, position: number): void => {
    const refuse = (reason: string): InputError => new InputError(file.path, null, `skipped: ${reason}`);
    if (position >= MAX_OWN_SIGNATURES) throw refuse(`a repository may have ${MAX_OWN_SIGNATURES} signature files`);
    if (file.text.length <= MAX_YAML_CHARACTERS) characters += file.text.length;
    if (characters > MAX_OWN_CHARACTERS)
      throw refuse(`signature files may hold ${MAX_OWN_CHARACTERS} characters in all`);
    loaded.warnings.push(...findCuts(file.text, file.path));
    const keys = Object.keys(readYaml(file.text, file.path, anyMapping));
    if (keys.length === 0) return;
    if (keys.includes("disable")) {
      loaded.disable.push(...readYaml(file.text, file.path, disablingSchema).disable);
      return;
    }
    const signature = readYaml(file.text, file.path, signatureSchema);
    // lintSignature refuses an oversized signature before compiling it, so it does not count towards the total.
    const ownSize = totalSize(signature);
    if (ownSize <= MAX_SIGNATURE_SIZE) size += ownSize;
    if (size > MAX_OWN_SIZE) throw refuse(`a repository's patterns may have a size of ${MAX_OWN_SIZE} in all`);
    const earlierFile = loaded.files.get(signature.id)?.path;
    if (earlierFile) throw locateFlaw(file, { path: ["id"], reason: `${earlierFile} has this id already` });
    loaded.add.push(lintSignature(signature, file, tables));
    loaded.files.set(signature.id, file);
  };

  for (const [position, file] of files.toSorted((a, b) => (a.path < b.path ? -1 : 1)).entries()) {
    try {
      load(file, position);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      loaded.problems.push(error);
    }
  }
  return loaded;
}
