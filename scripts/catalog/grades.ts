// Reads signatures/grades.jsonl, which holds model-labelled grades of the built-in advice, and counts them into
// records.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import * as z from "zod";
import { isFault } from "../../src/catalog/parts.js";
import { type AdviceRecord, type AdviceRecords, GRADES } from "../../src/catalog/record.js";
import type { FaultSignature, Signature } from "../../src/catalog/schema.js";
import { InputError } from "../../src/input/error.js";

const GRADES_FILE = "signatures/grades.jsonl";
const HASH_LENGTH = 8;

// vllm-project/vllm#12. Some collections of issues have their own key in place of the number.
const ISSUE_ID = /^[\w.-]{1,100}\/[\w.-]{1,100}#\S{1,100}$/;

const gradeSchema = z.strictObject({
  id: z.string().regex(ISSUE_ID, "must look like OWNER/NAME#12"),
  signature: z.string().min(1),
  advice: z.hex().length(HASH_LENGTH),
  grade: z.enum(GRADES),
});

/** The grade of one comment: `signature`'s advice on issue `id`, when its `adviceHash` was `advice`. */
export type Grade = z.output<typeof gradeSchema>;

const NO_GRADES: AdviceRecord = { solves: 0, helps: 0, noise: 0, misleads: 0, unknown: 0 };

/** A hash of what a signature tells reporters. Its patterns, its examples and the layout of its YAML do not count. */
export function adviceHash({ title, cause, check, fix }: FaultSignature): string {
  return createHash("sha256")
    .update(JSON.stringify([title, cause, check, fix]))
    .digest("hex")
    .slice(0, HASH_LENGTH);
}

export function readGrades(): Grade[] {
  return parseGrades(readFileSync(new URL(`../../${GRADES_FILE}`, import.meta.url), "utf8"));
}

/** Throws an InputError for the first line that is malformed, or that grades the same comment as an earlier line. */
export function parseGrades(text: string): Grade[] {
  const grades = new Map<string, Grade>();
  for (const [index, line] of text.split("\n").entries()) {
    if (line.trim() === "") continue;
    const grade = parseGrade(line, index + 1);
    const comment = `${grade.signature} (${grade.advice}) on ${grade.id}`;
    if (grades.has(comment)) throw new InputError(GRADES_FILE, index + 1, `${comment} has a grade already`);
    grades.set(comment, grade);
  }
  return [...grades.values()];
}

function parseGrade(line: string, number: number): Grade {
  try {
    return gradeSchema.parse(JSON.parse(line));
  } catch (error) {
    throw new InputError(GRADES_FILE, number, error instanceof z.ZodError ? z.prettifyError(error) : String(error));
  }
}

/**
 * Counts only the grades of each signature's present wording, so a reworded signature starts with no record.
 * To judge a repository by the others alone, filter the grades and use `{ ...catalog, records }`.
 */
export function recordsOf(signatures: readonly Signature[], grades: readonly Grade[]): AdviceRecords {
  const hashes = new Map(signatures.filter(isFault).map((signature) => [signature.id, adviceHash(signature)]));
  const records: Record<string, AdviceRecord> = {};
  for (const { signature, advice, grade } of grades) {
    if (hashes.get(signature) !== advice) continue;
    const record = records[signature] ?? NO_GRADES;
    records[signature] = { ...record, [grade]: record[grade] + 1 };
  }
  return records;
}
