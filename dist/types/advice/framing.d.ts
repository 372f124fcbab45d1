import type { Diagnosis, Finding, Project } from "../diagnose/diagnosis.js";
import type { Advice, IssueContext } from "./advice.js";
import { type Part } from "./parts.js";
/** What `advise` has decided, and the framing must agree with. */
interface Decision extends Pick<Advice, "verdict" | "suggestClose" | "burst"> {
    readonly statements: readonly Part[];
    /** The failure that the linked issues share with this one. */
    readonly linked: Finding | undefined;
    /** Whether the report lacks nothing that the bot would ask for. */
    readonly isComplete: boolean;
}
/** The whole comment. It is empty if there is no statement to make and no earlier comment to replace. */
export declare function completeComment(decision: Decision, diagnosis: Diagnosis, project: Project, context: IssueContext): Part[];
export declare function footer(statements: readonly Part[], { usedModel, modelName }: Diagnosis): Part;
export {};
