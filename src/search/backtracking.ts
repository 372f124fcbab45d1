import type { Syntax } from "./syntax.js";

/** What is known of the rest of a pattern, from some point to its end. */
interface Rest {
  /** The most steps that it can take, whether it matches or not. */
  readonly steps: number;
  /** The characters, in lower case, that it can start with. Null where they are not known. */
  readonly starts: readonly string[] | null;
  /** The steps that it takes to turn down any other character. */
  readonly refusal: number;
}

/** Nothing fails after the end, so no repeat before it gives a character back. */
const END: Rest = { steps: 1, starts: [], refusal: 1 };

/**
 * An upper bound on the steps that a backtracking engine takes from one position of a text of this length. A run of
 * literal characters counts as one. The pattern must be valid in JavaScript.
 */
export function backtrackingSteps(syntax: Syntax, length: number): number {
  return before(syntax, END, length).steps;
}

function before(syntax: Syntax, rest: Rest, length: number): Rest {
  switch (syntax.type) {
    case "texts":
      if (syntax.texts.includes("")) return opaque(rest.steps + 1);
      return { steps: rest.steps + 1, starts: syntax.texts.map((text) => text.charAt(0).toLowerCase()), refusal: 1 };
    case "other":
      return opaque(rest.steps + 1);
    case "sequence":
      return syntax.parts.reduceRight((after, part) => before(part, after, length), rest);
    case "choice":
      return either(syntax.parts.map((part) => before(part, rest, length)));
    case "repeat": {
      const { part, most } = syntax;
      if (most === 1) return either([before(part, rest, length), rest]);
      if (part.type !== "texts" && part.type !== "other") return opaque(Number.POSITIVE_INFINITY);
      const run = Math.min(most, length) + 1;
      // Where the rest cannot start with the repeated character, it fails at once at every length but the longest.
      const stopsCleanly = rest.starts?.every((character) => !accepts(part, character));
      return opaque(1 + (stopsCleanly ? run * rest.refusal + rest.steps : run * rest.steps));
    }
  }
}

function opaque(steps: number): Rest {
  return { steps, starts: null, refusal: steps };
}

/** Of branches that start with different characters, only one gets past its first step. */
function either(branches: readonly Rest[]): Rest {
  const known = branches.flatMap(({ starts }) => starts ?? []);
  const stepsFrom = (character: string): number =>
    branches.reduce((sum, { steps, starts, refusal }) => sum + (starts?.includes(character) ? steps : refusal), 0);
  const refusal = stepsFrom("");
  const steps = Math.max(refusal, ...known.map(stepsFrom));
  return branches.some(({ starts }) => starts === null)
    ? opaque(steps)
    : { steps, starts: [...new Set(known)], refusal };
}

/** Whether it takes the character in either case. */
function accepts(part: Extract<Syntax, { type: "texts" | "other" }>, character: string): boolean {
  if (part.type === "texts") return part.texts.some((text) => text.toLowerCase() === character);
  return new RegExp(part.source).test(character + character.toUpperCase());
}
