// Rewrites src/failures/identity/word-weights.json, which says how common each word is in error messages.
// Usage: npx tsx scripts/word-weights.ts ISSUES.jsonl, with a `repo`, `title` and `body` on each line.
import { readFileSync, writeFileSync } from "node:fs";
import * as z from "zod";
import { RARE, wordsOf } from "../src/failures/identity/words.js";
import { createSettings, triage } from "../src/index.js";

const OUTPUT = "src/failures/identity/word-weights.json";
/** A word that fewer repositories print belongs to one project, and counts as rare however often it is seen. */
const MIN_REPOSITORIES = 3;

const rowSchema = z.object({ repo: z.string(), title: z.string(), body: z.string() });

const rows = readFileSync(z.string("Name a file of issues.").parse(process.argv[2]), "utf8").trim().split("\n");
const settings = createSettings();
const messages = new Set<string>();
const seen = new Map<string, { messages: Set<string>; repositories: Set<string> }>();
for (const row of rows) {
  const { repo, title, body } = rowSchema.parse(JSON.parse(row));
  const { findings } = triage({ title, body }, settings);
  for (const line of findings.flatMap(({ rootCause, consequences }) => [rootCause.text, ...consequences])) {
    const words = wordsOf(line);
    const message = words.join(" ");
    messages.add(message);
    for (const word of words) {
      const uses = seen.get(word) ?? { messages: new Set(), repositories: new Set() };
      uses.messages.add(message);
      uses.repositories.add(repo);
      seen.set(word, uses);
    }
  }
}

const byWeight: Record<number, string[]> = {};
for (const [word, uses] of seen) {
  // Inverse document frequency in bits: a word that is in one message of eight weighs 3.
  const weight = Math.round(Math.log2(messages.size / uses.messages.size));
  if (weight >= RARE || uses.repositories.size < MIN_REPOSITORIES) continue;
  byWeight[weight] = [...(byWeight[weight] ?? []), word];
}
const table = Object.entries(byWeight).map(([weight, words]) => [weight, words.sort().join(" ")]);
writeFileSync(OUTPUT, `${JSON.stringify(Object.fromEntries(table), null, 2)}\n`);
console.log(`${Object.values(byWeight).flat().length} common words in ${messages.size} distinct messages`);
