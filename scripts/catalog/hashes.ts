// Prints the advice hash of each signature under a folder, as JSON by id, for use in signatures/grades.jsonl:
//   npx tsx scripts/catalog/hashes.ts [FOLDER]
import { isFault } from "../../src/catalog/parts.js";
import { signatureSchema } from "../../src/catalog/schema.js";
import { readYaml } from "../../src/input/yaml.js";
import { adviceHash } from "./grades.js";
import { isTableFile, listBuiltinFiles } from "./read-builtins.js";

// The files are not linted, so that the signatures of an earlier release can be hashed too.
const hashes = listBuiltinFiles(process.argv[2] ?? "signatures")
  .filter((file) => !isTableFile(file))
  .map(({ text, path }) => readYaml(text, path, signatureSchema))
  .filter(isFault)
  .map((signature) => [signature.id, adviceHash(signature)]);
console.log(JSON.stringify(Object.fromEntries(hashes), null, 2));
