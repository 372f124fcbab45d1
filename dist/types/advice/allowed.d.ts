import type { Config } from "../config/config.js";
import type { Diagnosis, Verdict } from "../diagnose/diagnosis.js";
import type { IssueContext } from "./advice.js";
import { type Part } from "./parts.js";
/** Whether config allows a comment under this verdict. `/triage` is answered unless comments are off altogether. */
export declare function mayComment(verdict: Verdict, { comment }: Config, { adviceRequested }: IssueContext): boolean;
/** Whether the repository wants this statement on such a report. */
export declare function isWanted(part: Part, { verdict, isFeatureRequest }: Pick<Diagnosis, "verdict" | "isFeatureRequest">, config: Config, context: IssueContext): boolean;
/** Whether this statement may be made, given what the bot has already said on the issue. */
export declare function fitsThread(part: Part, { previous, restraint }: IssueContext): boolean;
