import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import { builtinCatalog } from "../../catalog/builtin.js";
import type { Settings } from "../../config/settings.js";
import type { Diagnosis, Report } from "../../diagnose/diagnosis.js";
import type { Pool } from "./pool.js";
import type { Rules } from "./serve.js";

export type Diagnoser = (repo: string, settings: Settings, report: Report) => Promise<Diagnosis>;

const KEPT_CHARACTERS = 4_000_000;
const KEPT_MS = 60 * 60_000;

/** Remembers its answers, because each run looks at the same recent issues again in search of duplicates. */
export function createDiagnoser(pool: Pool): Diagnoser {
  const knownRules = new WeakMap<Settings, Rules>();
  const answers = new LRUCache<string, Diagnosis>({
    maxSize: KEPT_CHARACTERS,
    sizeCalculation: (diagnosis) => JSON.stringify(diagnosis).length,
    ttl: KEPT_MS,
  });
  return async (repo, settings, report) => {
    const rules = knownRules.get(settings) ?? rulesOf(settings);
    knownRules.set(settings, rules);
    if (report.files?.length || report.replies?.length || report.unread?.length)
      return pool.run(repo, { report, rules });
    const key = textHash(rules.digest + JSON.stringify(report));
    const known = answers.get(key);
    if (known) return known;
    const diagnosis = await pool.run(repo, { report, rules });
    answers.set(key, diagnosis);
    return diagnosis;
  };
}

function rulesOf({ catalog, project, ownSignatures }: Settings): Rules {
  const enabled = new Set(catalog.signatures.map(({ id }) => id));
  const add = catalog.signatures.filter(({ id }) => ownSignatures.has(id));
  const disable = builtinCatalog().signatures.flatMap(({ id }) => (enabled.has(id) ? [] : [id]));
  return { digest: textHash(JSON.stringify([project, add, disable])), project, add, disable };
}

function textHash(text: string): string {
  return createHash("sha256").update(text).digest("base64");
}
