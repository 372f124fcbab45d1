import type { Recognise, Recognition } from "../failures/failure.js";
import type { AdviceRecords } from "./record.js";
import type { Signature } from "./schema.js";
import { type Budget } from "./search/budget.js";
import { type OutlinedSignature } from "./search/pattern.js";
import { type Hit, type Search } from "./search/search.js";
import type { Tables } from "./text/table.js";
export interface Catalog {
    readonly signatures: readonly Signature[];
    readonly tables: Tables;
    /** How the advice of each built-in signature has been graded. */
    readonly records: AdviceRecords;
    readonly search: Search;
    /** The signatures with a pattern that matches a line, best first. */
    readonly hitsOn: (text: string) => readonly Hit[];
    /** Whether a line is a fault, a wrapper or harmless, going by its text alone. It helps to find the root cause. */
    readonly recognise: Recognise;
    /** Limits the work of `matchFailure`. It is unlimited until `meterCatalog` wraps the catalogue for a report. */
    readonly budget: Budget;
}
export interface MeteredCatalog extends Catalog {
    /** A sentence for the result if some line was not matched because the budget ran out. Otherwise null. */
    readonly unread: () => string | null;
}
/** What a catalogue holds besides its signatures. */
type CatalogData = Pick<Catalog, "tables" | "records">;
export declare function createCatalog(signatures: readonly Signature[], tables?: Tables, records?: AdviceRecords): Catalog;
/** Makes a catalogue from signatures whose patterns were analysed at build time, which keeps start-up fast. */
export declare function restoreCatalog(entries: readonly OutlinedSignature[], data: CatalogData): Catalog;
/** What a repository changes in the built-in catalogue. */
interface Changes {
    /** Each replaces the built-in with the same id, if there is one. */
    readonly add: readonly Signature[];
    /** Ids, or `pack/*` for a whole pack. */
    readonly disable: readonly string[];
}
/**
 * The catalogue that triages a repository's issues. Unfinished drafts are left out: even with nothing to say, one could
 * beat another signature, make its line the root cause, or use up the budget.
 */
export declare function customiseCatalog(base: Catalog, { add, disable }: Changes): Catalog;
/** As `customiseCatalog`, but unfinished drafts match too, so that their examples can be tested. */
export declare function customiseWithDrafts(base: Catalog, changes: Changes): Catalog;
/** Wraps a catalogue for one report: each line's hits are cached, and the work that the report can cause is limited. */
export declare function meterCatalog(catalog: Catalog): MeteredCatalog;
export declare function recognitionOf(signature: Signature): Recognition;
export {};
