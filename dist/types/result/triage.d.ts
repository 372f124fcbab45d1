import { type Settings } from "../config/settings.js";
import { type Opinion } from "../diagnose/consultation/opinion.js";
import { type Result } from "./result.js";
import { type Submission } from "./submission.js";
/** Diagnoses an issue and says what the bot would do. It fetches nothing. */
export declare function triage(submission: Submission, settings?: Settings, opinion?: Opinion | null): Result;
