import type { Catalog } from "../catalog/catalog.js";
import { type Weights } from "./blame/linear-model.js";
import { type AnswerLookup, type Consultation } from "./consultation/consultation.js";
import type { Diagnosis, Project, Report } from "./diagnosis.js";
import { type Examination } from "./examine.js";
/** What failed in a report, whose fault that is, and what the evidence allows the bot to say. */
export declare function diagnose(report: Report, catalog: Catalog, project: Project): Diagnosis;
/** Diagnoses one report with the answers of a model, or with none. */
export type PreparedDiagnosis = (consultation?: Consultation) => Diagnosis;
/** Reads the report once, which is most of the work, so that it can be judged again with each new answer. */
export declare function prepareDiagnosis(report: Report, catalog: Catalog, project: Project): PreparedDiagnosis;
/** The second half of `diagnose`. It is cheap, so calibration can repeat it with other weights. */
export declare function conclude(examination: Examination, weights?: Weights, lookup?: AnswerLookup): Diagnosis;
