// The patterns, conditions and texts of a signature, each with its place in the file.

import type { Condition, FaultSignature, Outcome, Signature, Wording } from "./schema.js";
import { parsePattern, sizeOf } from "./search/syntax.js";
import { PLACEHOLDER } from "./text/values.js";

/** The keys and list positions that lead to a value in a signature's file, for error messages. */
export type Path = readonly (string | number)[];
export type Located<Value> = readonly [Path, Value];

export function isFault(signature: Signature): signature is FaultSignature {
  return signature.kind !== "wrapper" && signature.kind !== "harmless" && signature.kind !== "question";
}

/** What decides between signatures that match the same line: a fault's specificity, or any other signature's kind. */
export function rankOf(signature: Signature): FaultSignature["specificity"] | "wrapper" | "harmless" | "question" {
  return isFault(signature) ? signature.specificity : signature.kind;
}

/** Only a draft can have no fix. */
export function isUnfinished(signature: Signature): boolean {
  return isFault(signature) && signature.fix.length === 0;
}

export function packOf(id: string): string {
  return id.split("/", 1)[0] ?? id;
}

/** The summed `sizeOf` of a signature's patterns, including those in its conditions. */
export function totalSize(signature: Signature): number {
  return patternsOf(signature).reduce((sum, [, pattern]) => sum + sizeOf(parsePattern(pattern)), 0);
}

/** Pairs each item of the list at `path` with its own path. */
export function indexed<Item>(path: Path, items: readonly Item[] = []): Located<Item>[] {
  return items.map((item, index) => [[...path, index], item]);
}

function alternativesOf(signature: FaultSignature): Located<Wording[number]>[] {
  return (["cause", "check", "fix"] as const).flatMap((field) => indexed([field], signature[field]));
}

function reasonsOf(signature: FaultSignature): Located<{ when: Condition; reason: string }>[] {
  return (["supportedBy", "doubtedBy"] as const).flatMap((field) => indexed([field], signature[field]));
}

export function outcomesOf(signature: FaultSignature): Located<Outcome>[] {
  return (["confirmedBy", "refutedBy"] as const).flatMap((field) => indexed([field], signature[field]));
}

export function textsOf(signature: FaultSignature): Located<string>[] {
  return [
    [["title"], signature.title],
    [["projectBugIf"], signature.projectBugIf ?? ""],
    ...alternativesOf(signature).map(([path, one]) => [path, typeof one === "string" ? one : one.text] as const),
    ...reasonsOf(signature).map(([path, { reason }]) => [path, reason] as const),
  ];
}

export function conditionsOf(signature: FaultSignature): Located<Condition>[] {
  const guarded = [
    [[], signature] as const,
    ...alternativesOf(signature),
    ...reasonsOf(signature),
    ...outcomesOf(signature),
  ];
  const outer = [
    ...guarded.flatMap(([path, one]): Located<Condition>[] =>
      typeof one !== "string" && one.when ? [[[...path, "when"], one.when]] : [],
    ),
    ...indexed(["unless"], signature.unless),
    ...indexed(["keepOpenIf"], signature.keepOpenIf),
    ...indexed(["proven"], Array.isArray(signature.proven) ? signature.proven : []),
  ];
  return outer.flatMap(([path, condition]) => [
    [path, condition] as const,
    ...indexed([...path, "not"], condition.not),
  ]);
}

export function patternsOf(signature: Signature): Located<string>[] {
  const conditions = isFault(signature) ? conditionsOf(signature) : [];
  return [
    ...indexed(["patterns"], signature.patterns),
    ...indexed(["answeredBy"], "answeredBy" in signature ? signature.answeredBy : []),
    ...(isFault(signature) ? outcomesOf(signature) : []).flatMap(([path, { output, without }]) =>
      [...output, ...without].map((pattern) => [path, pattern.replace(PLACEHOLDER, "x")] as const),
    ),
    ...conditions.flatMap(([path, condition]) => [
      ...(["text", "frames", "nearby"] as const).flatMap((part) => indexed([...path, part], condition[part])),
      ...indexed([...path, "exception"], condition.exception ? [condition.exception] : []),
      ...Object.entries(condition.facts ?? {}).map(([name, pattern]) => [[...path, "facts", name], pattern] as const),
    ]),
  ];
}
