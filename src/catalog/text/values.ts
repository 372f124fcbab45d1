import { type FactName, type Facts, TEXT_FACTS, VERSION_FACTS } from "../facts.js";
import type { FaultSignature } from "../schema.js";
import type { Captures } from "../search/pattern.js";
import { flagValue } from "./flags.js";

/** What a name in a condition or a placeholder can stand for. */
export interface Values {
  readonly captures: Captures;
  readonly facts: Facts;
}

export const PACKAGE_PREFIX = "packages.";
export const FLAG_PREFIX = "flags.";
// {{packages.torch}}
export const PLACEHOLDER = /\{\{ {0,4}([\w.-]{1,80}) {0,4}\}\}/g;

const FACT_NAMES: ReadonlySet<string> = new Set([...TEXT_FACTS, ...VERSION_FACTS]);

export function isFactName(name: string): name is FactName {
  return FACT_NAMES.has(name);
}

/**
 * `packages.NAME` is an installed version, and `flags.NAME` a flag's value. Any other name is a capture, or else
 * a fact.
 */
export function readValue(name: string, { captures, facts }: Values): string | undefined {
  if (name.startsWith(PACKAGE_PREFIX)) return packageVersion(name.slice(PACKAGE_PREFIX.length), facts);
  if (name.startsWith(FLAG_PREFIX)) return flagValue(facts.command, name.slice(FLAG_PREFIX.length));
  return captures.get(name) ?? (isFactName(name) ? facts[name] : undefined);
}

/** As `readValue`, but a package can be named without `packages.`. */
export function readVersion(name: string, values: Values): string | undefined {
  return readValue(name, values) ?? packageVersion(name, values.facts);
}

function packageVersion(name: string, facts: Facts): string | undefined {
  const key = name.toLowerCase().replaceAll("_", "-");
  if (facts.packages && Object.hasOwn(facts.packages, key)) return facts.packages[key];
  return key === "torch" ? facts.torch : undefined;
}

/** No model has more heads or layers than this. The limit keeps the search for a divisor short. */
const MAX_DIVISOR = 1024;

/** The captures, plus the values of the signature's `derive`. */
export function withDerived(derive: FaultSignature["derive"] = {}, values: Values): Captures {
  const captures = new Map(values.captures);
  for (const [name, { divisorOf, atMost }] of Object.entries(derive)) {
    const [whole = 0, limit = 0] = [divisorOf, atMost].map((one) => Number(readValue(one, values)));
    if (![whole, limit].every((number) => Number.isSafeInteger(number) && number > 0)) continue;
    let divisor = Math.min(limit, MAX_DIVISOR);
    while (whole % divisor !== 0) divisor--;
    captures.set(name, String(divisor));
  }
  return captures;
}
