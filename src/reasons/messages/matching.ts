/** Why a signature won or lost a line. */
export const MATCHING_MESSAGES = {
  "best-match": "the best match ({{rank}})",
  "condition-unmet": "its condition when.{{part}} does not hold",
  "ruled-out": "ruled out by unless ({{parts}})",
  "has-the-fix": "the reporter's version already has the fix, which came in {{release}}",
  outranked: "{{rank}} gives way to {{rival}} ({{rivalRank}})",
  overridden: "gives way to the repository's own {{rival}}",
  tied: "ties with {{rival}} (both {{rank}})",
} as const;
