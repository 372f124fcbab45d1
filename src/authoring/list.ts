import { isFault, rankOf } from "../catalog/parts.js";
import type { Signature } from "../catalog/schema.js";
import type { Library } from "./library.js";

export interface Listing {
  readonly id: string;
  readonly kind: Signature["kind"];
  readonly title: string;
  readonly confidence: string | null;
  readonly specificity: string | null;
  readonly closable: boolean;
  readonly origin: "built-in" | "repository" | "override";
}

/** The enabled signatures, sorted by id. `filter` is a kind, or part of an id or title. */
export function listSignatures({ catalog, builtinFiles, ownFiles }: Library, filter = ""): Listing[] {
  const wanted = filter.toLowerCase();
  return catalog.signatures
    .filter(({ id, kind, title }) => kind === wanted || `${id}\n${title}`.toLowerCase().includes(wanted))
    .toSorted((a, b) => (a.id < b.id ? -1 : 1))
    .map((signature) => {
      const { id, kind, title } = signature;
      const fault = isFault(signature) ? signature : null;
      const ownOrigin = builtinFiles.has(id) ? "override" : "repository";
      return {
        id,
        kind,
        title,
        confidence: fault?.confidence ?? null,
        specificity: fault && rankOf(fault),
        closable: fault?.closable ?? false,
        origin: ownFiles.has(id) ? ownOrigin : "built-in",
      };
    });
}

export function formatListings(listings: readonly Listing[]): string {
  const width = (field: "id" | "kind"): number => Math.max(0, ...listings.map((listing) => listing[field].length));
  const [idWidth, kindWidth] = [width("id"), width("kind")];
  return listings
    .map(({ id, kind, title, origin }) => {
      const mark = origin === "built-in" ? "" : ` (${origin})`;
      return `${id.padEnd(idWidth)}  ${kind.padEnd(kindWidth)}  ${title.replaceAll("\n", " ")}${mark}\n`;
    })
    .join("");
}
