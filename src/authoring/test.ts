import { builtinCatalog } from "../catalog/builtin.js";
import type { SignatureFile } from "../catalog/files/read.js";
import { isFault, packOf } from "../catalog/parts.js";
import { type Signature, signatureSchema } from "../catalog/schema.js";
import { readYaml, yamlLine } from "../input/yaml.js";
import { explainersOf, testExamples } from "./examples.js";
import { type Library, openLibrary } from "./library.js";

export interface TestReport {
  readonly signatures: number;
  readonly examples: number;
  /** Each is `file:line: cause`. */
  readonly failures: readonly string[];
  /** Likely mistakes in the YAML, in the same form. They do not fail the test. */
  readonly warnings?: readonly string[];
  /** Things that the author may have intended, such as a signature that also wins on a built-in's examples. */
  readonly notes: readonly string[];
}

const MAX_NAMED_IDS = 5;

/** Tests a repository's files against each other and against the built-ins. */
export function testOwnSignatures(files: readonly SignatureFile[]): TestReport {
  // An unchanged copy of a built-in is tested as that built-in. As an override it would win every tie and hide clashes.
  const builtins = new Map([...openLibrary([]).builtinFiles].map(([id, { text }]) => [text, id]));
  const copies = files.filter(({ text }) => builtins.has(text));
  const library = openLibrary(files.filter((file) => !copies.includes(file)));
  const report = testFiles([...library.ownFiles.values(), ...copies], library);
  return {
    ...report,
    failures: [...library.problems.map(({ message }) => message), ...report.failures],
    warnings: library.warnings.map(({ message }) => message),
    notes: [...report.notes, ...unknownDisabled(library), ...takeovers(library)],
  };
}

/** Tests the built-ins whose id starts with one of the prefixes; with no prefix, all of them. */
export function testBuiltins(prefixes: readonly string[] = []): TestReport {
  const library = openLibrary([]);
  const chosen = [...library.builtinFiles].filter(
    ([id]) => prefixes.length === 0 || prefixes.some((prefix) => id.startsWith(prefix)),
  );
  return testFiles(
    chosen.map(([, file]) => file),
    library,
  );
}

function withExamples({ text, path }: SignatureFile): Signature {
  return readYaml(text, path, signatureSchema);
}

function testFiles(files: readonly SignatureFile[], { catalog }: Library): TestReport {
  const report = { signatures: 0, examples: 0, failures: [] as string[], notes: [] as string[] };
  const running = new Set(catalog.signatures.map(({ id }) => id));
  for (const file of files) {
    const signature = withExamples(file);
    if (!running.has(signature.id)) {
      report.notes.push(`${file.path}: ${signature.id} is disabled, so it was not tested`);
      continue;
    }
    const { match = [], miss = [], confirm = [], refute = [] } = signature.examples ?? {};
    report.signatures++;
    report.examples += match.length + miss.length + confirm.length + refute.length;
    if (match.length > 0 && miss.length === 0) report.notes.push(`${file.path}: no near-miss under examples.miss`);
    for (const { path, reason } of testExamples(signature, catalog)) {
      const [, list, index] = path;
      const example = list ? `${list} example ${Number(index) + 1}: ` : "";
      report.failures.push(`${file.path}:${yamlLine(file.text, path)}: ${signature.id}: ${example}${reason}`);
    }
  }
  return report;
}

function unknownDisabled({ disabled, builtinFiles, ownFiles }: Library): string[] {
  const known = new Set([...builtinFiles.keys(), ...ownFiles.keys()].flatMap((id) => [id, `${packOf(id)}/*`]));
  return disabled.filter((id) => !known.has(id)).map((id) => `disable: there is no signature ${id}`);
}

/** Notes each of the repository's signatures that wins on a built-in's examples. Its pattern is probably too broad. */
function takeovers({ catalog, builtinFiles, ownFiles }: Library): string[] {
  if (ownFiles.size === 0) return [];
  const taken = new Map<string, Set<string>>();
  const running = new Set(catalog.signatures.filter(isFault).map(({ id }) => id));
  for (const [id, file] of builtinFiles) {
    if (!running.has(id) || ownFiles.has(id)) continue;
    for (const example of withExamples(file).examples?.match ?? []) {
      const takers = explainersOf(example, catalog);
      if (takers.includes(id) || !explainersOf(example, builtinCatalog()).includes(id)) continue;
      for (const taker of takers.filter((one) => ownFiles.has(one))) {
        taken.set(taker, (taken.get(taker) ?? new Set<string>()).add(id));
      }
    }
  }
  return [...taken].map(([taker, ids]) => {
    const rest = ids.size > MAX_NAMED_IDS ? ` and ${ids.size - MAX_NAMED_IDS} more` : "";
    const named = [...ids].slice(0, MAX_NAMED_IDS).join(", ");
    return `${ownFiles.get(taker)?.path}: ${taker} also wins on examples of the built-in ${named}${rest}`;
  });
}
