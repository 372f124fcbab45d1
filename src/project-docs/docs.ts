// What a project's docs give a diagnosis. This folder and its libraries take time to load, and most runs need no docs.
// So code that every run loads imports only types from here, and loads the rest with `import()`.
import type { Source } from "../diagnose/consultation/accept.js";
import type { Diagnosis } from "../diagnose/diagnosis.js";
import { type AddressedLink, addressOf, withUrl } from "../diagnose/ownership/addresses.js";
import { maskSecrets } from "../log/secrets/mask.js";
import { findQuote } from "./quotes.js";
import { searchDocs } from "./search.js";
import { type Page, readDocs } from "./sections.js";

/** The section of the docs that quotes one of a report's errors. */
export interface DocsMatch extends AddressedLink {
  /** The position in `findings` of the failure that it quotes. */
  readonly finding: number;
}

export interface Docs {
  /**
   * Only root causes are looked for. The lines around them and the errors that follow from them also turn up in docs,
   * but as examples of ordinary output or in sections about other faults.
   */
  match(diagnosis: Diagnosis, repositoryUrl: string | null): DocsMatch | null;
  /** The few best sections for a model to read. */
  sources(title: string, diagnosis: Diagnosis, repositoryUrl: string | null): Source[];
}

export function openDocs(pages: readonly Page[]): Docs {
  const docs = readDocs(pages);
  return {
    match({ findings, isFeatureRequest }, repositoryUrl) {
      if (isFeatureRequest) return null;
      for (const [index, { rootCause, standing }] of findings.entries()) {
        const link = standing === "fragment" ? null : findQuote(docs, rootCause.text);
        if (link) return { ...withUrl(link, repositoryUrl), finding: index };
      }
      return null;
    },
    sources(title, { findings }, repositoryUrl) {
      const errors = findings.map(({ rootCause }) => rootCause.text);
      return searchDocs(docs, { title, errors }).map(({ link, text }) => ({
        title: link.title,
        url: addressOf(withUrl(link, repositoryUrl)),
        text: maskSecrets(text),
      }));
    },
  };
}
