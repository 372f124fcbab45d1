import { type Catalog, recognitionOf } from "../catalog/catalog.js";
import type { Explanation, Match } from "../catalog/explanation.js";
import { matchFailure } from "../catalog/match.js";
import { isFault, type Path } from "../catalog/parts.js";
import type { Example, Signature } from "../catalog/schema.js";
import { readFacts } from "../diagnose/facts/read.js";
import type { Failure } from "../failures/failure.js";
import { findFailures } from "../failures/find.js";
import type { Line } from "../log/line.js";
import { readLog } from "../log/read.js";
import { asClause } from "../reasons/reason.js";
import { whyNotJudged, whyNotSettled } from "./verdicts.js";

/** An example that does not behave as its signature says. */
export interface Mismatch {
  /** Its place in the signature's file. */
  readonly path: Path;
  readonly reason: string;
}

/** An example's cleaned lines, and its failures with their matches. */
interface Reading {
  readonly lines: readonly Line[];
  readonly findings: readonly (Match & { readonly failure: Failure })[];
}

const MAX_QUOTED_LENGTH = 160;

/** Runs a signature's examples through the stages that read an issue. The catalogue must hold the signature. */
export function testExamples(signature: Signature, catalog: Catalog): Mismatch[] {
  const { match = [], miss = [], confirm = [], refute = [] } = signature.examples ?? {};
  if (match.length === 0) return [{ path: ["examples"], reason: "add a log that it must match, under examples.match" }];
  const outcomes = [
    ...match.map((example, index) => ({
      path: ["examples", "match", index],
      reason: whyNoMatch(signature, example, catalog) ?? whyNotJudged(signature.id, example, catalog),
    })),
    ...(
      [
        ["confirm", confirm],
        ["refute", refute],
      ] as const
    ).flatMap(([list, outputs]) =>
      outputs.map((output, index) => ({
        path: ["examples", list, index],
        reason: whyNotSettled(signature.id, logOf(match[0] ?? ""), output, `${list}s`, catalog),
      })),
    ),
    ...miss.map((example, index) => ({
      path: ["examples", "miss", index],
      reason: whyNoMiss(signature, example, catalog),
    })),
  ];
  return outcomes.flatMap(({ path, reason }) => (reason ? [{ path, reason }] : []));
}

/** The ids of the signatures that explain an example. */
export function explainersOf(example: Example, catalog: Catalog): string[] {
  return read(example, catalog).findings.flatMap(({ failure, explanation }) =>
    explanation && canBeExplained(failure) ? [explanation.id] : [],
  );
}

function logOf(example: Example): string {
  return typeof example === "string" ? example : example.log;
}

function read(example: Example, catalog: Catalog): Reading {
  const log = readLog(logOf(example));
  const facts = readFacts(log.lines);
  const failures = findFailures(log, catalog.recognise);
  return {
    lines: log.lines,
    findings: failures.map((failure) => ({ ...matchFailure(catalog, failure, facts), failure })),
  };
}

function canBeExplained({ standing }: Failure): boolean {
  return standing === "cause" || standing === "quoted";
}

function quote(text: string): string {
  return `"${text.length > MAX_QUOTED_LENGTH ? `${text.slice(0, MAX_QUOTED_LENGTH)}...` : text}"`;
}

function matchingLines({ id }: Signature, { lines }: Reading, catalog: Catalog): Line[] {
  return lines.filter(({ text }) => catalog.hitsOn(text).some((hit) => hit.signature.id === id));
}

function whyNoMatch(signature: Signature, example: Example, catalog: Catalog): string | null {
  const reading = read(example, catalog);
  const lines = matchingLines(signature, reading, catalog);
  const root = reading.findings[0]?.failure.root;
  const contested = reading.findings.filter(({ contenders }) => contenders.some(({ id }) => id === signature.id));
  const [line] = lines;
  if (!line && contested.length === 0) {
    return `no pattern matches the cleaned text, ${quote((root ?? reading.lines.at(-1))?.text ?? "")}`;
  }
  if (signature.kind === "question")
    return lines.some(({ index }) => index === root?.index) ? null : `the root cause is ${quote(root?.text ?? "")}`;
  if (!isFault(signature)) return whyNotRecognised(signature, lines, catalog);

  const finding = contested.find(({ explanation }) => explanation?.id === signature.id) ?? contested[0];
  if (!finding) {
    const instead = root ? `the root cause is ${quote(root.text)}` : "no failure is found";
    return `a pattern matches line ${line?.number} (read as ${line?.zone}), but ${instead}`;
  }
  const { explanation, contenders, failure } = finding;
  if (explanation?.id !== signature.id) {
    return `it loses: ${contenders.flatMap(({ id, reason }) => (id === signature.id ? asClause(reason) : []))}`;
  }
  if (!canBeExplained(failure)) return `the line is read as a ${failure.standing}, which is never explained`;
  const tie = contenders.find(({ tied }) => tied);
  if (tie) return `it ties with ${tie.id}; change the specificity of one, or add an "unless"`;
  const { says, avoids } = typeof example === "string" ? { says: undefined, avoids: undefined } : example;
  const said = wordsOf(explanation);
  if (avoids && said.includes(avoids)) return `the explanation holds ${quote(avoids)}. It is: ${said}`;
  return says && !said.includes(says) ? `the explanation lacks ${quote(says)}. It is: ${said}` : null;
}

/** For a wrapper or harmless signature. Losing to another is fine if that one recognises the line in the same way. */
function whyNotRecognised(signature: Signature, lines: readonly Line[], catalog: Catalog): string | null {
  const wanted = JSON.stringify(recognitionOf(signature));
  if (lines.some(({ text }) => JSON.stringify(catalog.recognise(text)) === wanted)) return null;
  const ids = lines.flatMap(({ text }) => catalog.hitsOn(text)).map((hit) => hit.signature.id);
  return `it loses to ${[...new Set(ids)].filter((id) => id !== signature.id).join(", ")}`;
}

function whyNoMiss(signature: Signature, example: Example, catalog: Catalog): string | null {
  const reading = read(example, catalog);
  const line = isFault(signature)
    ? reading.findings.find(
        ({ failure, contenders }) =>
          canBeExplained(failure) && contenders.some(({ id, won, tied }) => id === signature.id && (won || tied)),
      )?.failure.root
    : matchingLines(signature, reading, catalog).find(
        ({ text }) => signature.kind === "question" || catalog.recognise(text)?.role === signature.kind,
      );
  return line ? `it must not match, but matches ${quote(line.text)}` : null;
}

function wordsOf({ title, cause, check, fix, projectBugIf, support, doubts }: Explanation): string {
  return [title, cause, check, fix, projectBugIf, ...support, ...doubts].filter(Boolean).join(" | ");
}
