/** What config, other issues, people's decisions and failed reads change. */
export declare const POLICY_MESSAGES: {
    readonly burst: "Blame is withheld: {{reporters}} people reported this fault within {{hours}} hours, well above its usual rate";
    readonly "own-burst": "{{reporters}} people reported this failure within {{hours}} hours, well above its usual rate";
    readonly retracted: "A maintainer retracted the verdict";
    readonly "no-closing": "No close suggestion: {{objection}}";
    readonly "closing-is-off": "the suggest-close setting does not include {{verdict}}";
    readonly unfetched: "the report links to a log that was not fetched";
    readonly "looked-after": "a maintainer is looking after the issue";
    readonly hushed: "Nothing new is posted or labelled: {{why}}";
    readonly "no-comment": "No comment is posted: {{why}}";
    readonly "label-declined": 'The label "{{name}}" stays off, as somebody removed it';
    readonly locked: "the issue is locked";
    readonly "maintainer-replied": "a maintainer has replied";
    readonly assigned: "somebody was assigned";
    readonly "reporter-gone": "the reporter's account is gone";
    readonly "was-retracted": "the verdict was retracted";
    readonly "comment-held": "a backfill holds the comment back";
    readonly "comment-deleted": "the bot's comment was deleted";
    readonly "not-assigned": "Could not assign {{login}}: {{reason}}";
    readonly "label-archived": 'The label "{{name}}" is archived, and cannot be added';
    readonly "could-not-read": "Could not read {{source}}: {{reason}}";
    readonly "opinion-kept": "The model gave no new opinion, so its earlier one stands: {{cause}}";
    readonly "read-failed": "this run could not read {{source}}";
    readonly "verdict-kept": "The verdict stays as it was: {{why}}";
    readonly uncompared: "other issues could not be read, and may show a burst";
};
