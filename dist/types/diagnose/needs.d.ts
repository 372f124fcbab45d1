import type { Diagnosis } from "./diagnosis.js";
import type { Examination } from "./examine.js";
import type { Judgement } from "./replies/rejudge.js";
/** What to ask the reporter for. It is at most one thing: a signature's question, the missing log, or the model's question. */
export declare function findNeeds(examination: Examination, judgement: Judgement): Pick<Diagnosis, "needs" | "question" | "questionByModel">;
