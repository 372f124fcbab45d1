import type { Report } from "../diagnosis.js";
import type { Examination } from "../examine.js";
import type { Transcript } from "./answer.js";
import { type AnswerLookup } from "./consultation.js";
/** The `source` of a finding that was read from a picture. */
export declare const SCREENSHOT = "screenshot";
/** The transcript of each post that has one, by the post's position in the thread. */
export declare function readScreenshots(examination: Examination, lookup: AnswerLookup): Map<number, Transcript>;
export declare function withTranscripts(report: Report, transcripts: ReadonlyMap<number, Transcript>): Report;
