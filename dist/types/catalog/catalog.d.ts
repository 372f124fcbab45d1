import type { Recognise, Recognition } from "../failures/failure.js";
import type { Signature } from "./schema.js";
import { type Budget } from "./search/budget.js";
import { type Hit, type OutlinedSignature, type Search } from "./search/search.js";
import type { Tables } from "./text/table.js";
export interface Catalog {
    readonly signatures: readonly Signature[];
    readonly tables: Tables;
    readonly search: Search;
    /** The signatures with a pattern that matches a line, best first. */
    readonly hitsOn: (text: string) => readonly Hit[];
    readonly recognise: Recognise;
    /** What `matchFailure` may spend. */
    readonly budget: Budget;
}
export interface MeteredCatalog extends Catalog {
    /** What the budget kept from being matched so far, in words; null when nothing. */
    readonly unread: () => string | null;
}
export declare function createCatalog(signatures: readonly Signature[], tables?: Tables): Catalog;
/** Makes a catalogue without reading a pattern. */
export declare function restoreCatalog(entries: readonly OutlinedSignature[], tables: Tables): Catalog;
/** An added signature replaces one with the same id. `disable` takes ids, and `pack/*` for a whole pack. */
export declare function customiseCatalog(base: Catalog, changes: {
    readonly add: readonly Signature[];
    readonly disable: readonly string[];
}): Catalog;
/** The same catalogue for one report. It searches a line once, and limits the work that the report can cause. */
export declare function meterCatalog(catalog: Catalog): MeteredCatalog;
export declare function recognitionOf(signature: Signature): Recognition;
