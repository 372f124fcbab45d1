import type { Recognise, Recognition } from "../failures/failure.js";
import { textAllows } from "./condition.js";
import { isUnfinished, packOf, rankOf } from "./parts.js";
import type { AdviceRecords } from "./record.js";
import type { Signature } from "./schema.js";
import { type Budget, createBudget, UNLIMITED } from "./search/budget.js";
import { type OutlinedSignature, outlinePatterns } from "./search/pattern.js";
import { compareHits, createSearch, type Hit, NO_HITS, type Search } from "./search/search.js";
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

interface SearchedLine {
  readonly hits: readonly Hit[];
  readonly recognition: Recognition | null;
}

const UNKNOWN_LINE: SearchedLine = { hits: NO_HITS, recognition: null };
const MAX_CACHED_LINES = 20_000;

export function createCatalog(
  signatures: readonly Signature[],
  tables: Tables = {},
  records: AdviceRecords = {},
): Catalog {
  return restoreCatalog(signatures.map(outlined), { tables, records });
}

/** Makes a catalogue from signatures whose patterns were analysed at build time, which keeps start-up fast. */
export function restoreCatalog(entries: readonly OutlinedSignature[], data: CatalogData): Catalog {
  const signatures = entries.map((entry) => entry.signature);
  return assemble(signatures, data, createSearch(entries, false));
}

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
export function customiseCatalog(base: Catalog, { add, disable }: Changes): Catalog {
  return customiseWithDrafts(base, { add: add.filter((signature) => !isUnfinished(signature)), disable });
}

/** As `customiseCatalog`, but unfinished drafts match too, so that their examples can be tested. */
export function customiseWithDrafts(base: Catalog, changes: Changes): Catalog {
  if (changes.add.length === 0 && changes.disable.length === 0) return base;
  const disabled = new Set(changes.disable);
  const enabled = ({ id }: Signature): boolean => !disabled.has(id) && !disabled.has(`${packOf(id)}/*`);
  const added = changes.add.filter(enabled);
  const replaced = new Set(added.map((signature) => signature.id));
  const kept = base.signatures.filter((signature) => enabled(signature) && !replaced.has(signature.id));
  const keptIds = new Set(kept.map((signature) => signature.id));
  const searchAdded = createSearch(added.map(outlined), true);
  return assemble([...kept, ...added], base, (text, budget) => {
    const inherited = base.search(text, budget);
    const own = added.length > 0 ? searchAdded(text, budget) : NO_HITS;
    if (!inherited || !own) return null;
    return inherited.length === 0 ? own : [...own, ...inherited.filter((hit) => keptIds.has(hit.signature.id))];
  });
}

/** Wraps a catalogue for one report: each line's hits are cached, and the work that the report can cause is limited. */
export function meterCatalog(catalog: Catalog): MeteredCatalog {
  // Two budgets, so that a long log's failures are still explained after its lines have used theirs up.
  const [forLines, forFailures] = [createBudget(), createBudget()];
  const searched = new Map<string, SearchedLine>();
  const search = (text: string, budget: Budget): SearchedLine | undefined => {
    const known = searched.get(text);
    if (known) return known;
    const hits = catalog.search(text, budget);
    if (!hits) return undefined;
    const line = hits.length === 0 ? UNKNOWN_LINE : searchedLine(hits.toSorted(compareHits), text);
    if (searched.size < MAX_CACHED_LINES) searched.set(text, line);
    return line;
  };
  return {
    ...catalog,
    hitsOn: (text) => search(text, forFailures)?.hits ?? NO_HITS,
    recognise: (text) => search(text, forLines)?.recognition ?? null,
    budget: forFailures,
    unread: () =>
      forLines.skipped() || forFailures.skipped() ? "some lines are past the limit on matching signatures" : null,
  };
}

function searchedLine(hits: readonly Hit[], text: string): SearchedLine {
  return { hits, recognition: recognitionIn(hits, text) };
}

function outlined(signature: Signature): OutlinedSignature {
  return { signature, outlines: outlinePatterns(signature) };
}

function assemble(signatures: readonly Signature[], { tables, records }: CatalogData, search: Search): Catalog {
  const hitsOn = (text: string): Hit[] => search(text, UNLIMITED)?.toSorted(compareHits) ?? [];
  return {
    signatures,
    tables,
    records,
    search,
    hitsOn,
    recognise: (text) => recognitionIn(hitsOn(text), text),
    budget: UNLIMITED,
  };
}

function recognitionIn(hits: readonly Hit[], text: string): Recognition | null {
  const best = hits.find((hit) => textAllows(hit.signature, text));
  return best ? recognitionOf(best.signature) : null;
}

export function recognitionOf(signature: Signature): Recognition {
  if (signature.kind === "harmless") return { role: "harmless" };
  if (signature.kind === "wrapper") return { role: "wrapper", missing: signature.missing };
  return { role: "fault", specific: rankOf(signature) === "specific" };
}
