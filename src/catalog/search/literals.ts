// Finds the literal texts that a pattern needs, so that a line without them can be skipped without running the pattern.
import type { Syntax } from "./syntax.js";

/** Texts of which a matching line holds at least one. If the pattern ignores case, they are in lower case. */
export type Clause = readonly string[];

export const MIN_LITERAL_LENGTH = 3;
const MAX_ALTERNATIVES = 32;
/** Spelling out more combinations than this grows the prefilter for little gain. */
const MAX_COMBINATIONS = 8;
const MAX_CLAUSES = 3;

/** What is known of the texts that a part of a pattern matches. */
interface Shape {
  /** Every text that it can match, or null if there are too many. */
  readonly exact: Clause | null;
  /** Clauses that every match satisfies. */
  readonly required: readonly Clause[];
}

const ANYTHING: Shape = { exact: null, required: [] };

/** The literals without which a pattern cannot match, with the clause of the longest texts first. */
export function requiredLiterals(syntax: Syntax): Clause[] {
  return clausesOf(shapeOf(syntax)).slice(0, MAX_CLAUSES);
}

export function holdsLiterals(text: string, clauses: readonly Clause[]): boolean {
  return clauses.every((clause) => clause.some((literal) => text.includes(literal)));
}

function shortest(clause: Clause): number {
  return Math.min(...clause.map((literal) => literal.length));
}

function clausesOf(shape: Shape): Clause[] {
  return (shape.exact ? [shape.exact] : shape.required)
    .filter((clause) => shortest(clause) >= MIN_LITERAL_LENGTH)
    .sort((a, b) => shortest(b) - shortest(a) || a.length - b.length);
}

function shapeOf(syntax: Syntax): Shape {
  switch (syntax.type) {
    case "texts":
      return { exact: syntax.texts, required: [] };
    case "other":
      return ANYTHING;
    case "sequence":
      return sequenceOf(syntax.parts.map(shapeOf));
    case "choice":
      return choiceOf(syntax.parts.map(shapeOf));
    case "repeat": {
      const part = shapeOf(syntax.part);
      if (syntax.least > 0) return { exact: null, required: clausesOf(part) };
      return syntax.most === 1 ? choiceOf([{ exact: [""], required: [] }, part]) : ANYTHING;
    }
  }
}

function choiceOf(branches: readonly Shape[]): Shape {
  if (branches.length === 1) return branches[0] ?? ANYTHING;
  const exact = [...new Set(branches.flatMap((branch) => branch.exact ?? []))];
  if (branches.every((branch) => branch.exact) && exact.length <= MAX_ALTERNATIVES) return { exact, required: [] };
  const best = branches.map((branch) => clausesOf(branch)[0] ?? []);
  return best.some((clause) => clause.length === 0) ? ANYTHING : { exact: null, required: [[...new Set(best.flat())]] };
}

function sequenceOf(parts: readonly Shape[]): Shape {
  const required: Clause[] = [];
  let run: Clause = [""];
  for (const part of parts) {
    const { exact } = part;
    if (exact && (run.length === 1 || exact.length === 1 || run.length * exact.length <= MAX_COMBINATIONS)) {
      run = run.flatMap((head) => exact.map((tail) => head + tail));
    } else {
      required.push(run, ...part.required);
      run = exact ?? [""];
    }
  }
  return required.length === 0 ? { exact: run, required } : { exact: null, required: [...required, run] };
}
