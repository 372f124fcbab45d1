import { entries, tables } from "#catalog";
import { type Catalog, restoreCatalog } from "./catalog.js";
import { markBuiltin } from "./pattern.js";

let catalog: Catalog | undefined;

/** The signatures under signatures/, without their examples. */
export function builtinCatalog(): Catalog {
  if (catalog) return catalog;
  for (const { signature } of entries) markBuiltin(signature);
  catalog = restoreCatalog(entries, tables);
  return catalog;
}
