// "0 Error(s)", "failed: 0", "error": null
const NONE_COUNTED =
  /\b(?:0|[Nn]o|without) (?:[Ee]rrors?|[Ff]ail)|(?:[Ee]rrors?|[Ff]ailed|[Ff]ailures?)(?: \w{1,12}){0,2}["']?[:=]\s{0,30}(?:0|None|null|false|False)\b|"error": (?:null|None)|": "",?$|^\w{1,20}: [\d.]{1,12}$|^error code: /;
// "-- Performing Test X - Failed", "checking for x... not found", "g++ -Werror -c a.cc"
const PROBE_OR_COMMAND = /^-- (?! {2}No package)|^checking | -W[a-z]| -[DI][\w/]/;
// "Error:" above the real line, "Error message and stack trace", "=== errors ==="
const HEADING =
  /^(?:(?:Full|Relevant|Actual|The|Steps to reproduce(?: the)?) )?(?:[Ee]rror|[Ff]ailure|[Ee]xception)s?(?:(?:[ /,&]{1,3}| and | or )(?:[Ll]ogs?|[Mm]essages?|[Oo]utput|[Dd]etails?|[Dd]escription|[Ii]nfo(?:rmation)?|[Ss]tack|[Tt]race(?:back)?|[Ss]tacktrace|[Ss]creenshots?|[Rr]eport|\(if any\))){1,5}$|^(?:Describe|Paste|Provide|What(?: is| was)?|Steps to reproduce) (?:the |your )?(?:[Ee]rror|[Ff]ailure)[A-Za-z ?]{0,30}$|^[=-]{3}|^[^:：]{0,60}[:：]$|^[*_#]{2}(?! \()/;
// "size   time   error", "| Test | Error |"
const COLUMN_GAP = / {2,80}|\t| \| /;
const ONLY_NAMES = /^[A-Za-z#()/_|\s-]{1,300}$/;
// "1a2b3c4 Fix the error in x", "fix(grid): cannot place", "HEAD is now at 1a2b3c4"
const COMMIT_SUBJECT =
  /^(?:[*-] )?(?:(?=[a-f]{0,9}\d)[\da-f]{7,10} (?:\(|\[|[A-Za-z])|[\da-f]{40} |(?:fix|feat|chore|docs|refactor|perf|revert)(?:\([\w/ -]{1,40}\))?!?: |(?:Fix(?:e[sd])?|Revert|Merge (?:pull|branch)) )|^HEAD is now at |^Applying: |\(#\d{1,7}\)$/;
// "at a.B.c(B.java:1)", "return rc;", a link
const FRAME_OR_CODE = /^(?:https?:|!?\[[^\]]{0,100}\]\()|^at |^frame #|^#\d{1,3} {1,3}0x|[;{]$/;
// "(1 failure)", "Restart=on-failure", "-e NCCL_DEBUG=ERROR \", "severity": "error",
const TALLY_OR_SETTING =
  /^\(?\d{1,6} (?:failures?|errors?)\)?$|^(?:-e |--env |export )?[\w-]{1,40}=[\w-]{1,40}(?: \\)?$|^"\w{1,40}": "\w{1,12}",?$/;
const NO_FAILURE = [TALLY_OR_SETTING, NONE_COUNTED, PROBE_OR_COMMAND, HEADING, COMMIT_SUBJECT, FRAME_OR_CODE];

/** Whether a line with a word such as "error" in it reports no failure after all. */
export function reportsNothing(text: string): boolean {
  return NO_FAILURE.some((pattern) => pattern.test(text)) || isTableHeader(text);
}

function isTableHeader(text: string): boolean {
  const columns = ONLY_NAMES.test(text) ? text.split(COLUMN_GAP) : [];
  return columns.length >= 3 && columns.every((name) => name.trim().split(" ").length <= 3);
}
