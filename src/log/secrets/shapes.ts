// Credentials whose shape says who issued them. The list exists for the warning to revoke one: a key that is not in
// it is still masked, as a random run or by its name.
import { matchAt, type Secret, secretsAt } from "./secret.js";

interface Shape {
  readonly kind: string;
  readonly prefix: RegExp;
  readonly body: RegExp;
}

// Bodies count from fewer characters than real ones have, since a paste may cut one short. "\_" is Markdown's underscore.
const ALPHANUMERIC = /[A-Za-z0-9]{24,4096}/;
const URL_SAFE = /(?:[\w-]|\\_){20,4096}/;
const DOTTED = /(?:[\w-]|\\_|\.(?=[\w-])){20,16384}/;

/** The first that fits wins. The start of each prefix must be in `PREFIX_START` too. */
const SHAPES: readonly Shape[] = [
  { kind: "Hugging Face token", prefix: /(?:hf|api_org)\\?_/, body: ALPHANUMERIC },
  { kind: "Hugging Face token", prefix: /hf_(?:oauth|jwt)_/, body: DOTTED },
  // ghs_APPID_JWT, of about 520 characters
  { kind: "GitHub token", prefix: /ghs\\?_(?=\d{1,12}\\?_|[\w-]{1,100}\.[\w-]{20})/, body: DOTTED },
  { kind: "GitHub token", prefix: /gh[pousr]\\?_/, body: ALPHANUMERIC },
  { kind: "GitHub token", prefix: /github\\?_pat\\?_/, body: URL_SAFE },
  { kind: "Anthropic API key", prefix: /sk-ant-/, body: URL_SAFE },
  { kind: "OpenAI API key", prefix: /sk-(?:proj|svcacct|admin)-/, body: URL_SAFE },
  { kind: "OpenAI API key", prefix: /sk-(?=[A-Za-z0-9]{40})/, body: ALPHANUMERIC },
  { kind: "API key", prefix: /(?:sk|xai|pplx)-|(?:npm|gsk|r8|[sr]k_live)_/, body: ALPHANUMERIC },
  { kind: "API key", prefix: /(?:sk-or-v1|nvapi|xox[abp])-|dckr_pat_|pypi-(?=AgE)/, body: URL_SAFE },
  { kind: "API key", prefix: /glpat-/, body: DOTTED },
  { kind: "Weights & Biases API key", prefix: /wandb_v1_/, body: URL_SAFE },
  // In a signed download link, the key is the server's and not the reporter's.
  { kind: "AWS access key", prefix: /(?<!Credential=|AccessKeyId=)A[KS]IA/, body: /[A-Z0-9]{16}\b/ },
];
const PATTERNS = SHAPES.map(({ kind, prefix, body }) => ({
  kind,
  pattern: new RegExp(`(?:${prefix.source})(${body.source})`, "y"),
}));

// hf_, sk- or AKIA. Searching for the last character, and looking back from it, is three times as fast.
const PREFIX_START =
  /[_A-](?<=((?:hf|api_org|gh[pousr]|github|npm|gsk|r8|[sr]k|dckr|wandb)\\?_|(?:sk|xai|pplx|nvapi|xox[abp]|pypi|glpat)-|A[KS]IA))/g;
// Inside a word, but not after an escape that ends like one: `\n`, `%3D`, `\u0022` or a colour code
const INSIDE_WORD = /(?<=[A-Za-z0-9])(?<!\\[nrt]|%[0-9A-F]{2}|\\u00\w\w|\\x\w\w|\[[\d;]{0,12}m)/y;
// The AutoModelForSequenceClassification of an identifier that starts with hf_
const IDENTIFIER = /^[a-z]{0,12}(?:[A-Z][a-z]{2,15}){3,9}$/;

// -----BEGIN RSA PRIVATE KEY-----
const PEM_HEADER = /PRIVATE KEY-----(?<=BEGIN [A-Z ]{0,10}PRIVATE KEY-----)/g;
// All up to -----END, with its line breaks real or escaped; without that, its full lines
const PEM_LINES = /[A-Za-z0-9+/=\s\\]{32,8192}(?=-----END)|(?:(?:\s{1,20}|\\{1,4}n)[A-Za-z0-9+/=]{40,100}){1,200}/y;

export function* shapedSecrets(text: string): Generator<Secret> {
  yield* secretsAt(PREFIX_START, text, ({ index, 1: prefix = "" }) => tokenAt(text, index + 1 - prefix.length));
  if (!text.includes("PRIVATE KEY")) return;
  yield* secretsAt(PEM_HEADER, text, ({ index, 0: header }) => {
    const start = index + header.length;
    const lines = matchAt(PEM_LINES, text, start)?.[0];
    return lines ? [{ start, end: start + lines.length, kind: "private key" }] : [];
  });
}

function tokenAt(text: string, start: number): Secret[] {
  if (matchAt(INSIDE_WORD, text, start)) return [];
  for (const { kind, pattern } of PATTERNS) {
    const [token, body = ""] = matchAt(pattern, text, start) ?? [];
    if (token && !IDENTIFIER.test(body)) return [{ start, end: start + token.length, kind }];
  }
  return [];
}

// aws_secret_access_key = ..., wandb login ... or Bearer ...: each group is the key of one of `NAMED_KINDS`
const NAMED_KEY =
  /secret_?access_?key[\s"'\\:=]{1,12}([\w/+]{40,200})|wandb(?:_api_key|[ .]login)[\s"'\\:=(]{1,12}(?:key=["'])?(\w{40,200})|bearer ([\w.~+/=-]{20,4096})/gi;
const NAMED_KINDS = ["AWS access key", "Weights & Biases API key", "bearer token"];

/** The keys that have no prefix, and whose issuer is known from the name before them. */
export function keysKnownByName(text: string): Iterable<Secret> {
  return secretsAt(NAMED_KEY, text, ({ index, 0: whole, ...groups }) => {
    const end = index + whole.length;
    return NAMED_KINDS.flatMap((kind, at) => {
      const key = groups[at + 1];
      return key && tokenAt(text, end - key.length).length === 0 ? [{ start: end - key.length, end, kind }] : [];
    });
  });
}

// hf_xxxxxxxx, your-token-here, sk-1234567890, AKIA...EXAMPLE
const EXAMPLE =
  /xxxx|\*\*|\.\.\.|your|example|redacted|removed|placeholder|dummy|changeme|fake[_-]|123456|abcdef|[${}]/i;
// The password of user:password@ or postgres:postgres@
const STOCK_PASSWORD =
  /^(?:my[_-]?)?(?:pass|passwd|password|pwd|secret|token|admin|root|guest|test|user|postgres)\d{0,3}$/i;
// insert-access-token-here
const WORDS = /^(?:[A-Za-z][a-z]{0,14}[_.-]){2,12}[A-Za-z][a-z]{0,14}$|^(?:[A-Z]{1,15}[_-]){1,12}[A-Z]{1,15}$/;
/** No example is this long and varied, and a real token of this length may hold "your" by chance. */
const MAX_EXAMPLE_LENGTH = 60;

/** Whether a credential looks real rather than an example, so that its owner should be told to revoke it. */
export function looksLive(secret: string): boolean {
  const distinctCharacters = new Set(secret).size;
  // An example such as hf_aaaaaaaa repeats a few characters.
  if (distinctCharacters < Math.min(10, Math.max(5, secret.length / 2))) return false;
  if (secret.length > MAX_EXAMPLE_LENGTH && distinctCharacters > 36) return true;
  return ![EXAMPLE, STOCK_PASSWORD, WORDS].some((pattern) => pattern.test(secret));
}
