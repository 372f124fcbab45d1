/** What config, other issues, people's decisions and failed reads change. */
export const POLICY_MESSAGES = {
  burst:
    "Blame is withheld: {{reporters}} people reported this fault within {{hours}} hours, well above its usual rate",
  "own-burst": "{{reporters}} people reported this failure within {{hours}} hours, well above its usual rate",
  retracted: "A maintainer retracted the verdict",

  // Why closing is not suggested
  "no-closing": "No close suggestion: {{objection}}",
  "closing-is-off": "the suggest-close setting does not include {{verdict}}",
  unfetched: "the report links to a log that was not fetched",
  "looked-after": "somebody is assigned, or has removed the suggestion",
  "never-advised": "the reporter's replies came before any advice from the bot",
  "was-in-burst": "many people reported this fault at once",
  uncompared: "other issues could not be read, and may show that many people have this fault",

  // Why the bot adds nothing
  "withdraw-only": "Nothing new is posted or labelled: {{why}}",
  "no-comment": "No comment is posted: {{why}}",
  "verdict-kept": "The labels stay as they were: {{why}}",
  "closed-or-ignored": "the issue is closed, or labelled to be ignored",
  locked: "the issue is locked",
  "maintainer-replied": "a maintainer has replied",
  assigned: "somebody was assigned",
  "reporter-gone": "the reporter's account was deleted",
  "comment-held": "this backfill adds labels only",
  "already-triaged": "the bot has triaged this issue before, and it shows no new failure",
  "read-failed": "this run could not read {{source}}",
  "model-failed": "the model gave no answer",
  "model-capped": "the issue has changed too often for the model to be asked again",

  // Warnings
  "unknown-command":
    "A maintainer's comment starts with /triage but is no command, so it counts as an ordinary reply. The commands are `/triage` and `/triage wrong`",
  "label-declined": 'The label "{{name}}" stays off, as somebody removed it',
  "label-archived": 'The label "{{name}}" is archived, and cannot be added',
  "not-assigned": "Could not assign {{login}}: {{reason}}",
  "team-not-notified":
    "Mentioning the team {{team}} notifies nobody with the workflow's own token. Name people as owners, or use a token that can read the organisation's members",
  "could-not-read": "Could not read {{source}}: {{reason}}",
  "no-such-docs":
    "The config's `docs` names {{place}}, where there is no Markdown or reStructuredText page within the limits",
  "not-revisited": "Could not take back the blame on #{{number}}, which is part of the same burst: {{reason}}",
  "opinion-kept": "The model gave no answer, so nothing is added to the earlier verdict: {{cause}}",
} as const;
