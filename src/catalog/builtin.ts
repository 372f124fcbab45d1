import { entries, records, tables } from "#catalog";
import { type Catalog, restoreCatalog } from "./catalog.js";

let catalog: Catalog | undefined;

/** The signatures under signatures/, without their examples. */
export function builtinCatalog(): Catalog {
  catalog ??= restoreCatalog(entries, { tables, records });
  return catalog;
}
