/** What config, other issues, people's decisions and failed reads change. */
export const POLICY_MESSAGES = {
  burst:
    "Blame is withheld: {{reporters}} people reported this fault within {{hours}} hours, well above its usual rate",
  "own-burst": "{{reporters}} people reported this failure within {{hours}} hours, well above its usual rate",
  retracted: "A maintainer retracted the verdict",
  "no-closing": "No close suggestion: {{objection}}",
  "closing-is-off": "the suggest-close setting does not include {{verdict}}",
  unfetched: "the report links to a log that was not fetched",
  "looked-after": "a maintainer is looking after the issue",

  // What people's decisions rule out
  hushed: "Nothing new is posted or labelled: {{why}}",
  "no-comment": "No comment is posted: {{why}}",
  "label-declined": 'The label "{{name}}" stays off, as somebody removed it',
  locked: "the issue is locked",
  "maintainer-replied": "a maintainer has replied",
  assigned: "somebody was assigned",
  "reporter-gone": "the reporter's account is gone",
  "was-retracted": "the verdict was retracted",
  "comment-held": "a backfill holds the comment back",
  "comment-deleted": "the bot's comment was deleted",
  "not-assigned": "Could not assign {{login}}: {{reason}}",
  "label-archived": 'The label "{{name}}" is archived, and cannot be added',

  // Reads that failed
  "could-not-read": "Could not read {{source}}: {{reason}}",
  "opinion-kept": "The model gave no new opinion, so its earlier one stands: {{cause}}",
  "read-failed": "this run could not read {{source}}",
  "verdict-kept": "The verdict stays as it was: {{why}}",
  uncompared: "other issues could not be read, and may show a burst",
} as const;
