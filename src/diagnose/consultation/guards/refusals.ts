/** Why a model's words may not be posted. Each is also the id of its message. */
export const REFUSALS = [
  "too-long",
  "unknown-address",
  "runs-a-download",
  "destructive-command",
  "asks-for-secrets",
  "speaks-for-maintainers",
] as const;

export type Refusal = (typeof REFUSALS)[number];
