// Reads the value that stands at a place in a text, and tells the values that are plainly no secret.
import { anyOf, startsWithAny } from "../regex.js";
import { matchAt, type Secret } from "./secret.js";

export interface Value extends Secret {
  readonly text: string;
  /** Whether quotes, or a header's scheme such as "Bearer", show that it is a value and not a word of a sentence. */
  readonly isMarked: boolean;
}

// /home/me/, ~/.ssh/, ./certs/ or C:\Users. Not any "/services/", which may be the path of a webhook.
export const FILE_PATH = anyOf(
  /\/(?:home|root|tmp|usr|opt|var|etc|run|mnt|nix|gnu|srv|lib|proc|sys|data|models?|build|workspace|__w|Users|private)\//,
  /(?:~|\.\.?)[/\\]|[A-Za-z]:[/\\](?!\/)/,
);
const BLANK = startsWithAny(
  FILE_PATH,
  // None, a type, or the YES of MySQL's "using password: YES"
  /(?:[Nn]one|[Nn]ull|NULL|nil|[Tt]rue|[Ff]alse|[Yy]es|YES|[Nn]o|NO|empty|EMPTY|undefined|unset|required|str|string)$/,
  // 0.9.0, or nothing but a few marks
  /v?\d{1,3}\.\d{1,3}\.\d{1,3}\S{0,20}$|[!-/:-@[-`{-~]{0,3}$/,
  // $HF_TOKEN, ${KEY}, %s or %KEY%
  /\$[{(]|\$[A-Z_]{1,60}\d?$|%(?:[sr]$|\(|\w{1,60}%$)/,
  // {key}, {{ vault.key }}, <token>, <|im_end|>, *** or ...
  /\{[{\w]{0,40}(?:[}.[(]|$)|<(?:\||[\w /.-]{1,60}>?$)|\*{3}|\.\.\./,
);

/** Whether the value is empty, a placeholder, or the path of the file that holds the secret. */
export function isBlank(value: string): boolean {
  return BLANK.test(value);
}

// ", \" or “, at any depth of escaping, and the doubled quote of CSV
export const QUOTE = /""(?=\w|:")|\\{0,7}["'`]|\\{1,4}u002[27]|[“”‘’「]|&quot;|%22/;
const OPENING_QUOTE = new RegExp(QUOTE, "y");
const CLOSING_QUOTES: Readonly<Record<string, string>> = { "“": "”", "‘": "’", "「": "」" };
// "Basic " or "Bearer ", which stays when the rest of a header is masked
const SCHEME = /(?:[Bb]asic|[Bb]earer|[Tt]oken|Bot|Negotiate|ApiKey) (?=\S)/y;
/** These limits keep the search linear. The rest of a longer secret is masked as a random run. */
const MAX_QUOTED_LENGTH = 1024;
const MAX_UNQUOTED_LENGTH = 128;
// What ends an unquoted value: the next "&name=", a closing tag or quote, or an escaped line break
const VALUE_END = /[,;&][\w.-]{1,40}[=:]|%2[27]|&quot;|<\/|<br|["'`](?![A-Za-z\d])|\\(?:[nrt\\"'\s]|$)/;
// x7Kp2mQz9, up to a space. Chinese has no spaces, so a value that starts in Latin letters ends where they do.
const UNQUOTED = new RegExp(
  `(?:(?!${VALUE_END.source})[^\\s\\u3000-\\u9fff\\uff00-\\uffef]){1,${MAX_UNQUOTED_LENGTH}}|[\\u3040-\\u9fff]{1,40}\\w{0,40}`,
  "y",
);
// The ")," that closes the call around a value
const TRAILING_MARKS = /(?<!\.\.)[,;.:)\]}>]{1,8}$/;
const CODE = startsWithAny(
  // getpass(), os.environ["KEY"] or tokens[0], without the trailing marks
  /[a-z_]{1,30}(?:\.[A-Za-z_]{1,40}){0,5}[([](?:$|["',)\]-]|[a-z_]{3}|\d$)/,
  // args.key, vault::read, or the start of a list or a mapping
  /(?:self|args|config)\.|[a-z_]{2,30}(?:::|->)[a-z_]{3}|[{[(]["'\\]/,
  // The api_key of f(api_key=api_key), or a usage line's API_KEY
  /(?:[a-z_.]{1,60}[_.](?:key|token|password|secret)|[A-Z_]{0,30}(?:KEY|TOKEN|PASSWORD|SECRET))$/,
);

/** The value at `index`, without its quotes. Null if it is blank, or is the code that would fetch a secret. */
export function readValue(text: string, index: number): Value | null {
  const quote = matchAt(OPENING_QUOTE, text, index)?.[0] ?? "";
  const scheme = matchAt(SCHEME, text, index + quote.length)?.[0] ?? "";
  const start = index + quote.length + scheme.length;
  const quoted = quote === "" ? null : upToQuote(text, start, CLOSING_QUOTES[quote] ?? quote);
  const value = quoted ?? (matchAt(UNQUOTED, text, start)?.[0] ?? "").replace(TRAILING_MARKS, "");
  if (isBlank(value) || (quoted === null && CODE.test(value))) return null;
  const isMarked = quoted !== null || (scheme !== "" && !isSentenceWord(value));
  return { start, end: start + value.length, text: value, isMarked };
}

/** Null if the quote is not closed on this line. */
function upToQuote(text: string, start: number, quote: string): string | null {
  const rest = text.slice(start, start + MAX_QUOTED_LENGTH);
  // The quote did not open a value but closed something else, as in input("password: ").
  if (" ,)".includes(rest.charAt(0))) return "";
  let length = rest.indexOf(quote);
  while (length > 0 && rest[length - 1] === "\\") length = rest.indexOf(quote, length + 1);
  const value = rest.slice(0, length);
  return length < 0 || value.includes("\n") ? null : value;
}

/** Words that go on with a sentence about a secret, as in "the password is wrong" or "token: permission denied". */
const SENTENCE_WORDS = new Set(
  `a again also always am an and any are argument as at authentication available bad be because been below blank but by
  can cannot connection context correct could denied dial did do does either enter env environment eof error etc exec
  expected expired fail failed failure field file fine flag for found from get has have here how i if in inappropriate
  incorrect input instead into invalid is it just length long mandatory may mismatch missing must my necessary never new
  not now of ok on only open operation option or our parameter permission please post present problem prompt read
  rejected reset right same sent set short should so still such than that the then there this timeout to too unable
  unauthorized unavailable unknown use valid value variable via was we were what when where which while will with
  without would wrong you your`.split(/\s/),
);
// 错误: Chinese, Japanese or Korean, which go on with the sentence in their own script
const CJK = /^[\u3040-\u9fff\uac00-\ud7af]/;

export function isSentenceWord(word: string): boolean {
  return SENTENCE_WORDS.has(word.toLowerCase()) || CJK.test(word);
}
