import { entries, records, tables } from "#catalog";
import { type Catalog, restoreCatalog } from "./catalog.js";
import { trustBuiltins } from "./search/pattern.js";

let catalog: Catalog | undefined;

/** The signatures under signatures/, without their examples. */
export function builtinCatalog(): Catalog {
  if (!catalog) {
    catalog = restoreCatalog(entries, { tables, records });
    trustBuiltins(entries);
  }
  return catalog;
}
