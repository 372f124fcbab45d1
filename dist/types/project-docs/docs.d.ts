import type { Source } from "../diagnose/consultation/accept.js";
import type { Diagnosis } from "../diagnose/diagnosis.js";
import { type AddressedLink } from "../diagnose/ownership/addresses.js";
import { type Page } from "./sections.js";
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
export declare function openDocs(pages: readonly Page[]): Docs;
