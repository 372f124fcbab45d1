import { compare, satisfies, valid, validRange } from "@renovatebot/pep440";
import { FLAG_PREFIX, readVersion, type Values } from "./text/values.js";

// 11.4.0 in 11.4.0-1ubuntu1~22.04
const RELEASE = /^v?(\d{1,12}(?:\.\d{1,12}){0,5})/;
// driverCuda < torchCuda
const COMPARISON = /^([\w.-]{1,80}) {0,4}(<=|>=|==|!=|<|>) {0,4}([\w.-]{1,80})$/;
// 23.65
const DECIMAL = /^\d{1,18}(?:\.\d{1,12})?$/;
// 3.10
const BARE_VERSION = /^\d{1,12}(?:\.\d{1,12}){0,5}$/;
// 0.6.3.post1 or 2.5.1+cu121, but not 0.7.0.dev3, 0.7.0rc1 or 0.6.3+g1a2b3c
const PUBLISHED = /^v?\d{1,12}(?:\.\d{1,12}){0,5}(?:\.post\d{1,4})?(?:\+(?:cu|rocm|cpu|xpu)[\d.]{0,10})?$/;
const MAX_VERSION_LENGTH = 80;
const QUANTITY_FACTS = ["gpuCount", "gpuMemoryMiB", "tensorParallel"];

export interface Comparison {
  readonly left: string;
  readonly operator: string;
  readonly right: string;
}

/** A version that PEP 440 rejects, such as a distribution's `11.4.0-1ubuntu1`, is cut down to its leading numbers. */
function asVersion(text: string): string | null {
  if (text.length > MAX_VERSION_LENGTH) return null;
  return valid(text) ?? RELEASE.exec(text)?.[1] ?? null;
}

/** A bare `3.10` means any 3.10.x. */
function asRange(range: string): string {
  return BARE_VERSION.test(range) ? `==${range}.*` : range;
}

export function isVersion(text: string): boolean {
  return asVersion(text) !== null;
}

export function isRange(range: string): boolean {
  return range.length <= MAX_VERSION_LENGTH && validRange(asRange(range));
}

export function inRange(text: string | undefined, range: string): boolean {
  const version = text === undefined ? null : asVersion(text);
  return version !== null && satisfies(version, asRange(range), { prereleases: true });
}

/** Whether a version is known to be `release` or later. */
export function hasRelease(text: string | undefined, release: string): boolean {
  const [version, wanted] = [asVersion(text ?? ""), asVersion(release)];
  return version !== null && wanted !== null && compare(version, wanted) >= 0;
}

/** Whether a version is known to be a release before `release`. A development build is not: it may hold any commit. */
export function isOlderRelease(text: string | undefined, release: string): boolean {
  return text !== undefined && PUBLISHED.test(text) && isVersion(release) && !hasRelease(text, release);
}

export function parseComparison(text: string): Comparison | null {
  const [, left, operator, right] = COMPARISON.exec(text) ?? [];
  return left && operator && right ? { left, operator, right } : null;
}

/** Evaluates a `compare` condition. It is false if either side is unknown. */
export function comparisonHolds(text: string, values: Values): boolean {
  const comparison = parseComparison(text);
  const order = comparison && orderOf(comparison, values);
  if (!comparison || order === null) return false;
  if (order === 0) return comparison.operator !== "!=" && comparison.operator.includes("=");
  return comparison.operator === "!=" || comparison.operator.startsWith(order < 0 ? "<" : ">");
}

function orderOf({ left, right }: Comparison, values: Values): number | null {
  const [a, b] = [left, right].map((name) => (BARE_VERSION.test(name) ? name : readVersion(name, values)));
  if (a === undefined || b === undefined) return null;
  // As a version 12.10 is above 12.4, but as an amount it is below. The names on both sides decide which is meant.
  const isAmount = (name: string): boolean =>
    BARE_VERSION.test(name) ||
    QUANTITY_FACTS.includes(name) ||
    name.startsWith(FLAG_PREFIX) ||
    (values.captures.has(name) && !name.toLowerCase().endsWith("version"));
  if (isAmount(left) && isAmount(right) && DECIMAL.test(a) && DECIMAL.test(b)) return Number(a) - Number(b);
  return compareReleases(a, b);
}

/** Only as many numbers as both give are compared, so that toolkit 12.4.131 equals a build for 12.4. */
function compareReleases(a: string, b: string): number | null {
  const [first, second] = [a, b].map((text) => RELEASE.exec(text)?.[1]?.split(".").map(Number));
  if (!first || !second) return null;
  const differences = first.slice(0, second.length).map((part, index) => part - (second[index] ?? 0));
  return differences.find((difference) => difference !== 0) ?? 0;
}
