import { type Settings } from "../config/settings.js";
import { type Source } from "../diagnose/consultation/accept.js";
import type { TextQuestion } from "../diagnose/consultation/consultation.js";
import { type Opinion } from "../diagnose/consultation/opinion.js";
import type { Report } from "../diagnose/diagnosis.js";
import { type Result } from "./result.js";
import { type Submission } from "./submission.js";
/** Diagnoses an issue and says what the bot would do. It fetches nothing. */
export declare function triage(submission: Submission, settings?: Settings, opinion?: Opinion | null): Result;
export declare function checkedReport(submission: Submission, { catalog }: Settings): Report;
/** The question that a library's caller puts to a model, with the sections of the docs that the answer may cite. */
export declare function questionOn(report: Report, settings: Settings): {
    question: TextQuestion;
    sources: Source[];
} | null;
