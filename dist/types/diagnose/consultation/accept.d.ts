import type { Catalog } from "../../catalog/catalog.js";
import type { Project } from "../diagnosis.js";
import type { Answer, Transcript } from "./answer.js";
import type { ModelPolicy, TextQuestion } from "./consultation.js";
import type { Opinion } from "./opinion.js";
/** A section of the project's docs, or a maintainer's answer to an earlier issue, that a model may cite. */
export interface Source {
    readonly title: string;
    readonly url: string;
    readonly text: string;
}
/** What an opinion is checked against. */
export interface Acceptance {
    readonly policy: ModelPolicy;
    readonly catalog: Catalog;
    readonly project: Project;
    /** The sources that the model was shown, in the order of their numbers. */
    readonly sources?: readonly Source[];
    readonly modelName?: string;
}
export declare function acceptOpinion(opinion: Opinion, question: TextQuestion, acceptance: Acceptance): Answer;
/** Of a text that is too long to store, the end is kept, as that is where a terminal shows its error. */
export declare function acceptTranscript(text: string): Transcript;
