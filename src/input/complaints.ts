import * as z from "zod";
import { nearest } from "./nearest.js";

type Issue = z.core.$ZodIssue;

export type Path = readonly PropertyKey[];

/** One thing wrong with a value, in words for the person who typed it. */
export interface Complaint {
  readonly path: Path;
  readonly message: string;
}

const TYPE_NAMES: Readonly<Record<string, string>> = {
  string: "text",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
  object: "keys with values",
  record: "keys with values",
};

/** Words zod's issues. It is a zod error map, because only an error map sees the schema, and so the valid keys. */
export function wordIssue(issue: z.core.$ZodRawIssue): string | undefined {
  const fields = fieldsOf(issue.inst);
  const keys = Object.keys(fields);
  if (issue.code === "unrecognized_keys") {
    const [key = ""] = issue.keys;
    // If the key is valid one level down, suggest that rather than a similar spelling at this level.
    const parent = keys.find((name) => Object.hasOwn(fieldsOf(fields[name]), key));
    return unknownKey(key, keys, parent && `${parent}.${key}`);
  }
  if (issue.code === "too_small") return `must ${bound(issue.origin, `at least ${issue.minimum}`)}`;
  if (issue.code === "too_big") return `must ${bound(issue.origin, `at most ${issue.maximum}`)}`;
  if (issue.code === "invalid_key" && keys.length > 0) return unknownKey(String(issue.path?.at(-1)), keys);
  if (issue.code === "invalid_union" && issue.discriminator && Array.isArray(issue.options)) {
    return mismatch(issue.options.map(String), Object(issue.input)[issue.discriminator], issue.options);
  }
  return undefined;
}

function bound(origin: string, amount: string): string {
  return origin === "string"
    ? `have ${amount} character(s)`
    : origin === "array"
      ? `have ${amount} item(s)`
      : `be ${amount}`;
}

/** The keys that a schema allows, each with the schema of its value. */
function fieldsOf(schema: unknown): Readonly<Record<string, unknown>> {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodPrefault) return fieldsOf(schema.unwrap());
  if (schema instanceof z.ZodPipe) return { ...fieldsOf(schema.in), ...fieldsOf(schema.out) };
  if (schema instanceof z.ZodRecord && schema.keyType instanceof z.ZodEnum) {
    return Object.fromEntries(schema.keyType.options.map((key) => [key, schema.valueType]));
  }
  return schema instanceof z.ZodObject ? schema.shape : {};
}

function unknownKey(key: string, valid: readonly string[], meant = nearest(key, valid)): string {
  return `unknown key ${show(key)}; the nearest valid key is "${meant}". The valid keys here are: ${valid.join(", ")}`;
}

/** Every issue with its whole path, those inside each branch of a union included. */
function flattenIssues(issues: readonly Issue[], base: Path = []): Issue[] {
  return issues.flatMap((issue) => {
    const path = [...base, ...issue.path];
    return issue.code === "invalid_union" && issue.errors.length > 0
      ? flattenIssues(issue.errors.flat(), path)
      : [{ ...issue, path }];
  });
}

/** The issue to mend first. A misspelt key leads, as it also makes the right key go missing. */
export function firstComplaint(issues: readonly Issue[], base: Path = []): Complaint {
  const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0];
  if (issue === undefined) return { path: base, message: "is not valid" };
  const path = [...base, ...issue.path];
  if (issue.code === "unrecognized_keys") return { path: [...path, issue.keys[0] ?? ""], message: issue.message };
  const branches = issue.code === "invalid_union" ? issue.errors : [];
  // The branch that accepted the value's shape is the one its author had in mind.
  const meant = branches.find((branch) => !isMismatch(branch));
  if (meant !== undefined) return firstComplaint(meant, path);
  if (!isMismatch([{ ...issue, path: [] }])) return { path, message: issue.message };
  const leaves = flattenIssues([issue]);
  const values = leaves.flatMap((leaf) => (leaf.code === "invalid_value" ? leaf.values : []));
  const types = leaves.flatMap((leaf) =>
    leaf.code === "invalid_type" ? (TYPE_NAMES[leaf.expected] ?? leaf.expected) : [],
  );
  return { path, message: mismatch([...values.map(String), ...types], leaves[0]?.input, values) };
}

function isMismatch(issues: readonly Issue[]): boolean {
  return flattenIssues(issues).every(
    ({ code, path }) => path.length === 0 && (code === "invalid_type" || code === "invalid_value"),
  );
}

function mismatch(wanted: readonly string[], found: unknown, values: readonly unknown[]): string {
  const expected = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(new Set(wanted));
  if (found === undefined) return `is missing; expected ${expected}`;
  const words = values.filter((value) => typeof value === "string");
  const meant = typeof found === "string" ? nearest(found, words) : undefined;
  // An unquoted `Error: text` is the commonest way to write keys by accident.
  const hint =
    wanted.includes("text") && isMapping(found) ? '; put text that holds ": " or starts with "{" in quotes' : "";
  return `expected ${expected}, found ${show(found)}${meant === undefined ? hint : `; the nearest is "${meant}"`}`;
}

function isMapping(value: unknown): boolean {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function show(value: unknown): string {
  if (value === null) return "nothing";
  if (Array.isArray(value)) return "a list";
  if (isMapping(value)) return "keys with values";
  if (typeof value !== "string") return String(value);
  return JSON.stringify(value.length > 60 ? `${value.slice(0, 60)}…` : value);
}
