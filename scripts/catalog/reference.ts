// Writes the catalogue's two committed by-products: the JSON Schema for editors and the index page.
import { mkdirSync, writeFileSync } from "node:fs";
import * as z from "zod";
import { isFault, packOf } from "../../src/catalog/parts.js";
import { disablingSchema, type Signature, signatureSchema } from "../../src/catalog/schema.js";
import type { Tables } from "../../src/catalog/text/table.js";
import calibration from "../../src/diagnose/blame/weights.json" with { type: "json" };
import { SCENARIOS } from "../reproduce/scenarios.js";

const REPRODUCED = new Set(SCENARIOS.map(({ signature }) => signature));
// https://github.com/owner/name/issues/12
const REPORT = /\/(?:issues|discussions|questions|pull|t)\/|#\d|forum|stackoverflow|discuss\./;
const SEEN = new Set(calibration.seen);

export async function writeCatalogReference(): Promise<void> {
  // Imported late, as it has only just been compiled.
  const { entries, tables } = await import("#catalog");
  mkdirSync("schemas", { recursive: true });
  writeFileSync("schemas/signature.schema.json", `${JSON.stringify(signatureJsonSchema(), null, 2)}\n`);
  writeFileSync(
    "docs/catalogue.md",
    renderIndex(
      entries.map(({ signature }) => signature),
      tables,
    ),
  );
}

export function signatureJsonSchema(): object {
  const file = z.union([signatureSchema, disablingSchema]).meta({ title: "A traceback-triage signature" });
  return z.toJSONSchema(file, { io: "input", target: "draft-7", reused: "ref" });
}

export function renderIndex(signatures: readonly Signature[], tables: Tables): string {
  const packs = [...new Set(signatures.map(({ id }) => packOf(id)))].sort();
  const inPack = (pack: string): Signature[] => signatures.filter(({ id }) => packOf(id) === pack);
  return [
    "<!-- Generated from signatures/ by `npm run bundle`. Do not edit. -->",
    "# Catalogue",
    `${signatures.length} built-in signatures in ${packs.length} packs. \`traceback-triage signatures show ID\` prints one, and ` +
      "[Writing signatures](signatures.md) explains the columns. The last says how its message was checked: " +
      "provoked with the real tool by `npm run reproduce`, found in the tool's source or manual, or met in a public issue.",
    packs.map((pack) => `[${pack}](#${pack}) (${inPack(pack).length})`).join(" · "),
    ...packs.flatMap((pack) => [
      `## ${pack}`,
      table(["Signature", "Meaning", "Kind", "Confidence", "Closable", "Checked"], inPack(pack).map(rowOf)),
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

/** How far it is known that a tool really prints what the patterns expect. */
function provenanceOf({ id, source }: Signature): string {
  if (REPRODUCED.has(id)) return "reproduced";
  if (source !== undefined && !REPORT.test(source)) return "in the source";
  return SEEN.has(id) || source !== undefined ? "seen in reports" : "unconfirmed";
}

function rowOf(signature: Signature): string[] {
  const { id, title, kind } = signature;
  const blame = isFault(signature) ? [signature.confidence, signature.closable ? "yes" : "no"] : ["", ""];
  return [
    `[${id}](../signatures/${id}.yml)`,
    title.replaceAll("|", "\\|").replaceAll("\n", " "),
    kind,
    ...blame,
    provenanceOf(signature),
  ];
}

function table(headings: readonly string[], rows: readonly (readonly string[])[]): string {
  return [headings, headings.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
