// Writes the two files that are generated from the catalogue: its JSON Schema, for editors, and docs/catalogue.md.
import { mkdirSync, writeFileSync } from "node:fs";
import * as z from "zod";
import { isFault, packOf } from "../../src/catalog/parts.js";
import { type AdviceRecord, GRADES, isGoodRecord } from "../../src/catalog/record.js";
import { disablingSchema, type FaultSignature, type Signature, signatureSchema } from "../../src/catalog/schema.js";
import type { Tables } from "../../src/catalog/text/table.js";
import { SCENARIOS } from "../reproduce/scenarios.js";
import { type Grade, readGrades, recordsOf } from "./grades.js";

const REPRODUCED = new Set(SCENARIOS.map(({ signature }) => signature));
// https://github.com/owner/name/issues/12
const REPORT_ADDRESS = /\/(?:issues|discussions|questions|pull|t)\/|#\d|forum|stackoverflow|discuss\./;

const LEGEND = `- **Record** counts the model-labelled grades of the signature's present wording on real issues.
- **Posted** says whether its advice can be posted by default with no model. That takes a good record, or an error line
  that proves one cause and one remedy. Any other match is explained in the job summary, the outputs and \`diagnose\`.
- **Checked** says how its error message is known to be real: provoked with the real tool by \`npm run reproduce\`, found
  in the tool's source or manual, or seen in a public report.`;

export async function writeCatalogReference(): Promise<void> {
  // A static import would run before compileCatalog() has written this module.
  const { entries, tables } = await import("#catalog");
  mkdirSync("schemas", { recursive: true });
  writeFileSync("schemas/signature.schema.json", `${JSON.stringify(signatureJsonSchema(), null, 2)}\n`);
  writeFileSync(
    "docs/catalogue.md",
    renderIndex(
      entries.map(({ signature }) => signature),
      tables,
      readGrades(),
    ),
  );
}

export function signatureJsonSchema(): object {
  const file = z.union([signatureSchema, disablingSchema]).meta({ title: "A traceback-triage signature" });
  return z.toJSONSchema(file, { io: "input", target: "draft-7", reused: "ref" });
}

export function renderIndex(signatures: readonly Signature[], tables: Tables, grades: readonly Grade[]): string {
  const records = recordsOf(signatures, grades);
  const graded = new Set(grades.map(({ signature }) => signature));
  const packs = [...new Set(signatures.map(({ id }) => packOf(id)))].sort();
  const inPack = (pack: string): Signature[] => signatures.filter(({ id }) => packOf(id) === pack);
  return [
    "<!-- Generated from signatures/ by `npm run bundle`. Do not edit. -->",
    "# Catalogue",
    `${signatures.length} built-in signatures in ${packs.length} packs. \`traceback-triage signatures show ID\` prints one, and ` +
      "[Writing signatures](signatures.md) explains its fields.",
    LEGEND,
    packs.map((pack) => `[${pack}](#${pack}) (${inPack(pack).length})`).join(" · "),
    ...packs.flatMap((pack) => [
      `## ${pack}`,
      table(
        ["Signature", "Meaning", "Kind", "Confidence", "Closable", "Record", "Posted", "Checked"],
        inPack(pack).map((one) => rowOf(one, records[one.id], graded.has(one.id))),
      ),
    ]),
    "## Lookup tables",
    table(
      ["Table", "Entries"],
      Object.entries(tables).map(([name, entries]) => [
        `[${name}](../signatures/tables/${name}.yml)`,
        String(Object.keys(entries).length),
      ]),
    ),
  ]
    .join("\n\n")
    .concat("\n");
}

/** The best evidence that a tool really prints what the patterns expect. */
function provenanceOf({ id, source }: Signature, wasGraded: boolean): string {
  if (REPRODUCED.has(id)) return "reproduced";
  if (source !== undefined && !REPORT_ADDRESS.test(source)) return "in the source";
  return wasGraded || source !== undefined ? "seen in reports" : "no source given";
}

function describeRecord(record: AdviceRecord | undefined): string {
  if (!record) return "none";
  return GRADES.filter((grade) => record[grade] > 0)
    .map((grade) => `${grade} ${record[grade]}`)
    .join(", ");
}

function describePosting({ quiet, proven }: FaultSignature, record: AdviceRecord | undefined): string {
  if (quiet) return "no";
  if (proven === true) return "yes, proven";
  if (isGoodRecord(record)) return "yes";
  return proven ? "where proven" : "no";
}

function rowOf(signature: Signature, record: AdviceRecord | undefined, wasGraded: boolean): string[] {
  const { id, title, kind } = signature;
  const advice = isFault(signature)
    ? [
        signature.confidence,
        signature.closable ? "yes" : "no",
        describeRecord(record),
        describePosting(signature, record),
      ]
    : ["", "", "", ""];
  return [
    `[${id}](../signatures/${id}.yml)`,
    title.replaceAll("|", "\\|").replaceAll("\n", " "),
    kind,
    ...advice,
    provenanceOf(signature, wasGraded),
  ];
}

function table(headings: readonly string[], rows: readonly (readonly string[])[]): string {
  return [headings, headings.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
