// What a worker thread is sent. It is plain data, because functions cannot pass between threads.
import { createHash } from "node:crypto";
import { builtinCatalog } from "../catalog/builtin.js";
import type { Catalog } from "../catalog/catalog.js";
import type { Signature } from "../catalog/schema.js";
import type { Settings } from "../config/settings.js";
import type { Project, Report } from "../diagnose/diagnosis.js";

/** How a repository's catalogue differs from the built-in one. A thread rebuilds the catalogue from this. */
export interface CatalogSource {
  /** A hash of `add` and `disable`, under which a thread keeps the catalogue that it built. */
  readonly hash: string;
  readonly add: readonly Signature[];
  readonly disable: readonly string[];
}

/** The arguments of one call to `diagnose`. */
export interface DiagnosisTask {
  readonly report: Report;
  readonly catalog: CatalogSource;
  readonly project: Project;
}

const catalogSources = new WeakMap<Catalog, CatalogSource>();

export function createTask(report: Report, settings: Settings): DiagnosisTask {
  const catalog = catalogSources.get(settings.catalog) ?? catalogSourceOf(settings);
  catalogSources.set(settings.catalog, catalog);
  return { report, catalog, project: settings.project };
}

function catalogSourceOf({ catalog, ownSignatures }: Settings): CatalogSource {
  const enabled = new Set(catalog.signatures.map(({ id }) => id));
  const add = catalog.signatures.filter(({ id }) => ownSignatures.has(id));
  const disable = builtinCatalog().signatures.flatMap(({ id }) => (enabled.has(id) ? [] : [id]));
  return { hash: jsonHash([add, disable]), add, disable };
}

export function jsonHash(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("base64");
}
