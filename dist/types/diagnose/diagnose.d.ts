import type { Catalog } from "../catalog/catalog.js";
import { type Weights } from "./blame/estimate.js";
import type { Consultation, Diagnosis, Opinion, Project, Report } from "./diagnosis.js";
import { type Examination } from "./examine.js";
/** What failed in a report, whose fault that is, and what the evidence allows. */
export declare function diagnose(report: Report, catalog: Catalog, project: Project): Diagnosis;
/** The same examination, to be concluded with an opinion if there is one. */
export declare function withOpinion(examination: Examination, opinion: Opinion | null | undefined, trust: Omit<Consultation, "opinion">): Examination;
/** The second half of `diagnose`, which is cheap to repeat with other weights or with an opinion. */
export declare function conclude(examination: Examination, weights?: Weights): Diagnosis;
