import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { locateFlaw, readSignature, type SignatureFile } from "../../src/catalog/files/read.js";
import { isFault } from "../../src/catalog/parts.js";
import { type Signature, tableSchema } from "../../src/catalog/schema.js";
import type { Tables } from "../../src/catalog/text/table.js";
import { findCuts } from "../../src/input/cuts.js";
import { InputError } from "../../src/input/error.js";
import { readYaml } from "../../src/input/yaml.js";
import { riskFlaws } from "./lint-risks.js";

export interface Builtins {
  readonly signatures: readonly { readonly signature: Signature; readonly source: string }[];
  readonly tables: Tables;
}

/** Every YAML file under a checkout's signatures/ folder, sorted, and the same whatever line ends git checked out. */
export function listBuiltinFiles(folder: string): SignatureFile[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".yml") || name.endsWith(".yaml"))
    .map((name) => name.replaceAll("\\", "/"))
    .sort()
    .map((name) => ({
      path: `signatures/${name}`,
      text: readFileSync(join(folder, name), "utf8").replaceAll("\r\n", "\n"),
    }));
}

export function isTableFile({ path }: SignatureFile): boolean {
  return path.startsWith("signatures/tables/");
}

/** Throws one error that lists every broken file. */
export function readBuiltins(files: readonly SignatureFile[]): Builtins {
  const problems: string[] = [];
  function readEach<Value>(some: readonly SignatureFile[], read: (file: SignatureFile) => Value): Value[] {
    return some.flatMap((file) => {
      try {
        problems.push(...findCuts(file.text, file.path).map(({ message }) => message));
        return [read(file)];
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        problems.push(error.message);
        return [];
      }
    });
  }

  const tables = Object.fromEntries(
    readEach(files.filter(isTableFile), ({ path, text }) => [
      basename(path, ".yml"),
      readYaml(text, path, tableSchema).entries,
    ]),
  );
  const signatures = readEach(
    files.filter((file) => !isTableFile(file)),
    (file) => ({ signature: readBuiltin(file, tables), source: file.text }),
  );
  if (problems.length > 0) throw new Error(`The built-in catalogue is broken:\n${problems.join("\n")}`);
  return { signatures, tables };
}

function readBuiltin(file: SignatureFile, tables: Tables): Signature {
  const signature = readSignature(file, tables);
  if (file.path !== `signatures/${signature.id}.yml` || !signature.id.includes("/")) {
    throw locateFlaw(file, { path: ["id"], reason: "the id PACK/NAME belongs in signatures/PACK/NAME.yml" });
  }
  if (!signature.examples?.match.length || !signature.examples.miss.length) {
    throw locateFlaw(file, { path: ["examples"], reason: "a built-in needs a match example and a miss example" });
  }
  const [risk] = isFault(signature) ? riskFlaws(signature) : [];
  if (risk) throw locateFlaw(file, risk);
  return signature;
}
