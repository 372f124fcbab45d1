// Secrets that are known by the name before them. How the two are quoted and joined hardly matters: any value counts
// after a plain assignment, and a random-looking one after any few marks.
import { anyOf, inTurn } from "../regex.js";
import { matchAt, type Secret, secretsAfter } from "./secret.js";
import { isBlank, JUDGED_LENGTH, looksRandom } from "./values.js";

const sticky = (pattern: RegExp): RegExp => new RegExp(pattern, "y");

// The last word of any name below
const NAME_ENDS =
  /(?:keys?|token|secret|pass(?:w(?:or)?d|phrase)?|pwd|auth(?:orization)?|bearer|credentials?|cookie|sig(?:nature)?|login)(?![a-z])/gi;

// api_key, DB_PASSWORD, clientSecret, X-Amz-Signature: whatever is assigned to these is masked
const SURE_NAMES = anyOf(
  /(?:api|secret|access|private|account|subscription|license|master|encryption)\\?[_-]?keys?/,
  /passw(?:or)?d|passphrase|requirepass|(?:db|smtp|user|mysql|redis)_(?:pass|pwd)|secret/,
  /(?:access|auth|api|hf|hub|gh|github|session|security|refresh|bot|private|bearer)\\?[_-]?token/,
  /[?&]token|--token|amz-signature/,
);
const SURE_NAME = new RegExp(`(?<=${SURE_NAMES.source})`, "iy");
// token, "API key", ?sig=: these need a random-looking value. A mere `key` is most often a cache's.
const LIKELY_NAME =
  /(?<=(?<!PublicKey)token|(?:api|secret|access) key|(?:[?&]|--|app_?)key|(?<![a-z])(?:pass|pwd|auth)|authorization|bearer|credentials?|cookie|[?&]sig(?:nature)?|wandb[ .]login)/iy;
// OPENAI_KEY
const VARIABLE = /(?<=[A-Z]_KEY)(?<!(?:CACHE|PUBLIC|SORT|PRIMARY|GPG)_KEY)/y;
// --api-key or -password
const FLAG = /(?<=(?:^|[^\w-])--?[\w-]{1,40})/y;

/** The names whose values are worth a warning. */
const KINDS: readonly (readonly [kind: string, name: RegExp, least: number])[] = [
  ["AWS access key", /(?<=secret_?access_?key)/iy, 40],
  ["Weights & Biases API key", /(?<=wandb(?:_api_key|[ .]login))/iy, 40],
  ["bearer token", /(?<=bearer)/iy, 20],
];
const KIND_ENDS = /access_?key|wandb(?:_api_key|[ .]login)|bearer/gi;

