import { type Diagnosis, type Finding, type Verdict } from "../diagnose/diagnosis.js";
import type { Part } from "./parts.js";
/** Whether a verdict says that the fault is not the project's. */
export declare function pointsAway(verdict: Verdict): boolean;
/** The start of the id of any advice that a model wrote. */
export declare const MODEL_ADVICE = "model:";
/**
 * Names a finding's advice in the marker: its signature, or a hash of the model's words. Other words are other advice,
 * so a bot that may only withdraw cannot slip them in.
 */
export declare function adviceId({ signature, modelAdvice }: Finding): string;
/** Findings with the same key would get the same advice. */
export declare function adviceKey({ explanation, upstream, fingerprint }: Finding): string;
/** The parts that explain findings. `verdict` is the final one, which may be less sure than the diagnosis's. */
export declare function selectFindings(diagnosis: Diagnosis, verdict: Verdict, ownSignatures: ReadonlySet<string>): Part[];
