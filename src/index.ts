// The library's public face. Every name here is a promise to later releases.
export type { Explanation } from "./catalog/explanation.js";
export type { Facts } from "./catalog/facts.js";
export type { Settings, SettingsFile } from "./config/settings.js";
export type { Opinion } from "./diagnose/consultation/opinion.js";
export type { Need, Turn, Unread, Verdict } from "./diagnose/diagnosis.js";
export type { Exception, Frame } from "./failures/failure.js";
export { decodeText } from "./input/decode.js";
export { InputError } from "./input/error.js";
export { createSettings, type SettingsSources } from "./library-settings.js";
export { maskSecrets } from "./log/secrets/mask.js";
export { createModel, type Model } from "./model/client.js";
export { digest } from "./model/digest.js";
export type { Endpoint } from "./model/endpoint.js";
export { ModelError } from "./model/error.js";
export type { Result, WordedFinding as Finding } from "./result/result.js";
export type { Submission } from "./result/submission.js";
export { renderSummary } from "./result/summary.js";
export { triage } from "./result/triage.js";
