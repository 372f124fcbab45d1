import { InputError } from "../../input/error.js";
import { readYaml, yamlLine } from "../../input/yaml.js";
import { type Signature, signatureSchema } from "../schema.js";
import type { Tables } from "../text/table.js";
import { type Flaw, findFlaw } from "./lint.js";

export interface SignatureFile {
  readonly path: string;
  readonly text: string;
}

/** A signature that is safe to put in a catalogue with these tables. Throws an InputError. */
export function readSignature(file: SignatureFile, tables: Tables): Signature {
  return vetSignature(readYaml(file.text, file.path, signatureSchema), file, tables);
}

/** The checks of `readSignature` that follow the schema's. They compile its patterns. */
export function vetSignature(signature: Signature, file: SignatureFile, tables: Tables): Signature {
  const flaw = findFlaw(signature, tables);
  if (flaw) throw locateFlaw(file, flaw);
  return signature;
}

export function locateFlaw(file: SignatureFile, { path, reason }: Flaw): InputError {
  const field = path.filter((step) => typeof step === "string").join(".");
  return new InputError(file.path, yamlLine(file.text, path), `${field}: ${reason}`);
}
