/** Why a model's words may not be posted. Each is also the id of its message. */
export declare const REFUSALS: readonly ["too-long", "unknown-address", "runs-a-download", "destructive-command", "asks-for-secrets", "speaks-for-maintainers"];
export type Refusal = (typeof REFUSALS)[number];