// ", \" or ', at any depth of escaping
const QUOTE = /\\{0,7}["'`]/;
// "]
const CLOSING = new RegExp(`(?:${QUOTE.source})?\\]?`);
// [, SecretStr(, Some( or the b of b'...'
const OPENING = /(?:\[|SecretStr\(|Some\()?(?:[bur](?=\\{0,7}["']))?/;
// =, " = ", ": " or " => "
const ASSIGNMENT = sticky(inTurn(CLOSING, /(?: {1,8}(?:=|:=|=>) {1,8}|=>|=(?!=)| ?(:) {0,8})/, OPENING));
// A space, or the ', ' between two arguments in a list
const NEXT_ARGUMENT = sticky(
  inTurn(anyOf(/ {1,8}/, inTurn(QUOTE, /,? {0,2}/, /(?=[bu]?\\{0,7}["'])/)), OPENING, /(?!-)/),
);
// ', ' between the items of api_key=['a', 'b']
const NEXT_ITEM = sticky(inTurn(QUOTE, /, ?/, /(?=\\{0,7}["'])/));
// _2 or _BASE, then marks and a few words: `": b'`, `%22%3A%22`, ` provided: `, `\n  value: `
const MARK = /%[2357][0-9A-F]|\\u002[27]|\\[nrt]|&quot;|&#x?\d\d;|[\s"'`\\:=,([{<>|\]*.…│：]|-(?= )/;
const FILLER = /(?:provided|is|was|value|str|SecretStr|Some|key|Basic|[Tt]oken|[bu](?=\\{0,7}["']))\b/;
const ANY_GAP = sticky(inTurn(/(?:_[A-Za-z\d]{1,12})?/, new RegExp(`(?:${anyOf(MARK, FILLER).source}){1,80}`)));

const OPENING_QUOTE = sticky(QUOTE);
// abc, up to a space, a quote or the next `&name=`
const BARE_CHARACTER = /(?![,;&][\w.-]{1,40}[=:]|%2[27]|&quot;|<\/|<br)[^\s"'`\\]/;
const BARE_START = new RegExp(`(?:${BARE_CHARACTER.source}){1,${JUDGED_LENGTH}}`, "y");
const BARE = new RegExp(`(?:${BARE_CHARACTER.source}){1,16384}`, "y");
// The ")," that closes the call around a value
const TRAILING_MARKS = /(?<!\.\.)[,;.:)\]}>]{1,8}$/;
// getpass( or os.environ[
const CALL = /^[a-z_]{1,30}(?:\.[A-Za-z_]{1,40}){0,5}[([]/;
// args.api_key, the api_key of f(api_key=api_key), or a usage line's API_KEY
const NAME_AGAIN = /^(?:[a-z_.]{1,60}[_.](?:key|token|password|secret)|[A-Z_]{0,30}(?:KEY|TOKEN|PASSWORD|SECRET))$/;
// A run that no word has, in what is no flag, path, URL or call
const KEY_LIKE = /^(?!--|[/~.]{1,3}[\w.-]{1,30}\/)(?![a-z]{2,10}:\/\/)(?![\w.-]{1,60}\().{0,40}?[A-Za-z\d]{5}/;
// "Authorization: Basic ", or "Bearer " before more than a word
const AFTER_SCHEME = /(?<=authorization\S{1,8} {0,4}\S{0,8}(?:basic|bearer|token) )|(?<=bearer )(?=[\w.~+/=-]{20})/iy;
// dXNlcjpwYXNz
const HEADER_VALUE = /^[\w.~+/=-]{6}/;
const DIGIT = /\d/;
const MAX_QUOTED_LENGTH = 16_384;

// curl -u name:password, sshpass -p password, docker login -p password, mysql -ppassword
const COMMAND =
  /(?:curl [^\n]{0,200}?(?:-u|--user|--proxy-user)[ "',=]{1,5}[\w.@-]{0,100}:|(?:sshpass|docker login [^\n]{0,100}?) ?-p ["']?|redis-cli [^\n]{0,100}?-a ["']?|\b(?:mysql|mysqldump|mariadb)(?: [^\n]{0,100}?)? -p["']?)/g;

/** Only those that may be worth a warning, which is quicker. */
export function alarmingValues(text: string): Secret[] {
  return secretsAfter(KIND_ENDS, text, ({ index, 0: name }) => valuesAfter(text, index + name.length));
}

export function namedSecrets(text: string): Secret[] {
  return [
    ...secretsAfter(NAME_ENDS, text, ({ index, 0: name }) => valuesAfter(text, index + name.length)),
    ...secretsAfter(COMMAND, text, ({ index, 0: command }) => bare(text, index + command.length, isGiven)),
  ];
}

function valuesAfter(text: string, at: number): Secret[] {
  const isSure = matchAt(SURE_NAME, text, at) !== null;
  if (!isSure && !matchAt(LIKELY_NAME, text, at) && !matchAt(VARIABLE, text, at)) return [];
  const [kind = null, , least = 0] = KINDS.find(([, name]) => matchAt(name, text, at)) ?? [];
  const assigned = isSure ? assignedValues(text, at) : [];
  const values = assigned.length > 0 ? assigned : nearbyValue(text, at, isSure ? 8 : 12);
  return values.map((value) => (value.end - value.start >= least ? { ...value, kind } : value));
}

function assignedValues(text: string, at: number): Secret[] {
  const joint = matchAt(ASSIGNMENT, text, at) ?? (matchAt(FLAG, text, at) && matchAt(NEXT_ARGUMENT, text, at));
  if (!joint) return [];
  const start = at + joint[0].length;
  const values = quoted(text, start);
  // After a colon it needs a digit, to tell it from a message such as "password: too short".
  if (!values) return bare(text, start, (value) => isGiven(value) && (!joint[1] || DIGIT.test(value)));
  for (let last = values[0]; last && joint[0].includes("["); ) {
    const comma = matchAt(NEXT_ITEM, text, last.end)?.[0];
    last = comma ? quoted(text, last.end + comma.length)?.[0] : undefined;
    if (last) values.push(last);
  }
  return values;
}

function nearbyValue(text: string, at: number, least: number): Secret[] {
  const gap = matchAt(ANY_GAP, text, at)?.[0];
  if (!gap) return [];
  const start = at + gap.length;
  const isHeader = matchAt(AFTER_SCHEME, text, start) !== null;
  const isKey = (value: string): boolean => value.length >= least && KEY_LIKE.test(value) && looksRandom(value);
  return bare(text, start, (value) => isGiven(value) && (isHeader ? HEADER_VALUE.test(value) : isKey(value)));
}

/** Null if no quote opens here. */
function quoted(text: string, at: number): Secret[] | null {
  const quote = matchAt(OPENING_QUOTE, text, at)?.[0];
  if (!quote) return null;
  const start = at + quote.length;
  const rest = text.slice(start, start + MAX_QUOTED_LENGTH);
  // It closes something else, as in input("password: ").
  if (" ,)".includes(rest.charAt(0))) return [];
  let length = rest.indexOf(quote);
  while (length > 0 && rest[length - 1] === "\\") length = rest.indexOf(quote, length + 1);
  const value = rest.slice(0, length);
  if (length < 0 || value.includes("\n")) return bare(text, start, isGiven);
  return isBlank(value) ? [] : [{ start, end: start + length, kind: null }];
}

function bare(text: string, start: number, accepts: (value: string) => boolean): Secret[] {
  const read = (pattern: RegExp): string => (matchAt(pattern, text, start)?.[0] ?? "").replace(TRAILING_MARKS, "");
  return accepts(read(BARE_START)) ? [{ start, end: start + read(BARE).length, kind: null }] : [];
}

/** Whether it is a value, and not the code that would fetch one. */
function isGiven(value: string): boolean {
  return !isBlank(value) && !NAME_AGAIN.test(value) && (!CALL.test(value) || looksRandom(value));
}
