import { RE2JSException } from "re2js";
import {
  conditionsOf,
  indexed,
  isFault,
  type Located,
  outcomesOf,
  type Path,
  patternsOf,
  textsOf,
  totalSize,
} from "../parts.js";
import type { Condition, FaultSignature, Signature } from "../schema.js";
import { MIN_LITERAL_LENGTH, requiredLiterals } from "../search/literals.js";
import { compilePattern } from "../search/pattern.js";
import { parsePattern, sizeOf } from "../search/syntax.js";
import type { Tables } from "../text/table.js";
import { FLAG_PREFIX, isFactName, PACKAGE_PREFIX } from "../text/values.js";
import { GPU_STATUS, isRemedyName, placeholdersIn } from "../text/wording.js";
import { isRange, isVersion, parseComparison } from "../versions.js";

/** A mistake in a signature that the schema cannot detect. */
export interface Flaw {
  readonly path: Path;
  readonly reason: string;
}

/** A size is about one for each character that a pattern spells out, with its counted repeats unrolled. */
const MAX_PATTERN_SIZE = 600;
export const MAX_SIGNATURE_SIZE = 4000;

// (?=   (?<!   \1
const BACKTRACKING_SYNTAX = /\(\?<?[=!]|\\[1-9k]/;

/**
 * Stops at the first flaw, so a later check can assume that earlier ones passed: for example, that patterns
 * compile.
 */
export function findFlaw(signature: Signature, tables: Tables): Flaw | undefined {
  const [first] = flaws(signature, tables);
  return first;
}

function* flaws(signature: Signature, tables: Tables): Generator<Flaw> {
  if (signature.patterns.length === 0) yield { path: ["patterns"], reason: "give at least one pattern" };
  yield* sizeFlaws(signature);
  for (const [path, pattern] of patternsOf(signature)) {
    const reason = whyRe2Rejects(signature, pattern);
    if (reason) yield { path, reason };
  }
  for (const [path, pattern] of indexed(["patterns"], signature.patterns)) {
    if (requiredLiterals(parsePattern(pattern)).length > 0) continue;
    const rule = `every match must hold ${MIN_LITERAL_LENGTH} or more fixed characters in a row, in each branch of a "|"`;
    yield { path, reason: `the pattern has no literal text to search for: ${rule}` };
  }
  if (!isFault(signature)) return;
  const captures = new Set(
    signature.patterns.flatMap((pattern) => Object.keys(compilePattern(signature, pattern).namedGroups())),
  );
  yield* referenceFlaws(signature, captures, tables);
  for (const located of conditionsOf(signature)) yield* conditionFlaws(located);
  yield* wordingFlaws(signature, captures);
}

/** Sizes are checked first, because merely compiling a huge pattern takes long. */
function* sizeFlaws(signature: Signature): Generator<Flaw> {
  const tooLarge = (size: number, limit: number): string => `too large: size ${size}, and the limit is ${limit}`;
  for (const [path, pattern] of patternsOf(signature)) {
    const size = sizeOf(parsePattern(pattern));
    if (size <= MAX_PATTERN_SIZE) continue;
    const advice = "split it, or write + or * for a counted repeat such as {1,500}";
    yield { path, reason: `the pattern is ${tooLarge(size, MAX_PATTERN_SIZE)}; ${advice}` };
  }
  const size = totalSize(signature);
  if (size > MAX_SIGNATURE_SIZE) {
    yield { path: ["patterns"], reason: `with those of its conditions they are ${tooLarge(size, MAX_SIGNATURE_SIZE)}` };
  }
}

function whyRe2Rejects(signature: Signature, pattern: string): string | null {
  try {
    compilePattern(signature, pattern);
    return null;
  } catch (error) {
    if (!(error instanceof RE2JSException)) throw error;
    const advice = BACKTRACKING_SYNTAX.test(pattern)
      ? "; it has no look-around or back-references, so use `unless`"
      : "";
    return `RE2 rejects the pattern: ${error.message.replace("error parsing regexp: ", "").slice(0, 200)}${advice}`;
  }
}

function* referenceFlaws(signature: FaultSignature, captures: ReadonlySet<string>, tables: Tables): Generator<Flaw> {
  const { subject, lookup, kind, fixedIn } = signature;
  const uncaptured = (name: string): string => `no pattern has a group (?P<${name}>...)`;
  if (subject && !captures.has(subject)) yield { path: ["subject"], reason: uncaptured(subject) };
  if (lookup && !captures.has(lookup.key)) yield { path: ["lookup", "key"], reason: uncaptured(lookup.key) };
  if (lookup && !Object.hasOwn(tables, lookup.table)) {
    const reason = `there is no table "${lookup.table}"; the tables are: ${Object.keys(tables).join(", ")}`;
    yield { path: ["lookup", "table"], reason };
  }
  if (kind === "fixed" && !fixedIn) yield { path: ["kind"], reason: "fixed needs fixedIn, the release with the fix" };
  if (fixedIn && !isVersion(fixedIn)) yield { path: ["fixedIn"], reason: "must be a version, such as 1.4.2" };
}

function* conditionFlaws([path, condition]: Located<Condition>): Generator<Flaw> {
  if (Object.keys(condition).length === 0) yield { path, reason: "an empty condition always holds" };
  for (const part of ["text", "frames", "nearby"] as const) {
    if (condition[part]?.length === 0) yield { path: [...path, part], reason: "give at least one pattern" };
  }
  for (const [name, range] of Object.entries(condition.versions ?? {})) {
    if (!isRange(range)) yield { path: [...path, "versions", name], reason: 'must be a range such as ">=2.1,<2.4"' };
  }
  if (condition.compare && !parseComparison(condition.compare)) {
    yield { path: [...path, "compare"], reason: "must be two names or numbers around <, <=, ==, !=, >= or >" };
  }
}

function* wordingFlaws(signature: FaultSignature, captures: ReadonlySet<string>): Generator<Flaw> {
  const fromTable = (name: string): boolean => signature.lookup !== undefined && isRemedyName(name);
  const fillable = (name: string): boolean =>
    captures.has(name) ||
    fromTable(name) ||
    isFactName(name) ||
    name === GPU_STATUS ||
    Object.hasOwn(signature.derive ?? {}, name) ||
    [PACKAGE_PREFIX, FLAG_PREFIX].some((prefix) => name.startsWith(prefix));
  const outputs = outcomesOf(signature).map(
    ([path, { output, without }]) => [path, [...output, ...without].join(" ")] as const,
  );
  const derived = Object.entries(signature.derive ?? {}).map(
    ([name, { divisorOf, atMost }]) => [["derive", name], `{{${divisorOf}}} {{${atMost}}}`] as const,
  );
  if (outputs[0] && !signature.check) yield { path: outputs[0][0], reason: "there is no check to give this output" };
  for (const [path, text] of [...textsOf(signature), ...outputs, ...derived]) {
    const stray = placeholdersIn(text).find((name) => !fillable(name));
    if (stray) yield { path, reason: `{{${stray}}} can never be filled: it is no capture, fact or result of a lookup` };
  }
  for (const field of ["cause", "fix"] as const) {
    if (signature[field].length === 0) {
      if (!signature.draft) yield { path: [field], reason: "is missing" };
      continue;
    }
    if (signature[field].some((text) => typeof text === "string" && !placeholdersIn(text).some(fromTable))) continue;
    yield { path: [field], reason: "add an alternative that needs no `when` and no lookup, for when the others fail" };
  }
}
