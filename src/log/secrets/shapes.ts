// Secrets that say what they are, however they are quoted.
import { isCutOff, matchAt, type Secret, secretsAfter } from "./secret.js";
import { JUDGED_LENGTH, looksRandom } from "./values.js";

interface Shape {
  readonly kind: string | null;
  readonly prefix: RegExp;
  readonly body: RegExp;
  /** The length from which a body counts. It is less than the real one, which may have been cut. */
  readonly least: number;
}

// Each may hold an underscore that was escaped for Markdown.
const ALPHANUMERIC = /[A-Za-z0-9]{1,4096}/y;
const URL_SAFE = /(?:[\w-]|\\_){1,4096}/y;
const DOTTED = /(?:[\w-]|\\_|\.(?=[\w-])){1,16384}/y;
// All up to -----END, with its line breaks real or escaped; without that, its full lines
const PEM_LINES = /[A-Za-z0-9+/=\s\\]{32,8192}(?=-----END)|(?:(?:\s{1,20}|\\{1,4}n)[A-Za-z0-9+/=]{40,100}){1,200}/y;

/** The first that fits wins. Each needs a sign, below. */
const SHAPES: readonly Shape[] = [
  { kind: "Hugging Face token", prefix: /(?:hf|api_org)\\?_/, body: ALPHANUMERIC, least: 24 },
  { kind: "Hugging Face token", prefix: /hf_(?:oauth|jwt)_/, body: DOTTED, least: 24 },
  // ghs_APPID_JWT, of about 520 characters
  { kind: "GitHub token", prefix: /ghs\\?_(?=\d{1,12}\\?_|[\w-]{1,100}\.[\w-]{20})/, body: DOTTED, least: 24 },
  { kind: "GitHub token", prefix: /gh[pousr]\\?_/, body: ALPHANUMERIC, least: 24 },
  { kind: "GitHub token", prefix: /github\\?_pat\\?_/, body: URL_SAFE, least: 24 },
  { kind: "Anthropic API key", prefix: /sk-ant-/, body: URL_SAFE, least: 24 },
  { kind: "OpenAI API key", prefix: /sk-(?:proj|svcacct|admin)-/, body: URL_SAFE, least: 24 },
  { kind: "OpenAI API key", prefix: /sk-/, body: ALPHANUMERIC, least: 40 },
  { kind: "API key", prefix: /(?:sk|xai|pplx)-|(?:npm|gsk|r8|[sr]k_live)_/, body: ALPHANUMERIC, least: 24 },
  { kind: "API key", prefix: /(?:sk-or-v1|nvapi|xox[abp])-|dckr_pat_|pypi-(?=AgE)/, body: URL_SAFE, least: 20 },
  { kind: "API key", prefix: /glpat-/, body: DOTTED, least: 20 },
  { kind: "Weights & Biases API key", prefix: /wandb_v1_/, body: URL_SAFE, least: 24 },
  { kind: "AWS access key", prefix: /A[KS]IA/, body: /[A-Z0-9]{1,16}\b/y, least: 16 },
  // Google's keys are often public by design, and a JSON Web Token has often expired.
  { kind: null, prefix: /AIza/, body: URL_SAFE, least: 30 },
  { kind: null, prefix: /eyJ(?=[\w-]{10,400}\.)/, body: DOTTED, least: 40 },
];

// The first part of each prefix. V8 skips through a text three times faster for these than for all the prefixes.
const SIGNS = [
  /[_-](?<=((?:hf|api_org|gh[pousr]|github|npm|gsk|r8|[sr]k|dckr|wandb)\\?_|(?:sk|xai|pplx|nvapi|xox[abp]|pypi|glpat)-))/g,
  /(A[KS]IA|AIza|eyJ)/g,
];
const STICKY_SHAPES = SHAPES.map((shape) => ({ ...shape, prefix: new RegExp(shape.prefix, "y") }));
// -----BEGIN RSA PRIVATE KEY-----
const PEM_START = /PRIVATE KEY-----(?<=BEGIN [A-Z ]{0,10}PRIVATE KEY-----)/g;

// Inside a word, but not after an escape that ends like one: `\n`, `%3D`, `\u0022` or a colour code
const INSIDE_WORD = /(?<=[A-Za-z0-9])(?<!\\[nrt]|%[0-9A-F]{2}|\\u00\w\w|\\x\w\w|\[[\d;]{0,12}m)/y;
// The prefixes that no word ends in
const GLUED = /(?:hf|gh[pousr])_[A-Za-z0-9]|ghs_\d{1,12}_eyJ|github_pat_\d|sk-(?:ant-api|proj-)\w{2}/y;
// In a signed URL, the key is the server's and not the reporter's.
const SIGNED_URL = /(?<=Credential=|AccessKeyId=)/y;
// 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
const IDENTIFIER = /^[a-z]{0,12}(?:[A-Z][a-z]{2,15}){3,9}$/;
const MIN_PIECE_LENGTH = 6;

export function shapedSecrets(text: string): Secret[] {
  return [
    ...SIGNS.flatMap((signs) =>
      secretsAfter(signs, text, ({ index, 0: end, 1: sign = "" }) => tokenAt(text, index + end.length - sign.length)),
    ),
    ...secretsAfter(PEM_START, text, ({ index, 0: header }) => keyAt(text, index + header.length)),
  ];
}

function tokenAt(text: string, start: number): Secret[] {
  const isGlued = matchAt(INSIDE_WORD, text, start) !== null;
  if (isGlued && !matchAt(GLUED, text, start)) return [];
  const pieces: Secret[] = [];
  for (const shape of STICKY_SHAPES) {
    const prefix = matchAt(shape.prefix, text, start)?.[0];
    if (prefix === undefined) continue;
    const body = matchAt(shape.body, text, start + prefix.length)?.[0] ?? "";
    const end = start + prefix.length + body.length;
    const isWhole = body.length >= shape.least;
    if (isWhole && !isGlued) {
      const isAlarming = !matchAt(SIGNED_URL, text, start) && !IDENTIFIER.test(body);
      return [{ start, end, kind: isAlarming ? shape.kind : null }];
    }
    // Interleaved output glues a token to a word, and a narrow terminal cuts one short.
    const isPiece = isWhole || (!isGlued && body.length >= MIN_PIECE_LENGTH && isCutOff(text, end));
    if (isPiece && (body.length > JUDGED_LENGTH || looksRandom(body))) pieces.push({ start, end, kind: null });
  }
  return pieces;
}

function keyAt(text: string, start: number): Secret[] {
  const lines = matchAt(PEM_LINES, text, start)?.[0] ?? "";
  return lines === "" ? [] : [{ start, end: start + lines.length, kind: "private key" }];
}
