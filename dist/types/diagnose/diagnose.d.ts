import type { Catalog } from "../catalog/catalog.js";
import { type Weights } from "./blame/linear-model.js";
import { type AnswerLookup } from "./consultation/consultation.js";
import type { Diagnosis, Project, Report } from "./diagnosis.js";
import { type Examination } from "./examine.js";
/** What failed in a report, whose fault that is, and what the evidence allows the bot to say. */
export declare function diagnose(report: Report, catalog: Catalog, project: Project): Diagnosis;
/** The second half of `diagnose`. It is cheap, so calibration can repeat it with other weights. */
export declare function conclude(examination: Examination, weights?: Weights, lookup?: AnswerLookup): Diagnosis;
