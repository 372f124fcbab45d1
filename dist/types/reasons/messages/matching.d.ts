/** Why a signature won or lost a line. */
export declare const MATCHING_MESSAGES: {
    readonly "best-match": "the best match ({{rank}})";
    readonly "condition-unmet": "its condition when.{{part}} does not hold";
    readonly "ruled-out": "ruled out by unless ({{parts}})";
    readonly "has-the-fix": "the reporter's version already has the fix, which came in {{release}}";
    readonly outranked: "{{rank}} gives way to {{rival}} ({{rivalRank}})";
    readonly overridden: "gives way to the repository's own {{rival}}";
    readonly tied: "ties with {{rival}} (both {{rank}})";
};
