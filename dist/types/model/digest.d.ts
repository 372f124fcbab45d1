import { type Settings } from "../config/settings.js";
import type { Submission } from "../result/submission.js";
/** What to show a model of an issue, with its secrets masked and its sources numbered. Null where no opinion is wanted. */
export declare function digest(submission: Submission, settings?: Settings): string | null;
