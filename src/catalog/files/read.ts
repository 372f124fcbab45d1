import { InputError } from "../../input/error.js";
import { readYaml, yamlLine } from "../../input/yaml.js";
import { type Signature, signatureSchema } from "../schema.js";
import type { Tables } from "../text/table.js";
import { type Flaw, findFlaw } from "./lint.js";

export interface SignatureFile {
  readonly path: string;
  readonly text: string;
}

/** Parses and lints a signature file. Throws an InputError that names the line at fault. */
export function readSignature(file: SignatureFile, tables: Tables): Signature {
  return lintSignature(readYaml(file.text, file.path, signatureSchema), file, tables);
}

/** Returns a parsed signature if it has no flaw, and otherwise throws an InputError. This compiles its patterns. */
export function lintSignature(signature: Signature, file: SignatureFile, tables: Tables): Signature {
  const flaw = findFlaw(signature, tables);
  if (flaw) throw locateFlaw(file, flaw);
  return signature;
}

export function locateFlaw(file: SignatureFile, { path, reason }: Flaw): InputError {
  const field = path.filter((step) => typeof step === "string").join(".");
  return new InputError(file.path, yamlLine(file.text, path), `${field}: ${reason}`);
}
