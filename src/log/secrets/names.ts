// Which names suggest that a secret follows. A name is judged by its last word and the one before it.
import { anyOf } from "../regex.js";
import { matchAt } from "./secret.js";

/**
 * How strongly a name suggests a secret.
 * - `certain`: password or api_key, which are used for nothing else.
 * - `likely`: ADMIN_PASS, --openai-key or token.
 * - `possible`: a bare key or login, which is most often a dictionary's key or a verb.
 */
export type Strength = "certain" | "likely" | "possible";

// 密码, Passwort or contraseña: "password", "secret key" or "token" in other languages
const FOREIGN_WORD =
  /密[码碼钥]|秘钥|金鑰|口令|令牌|パスワード|비밀번호|пароль|passwort|kennwort|wachtwoord|lösenord|hasło|heslo|şifre|contraseña|passe\b|senha/;
// password, secret or the key of api_key
const CERTAIN_WORD = anyOf(
  /pass(?:w(?:or)?d|phrase|code)s?|secrets?|(?<=api_?)key|mnemonic|identified by/,
  FOREIGN_WORD,
);
// The PASS of ADMIN_PASS, DBPASS or adminPass
const LIKELY_WORD = /keys?|token|pass|pwd?|psk|auth(?:orization)?|bearer|cred(?:ential)?s?|cookie|signature|login/;
// The PAT of GITHUB_PAT, but not of COMPAT
const SHORT_WORD = /(?<![a-z])(?:pat|pin|otp|sig|salt|session_?id|(?:access|activation|auth|invite|recovery)_?code)/;
// The _REPLICA of DB_PASSWORD_REPLICA, but not a _FILE or a _LENGTH, which name something about the secret
const ANY_SUFFIX =
  /_(?!file|path|dir|name|id|ur[il]|arn|ref|env|len|min|max|type|hash|policy|required|enabled|auth|key|token|access)[a-z]{1,15}/;
// The _2 of API_KEY_2, or the _PROD of TOKEN_PROD. Words such as `key` and `token` take only these suffixes, because they
// also start many harmless names, such as key_states.
const KNOWN_SUFFIX =
  /[_-]?\d{1,2}|_?(?:prod|production|staging)|_(?:base|b64|base64|value|dev|test|old|new|ro|rw|admin)/;

/** Where one of the words above may start. A search for these is twice as fast as one for the whole words. */
export const NAME_STEM =
  /key|token|pass|pw|psk|secret|auth|bearer|cred|cookie|sig|login|pat\b|pin|otp|salt|sess|(?:access|activation|invite|recovery)_?code|mnem|ident|contras|senha|kennw|wachtw|lösen|hasło|heslo|şifre|пароль|[密秘金口令パ비]/gi;
// A word and its suffix, at the end of a name. The first group is a certain word, and the second any other.
const NAME_END = new RegExp(
  `(?:(${CERTAIN_WORD.source})(?:${ANY_SUFFIX.source})?|(${anyOf(LIKELY_WORD, SHORT_WORD).source}))(?:${KNOWN_SUFFIX.source})?(?:(?![a-z_])|(?<![ -~]))`,
  "iy",
);
// TOKEN_GITHUB=, with the groups of `NAME_END`. Before "=" it is a variable, so it may take any suffix.
const VARIABLE_END = new RegExp(`()(token|pass|pwd)${ANY_SUFFIX.source}(?==)`, "iy");
// key, in "missing key: lm_head.weight"; PASS, in a test run's "PASS: test_load"; the shell's PWD
const VAGUE_WORD = /^(?:[Kk]eys?|PASS|Pass|PWD|[Ll]ogin|[Ss]ig|[Ss]ignature|pat)$/;
// The word before the last, and what joins the two: "ADMIN" and "_", "client" and "", or "API" and " "
const QUALIFIER = /(?<=([A-Z]?[a-z]{1,20}|[A-Z]{1,20})\d{0,4}([ _.-]?))/y;
// api_key, "access token"
const SECRET_QUALIFIER =
  /^(?:api|access|secret|private|auth|bearer|bot|license|master|encryption|signing|hf|db|require)$/i;
// The second word of "API key" or "access token"
const SPACED_WORD = /^(?:keys?|token)$/i;
// The names, written as two words, that are known to hold no secret
const HARMLESS_NAME = new RegExp(
  anyOf(
    // A tokeniser's or a scheduler's: eos_token, num_token
    /^(?:[be]os|eo[dt]|pad|unk|sep|cls|mask|stop|start|end|first|last|next|new|per|num|max|min) token$/,
    /^(?:special|image|video|audio|vision|think|draft|input|output|prompt) token$/,
    // A parser's: "Unexpected token", "missing key"
    /^(?:unexpected|unknown|missing|expected|duplicate) (?:token|keys?)$/,
    // A table's, a public one, InfiniBand's pkey, or a word that only ends so: cache_key, hotkey
    /^(?:cache|sort|primary|foreign|partition|dispatch|input|output|public|pub|gpg|host|hot|mon|sub|[plr]) keys?$/,
    // A model's or a compiler's: forward_pass, bypass
    /^(?:forward|backward|running|function|render|first|last|per|by|com|sub) pass$/,
  ),
  "i",
);
// --api-key or -password
const FLAG = /(?<=(?:^|[^\w-])--?(?:[A-Za-z][\w.-]{0,40})?)/y;
// /etc/passwd or certs/server.key
const IN_PATH = /(?<=\/[\w.-]{0,40})/y;
// ?key= or &sig=
const IN_QUERY = /(?<=[?&])/y;

export interface Name {
  readonly strength: Strength;
  readonly isFlag: boolean;
  /** The word that suggests a secret, in lower case. */
  readonly word: string;
  /** The index after the name. */
  readonly end: number;
}

function variableAt(text: string, index: number): RegExpExecArray | null {
  const match = matchAt(VARIABLE_END, text, index);
  // A name in small letters, such as token_str, is a program's own and holds no credential.
  return match && match[0] === match[0].toUpperCase() ? match : null;
}

/** Reads the name whose last word starts at `index`. Null if there is none, or it is known to name no secret. */
export function readName(text: string, index: number): Name | null {
  const [ending, certainWord, otherWord = ""] = matchAt(NAME_END, text, index) ?? variableAt(text, index) ?? [];
  if (!ending) return null;
  const end = index + ending.length;
  const isFlag = matchAt(FLAG, text, index) !== null;
  const name = (strength: Strength): Name => ({
    strength,
    isFlag,
    word: (certainWord ?? otherWord).toLowerCase(),
    end,
  });

  if (text[end] !== "=" && matchAt(IN_PATH, text, index)) return name("possible");
  const [, qualifier = "", joiner = " "] = matchAt(QUALIFIER, text, index) ?? [];
  // Of two separate words only a few make a name: "API key" does, and the command "hf auth" does not.
  const isOneName = joiner !== " " || SPACED_WORD.test(otherWord);
  if (certainWord || (isOneName && SECRET_QUALIFIER.test(qualifier))) return name("certain");
  // In "missing token=abc" the first word belongs to the sentence, and not to the name.
  const isHarmless = (joiner !== " " || text[end] !== "=") && HARMLESS_NAME.test(`${qualifier} ${otherWord}`);
  // The PublicKeyToken of a .NET assembly is public.
  if (isHarmless || text.endsWith("PublicKey", index)) return null;
  const isVague = joiner === " " && !isFlag && VAGUE_WORD.test(otherWord) && !matchAt(IN_QUERY, text, index);
  return name(isVague ? "possible" : "likely");
}
