import type { Policy } from "../config/settings.js";
import type { Diagnosis } from "../diagnose/diagnosis.js";
import type { Story } from "./advice.js";
/** The findings that a comment speaks of. In a burst nothing is sure, so an explanation is only a lead. */
export declare function selectFindings({ findings, turn, verdict, cues, request }: Diagnosis, { config: { commentKinds: kinds }, ownSignatures }: Policy, inBurst: boolean): Pick<Story, "told" | "overtaken">;
