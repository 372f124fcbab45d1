// The code that runs in each thread of the pool. The build makes it an entry point of its own.
import { LRUCache } from "lru-cache";
import { builtinCatalog } from "../catalog/builtin.js";
import { type Catalog, customiseCatalog } from "../catalog/catalog.js";
import { diagnose } from "../diagnose/diagnose.js";
import type { Diagnosis } from "../diagnose/diagnosis.js";
import type { CatalogSource, DiagnosisTask } from "./task.js";

const CACHED_CATALOGS = 20;

const catalogs = new LRUCache<string, Catalog, CatalogSource>({
  max: CACHED_CATALOGS,
  memoMethod: (_hash, _stale, { context }) => customiseCatalog(builtinCatalog(), context),
});

export function runTasks(tasks: readonly DiagnosisTask[]): Diagnosis[] {
  return tasks.map(({ report, catalog, project }) =>
    diagnose(report, catalogs.memo(catalog.hash, { context: catalog }), project),
  );
}
