// Who is told of a failure. Every name comes from the repository's own files, and none from a report.
import { RE2JS } from "re2js";
import type { Component } from "../config/config.js";
import { OWNER } from "../config/schema.js";
import type { Diagnosis } from "../diagnose/diagnosis.js";

const MAX_OWNERS = 3;
const MAX_PATTERN_LENGTH = 300;

// "**/", "**", "*" or "?"
const WILDCARD = /(\*\*\/|\*\*?|\?)/;
const WILDCARDS: Readonly<Record<string, string>> = { "**/": "(?:.*/)?", "**": ".*", "*": "[^/]*", "?": "[^/]" };
// The space before the owner in "docs/User\ Guide @ann", but not the escaped one
const SEPARATOR = /(?<!\\)[ \t]/;
// !docs, *.[ch], \#notes or ***/a, which are gitignore's syntax or nobody's
const UNSUPPORTED_PATTERN = /^!|[[\]]|\\$|\*\*\*/;
// ann@example.com
const EMAIL = /^[^@]{1,64}@[^@]{1,255}$/;

/** A fault in the reporter's set-up, or in another project, needs no owner. */
export function needsOwner({ verdict, isFeatureRequest }: Diagnosis): boolean {
  return !isFeatureRequest && (verdict === "project" || verdict === "unknown" || verdict === "none");
}

/** The owners of the first component, or else those of the failing file. The reporter is left out. */
export function chooseOwners(
  [component]: readonly Component[],
  codeOwners: readonly string[],
  reporter: string | null | undefined,
): string[] {
  const owners = component?.owners.length ? component.owners : codeOwners;
  return [...new Set(owners)].filter((name) => name.toLowerCase() !== reporter?.toLowerCase()).slice(0, MAX_OWNERS);
}

/**
 * The owners that a CODEOWNERS file gives a path. As on GitHub, the last valid line that matches decides, even if it
 * names nobody. An email address is a valid owner, but cannot be mentioned.
 */
export function codeOwnersOf(file: string, path: string): string[] {
  const rules = file.split("\n").map((line) => (line.split("#", 1)[0] ?? "").trim().split(SEPARATOR).filter(Boolean));
  const [, ...owners] =
    rules.findLast(
      ([pattern = "", ...names]) =>
        !UNSUPPORTED_PATTERN.test(pattern) &&
        names.every((name) => isAccount(name) || EMAIL.test(name)) &&
        covers(pattern.replaceAll("\\ ", " "), path),
    ) ?? [];
  return owners.filter(isAccount).map((name) => name.slice(1));
}

function isAccount(name: string): boolean {
  return name.startsWith("@") && OWNER.test(name);
}

function covers(pattern: string, path: string): boolean {
  if (pattern === "" || pattern.length > MAX_PATTERN_LENGTH) return false;
  const isFolder = pattern.endsWith("/");
  const name = isFolder ? pattern.slice(0, -1) : pattern;
  const parts = (name.startsWith("/") ? name.slice(1) : name).split(WILDCARD);
  // Compiling a pattern is slow, so first rule out the many lines whose literal parts are not in the path.
  if (!parts.every((part, index) => index % 2 === 1 || path.includes(part))) return false;
  const body = parts.map((part, index) => (index % 2 === 1 ? WILDCARDS[part] : RE2JS.quote(part))).join("");
  // Unlike in .gitignore, `docs/*` does not reach into subfolders.
  const inside = isFolder ? "/.*" : name.endsWith("/*") ? "" : "(?:/.*)?";
  return RE2JS.matches(`${name.includes("/") ? "" : "(?:.*/)?"}${body}${inside}`, path);
}
