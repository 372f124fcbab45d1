// Every kind of secret, in every way of quoting it, is kept out of every output.
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { findSecrets, maskSecrets } from "../../../src/log/secrets/mask.js";
import { folderWith, run, toJsonl } from "../../cli/run.js";

const RUNS = Number(process.env.FUZZ_RUNS ?? 400);
const DIGITS = "0123456789";
const SMALL = "abcdefghijklmnopqrstuvwxyz";
const CAPITALS = SMALL.toUpperCase();
const BASE62 = SMALL + CAPITALS + DIGITS;
const URL_SAFE = `${BASE62}_-`;

const random = (alphabet, length) =>
  fc.noBias(fc.string({ unit: fc.constantFrom(...alphabet), minLength: length, maxLength: length }));
const glued = (...parts) =>
  fc.tuple(...parts.map((part) => (typeof part === "string" ? fc.constant(part) : part))).map((all) => all.join(""));
const JWT = glued("eyJ", random(BASE62, 33), ".eyJ", random(URL_SAFE, 380), ".", random(URL_SAFE, 85), "A");

const SHAPED = fc.oneof(
  ...[
    ["Hugging Face token", glued("hf_", random(SMALL + CAPITALS, 34))],
    ["GitHub token", glued("ghp_", random(BASE62, 36))],
    ["GitHub token", glued("ghs_", random(DIGITS, 7), "_", JWT)],
    ["GitHub token", glued("github_pat_", random(BASE62, 22), "_", random(BASE62, 59))],
    ["OpenAI API key", glued("sk-proj-", random(URL_SAFE, 156))],
    ["Anthropic API key", glued("sk-ant-api03-", random(URL_SAFE, 93), "AA")],
    ["API key", glued("nvapi-", random(URL_SAFE, 64))],
    ["AWS access key", glued("AKIA", random(`${CAPITALS}234567`, 16))],
  ].map(([kind, token]) => token.map((secret) => ({ kind, secret }))),
);

const OPAQUE = fc.oneof(
  random(BASE62, 16),
  random(BASE62, 300),
  random(`${DIGITS}abcdef`, 32),
  glued(random(BASE62, 6), random(`${BASE62}+/`, 36), "=="),
  glued(random(BASE62, 9), "!", random(BASE62, 4), "#@", random(BASE62, 7)),
  JWT,
);

const NAMES = ["api_key", "apiKey", "X-Api-Key", "DB_PASSWORD", "client_secret", "hf_token", "token", "CI_JOB_TOKEN"];
const escaped = (text) => JSON.stringify(text).slice(1, -1);
const flag = (name) => `--${name.toLowerCase().replaceAll("_", "-")}`;

const QUOTINGS = [
  (name, secret) => `${name}=${secret} ./run`,
  (name, secret) => `${name} = ${secret}`,
  (name, secret) => `${name}: ${secret}`,
  (name, secret) => `Args(${name}='${secret}', port=80)`,
  (name, secret) => `Args(${name}=['${secret}'])`,
  (name, secret) => `Args(${name}=SecretStr('${secret}'))`,
  (name, secret) => `${name}: str = "${secret}"`,
  (name, secret) => `os.environ["${name}"] = "${secret}"`,
  (name, secret) => `{:${name} => "${secret}"}`,
  (name, secret) => JSON.stringify({ [name]: secret, port: 80 }),
  (name, secret) => escaped(JSON.stringify({ [name]: secret })),
  (name, secret) => escaped(escaped(JSON.stringify({ [name]: secret }))),
  (name, secret) => `{b'${name}': b'${secret}'}`,
  (name, secret) => `[(b'${name}', b'${secret}')]`,
  (name, secret) => `b'POST / HTTP/1.1\\r\\n${name}: ${secret}\\r\\n'`,
  (name, secret) => `{&quot;${name}&quot;:&quot;${secret}&quot;}`,
  (name, secret) => `%7B%22${name}%22%3A%22${secret}%22%7D`,
  (name, secret) => `<${name}>${secret}</${name}>`,
  (name, secret) => `| ${name} | ${secret} |`,
  (name, secret) => `${name} ................ ${secret}`,
  (name, secret) => `invalid ${name} provided: ${secret}.`,
  (name, secret) => `- name: ${name}\n  value: ${secret}`,
  (name, secret) => `serve ${flag(name)} ${secret} --port 80`,
  (name, secret) => `serve ${flag(name)}="${secret}"`,
  (name, secret) => `serve ${flag(name)} \\\n  ${secret}`,
  (name, secret) => `Command '['serve', '${flag(name)}', '${secret}']' returned 1`,
  (name, secret) => escaped(JSON.stringify(["serve", flag(name), secret])),
  (name, secret) => JSON.stringify(["serve", flag(name), secret], null, 2),
  (name, secret) => `GET https://example.test/v1?${name}=${secret}&page=2`,
  (_, secret) => `-H 'Authorization: Bearer ${secret}'`,
  (_, secret) => `{'Authorization': b'Basic ${secret}'}`,
  (_, secret) => `curl -u ci:${secret} example.test`,
  (_, secret) => `https://${encodeURIComponent(secret)}@git.example.test/a.git`,
  (_, secret) => `git+https://ci:${secret}@git.example.test/a.git@main`,
  (_, secret) => `postgres://app:a/${secret}@db/x`,
  (_, secret) => `{"url":"redis:\\/\\/:${secret}@cache:6379"}`,
];
const UNNAMED = [(_, secret) => `rejected ${secret}, sorry`, (_, secret) => `b'\\n${secret}'`];

const quoted = (secrets, quotings) =>
  fc
    .tuple(secrets, fc.constantFrom(...NAMES), fc.constantFrom(...quotings))
    .map(([one, name, quote]) => ({ ...one, text: quote(name, one.secret) }));
const SHAPED_TEXT = quoted(SHAPED, [...QUOTINGS, ...UNNAMED]);
const OPAQUE_TEXT = quoted(
  OPAQUE.map((secret) => ({ secret })),
  QUOTINGS,
);

/** Broken once inside the secret, and then at a fixed width, with the margins of a box, a quote or none. */
const WRAPPED = fc
  .tuple(fc.oneof(SHAPED_TEXT, OPAQUE_TEXT), fc.nat(), fc.constantFrom("\n", "\r\n", "\n    ", " │\n│ ", "\n> "))
  // A key id opens nothing by itself, and in pieces it looks like any other capitals.
  .filter(([{ text, secret, kind }]) => text.includes(secret) && kind !== "AWS access key")
  .map(([one, place, lineBreak]) => {
    const at = one.text.indexOf(one.secret) + 1 + (place % Math.min(one.secret.length - 1, 79));
    return { ...one, text: [one.text.slice(0, at), ...one.text.slice(at).match(/.{1,80}/gs)].join(lineBreak) };
  });

/** The stretches of the secret that are shown. One shorter than twelve characters is of use to nobody. */
function leaked(secret, output) {
  const stretches = Array.from({ length: secret.length - 11 }, (_, at) => secret.slice(at, at + 12));
  return stretches.filter((stretch) => output.includes(stretch));
}

describe("maskSecrets", () => {
  it.each([
    ["a token of a known shape", SHAPED_TEXT],
    ["a value with a secret's name", OPAQUE_TEXT],
    ["either when it is wrapped", WRAPPED],
  ])("hides %s, keeps the lines around it, and changes nothing the second time", (_, samples) => {
    const property = fc.property(samples, ({ secret, text }) => {
      const whole = `Loading the model\nfailed: ${text}\nRuntimeError: stopped`;
      const masked = maskSecrets(whole);
      expect(leaked(secret, masked)).toEqual([]);
      expect(masked).toMatch(/^Loading the model\nfailed: .*\nRuntimeError: stopped$/s);
      expect(masked.split("\n")).toHaveLength(whole.split("\n").length);
      expect(maskSecrets(masked)).toBe(masked);
    });
    fc.assert(property, { seed: 7, numRuns: RUNS, endOnFailure: true });
  });
});

it("warns of a token of a known shape, however it is quoted or wrapped", () => {
  const samples = fc.oneof(
    SHAPED_TEXT,
    WRAPPED.filter(({ kind }) => kind !== undefined),
  );
  const property = fc.property(samples, ({ kind, text }) => void expect(findSecrets(text)).toContain(kind));
  fc.assert(property, { seed: 7, numRuns: RUNS, endOnFailure: true });
});

describe("the outputs", () => {
  const samples = fc.sample(fc.oneof(SHAPED_TEXT, OPAQUE_TEXT, WRAPPED), { seed: 7, numRuns: RUNS / 4 });
  const PLACES = [
    (text) =>
      `Traceback (most recent call last):\n  File "/srv/a.py", line 1, in main\nConnectionError: [Errno -2] Name or service not known ${text}`,
    (text) => `sh: 1: nvcc: not found ${text}\nRuntimeError: Engine core initialization failed. ${text}`,
    (text) => `$ vllm serve model ${text}\nsh: 1: nvcc: not found`,
    // Where a root cause is cut short, and where a long line is cut up
    (text) => `ValueError: ${"a ".repeat(480)}${text}`,
    (text) => `ValueError: ${"a,".repeat(985)}${text}: command not found`,
  ];
  const issues = samples.map(({ text }, id) => ({
    id,
    number: id + 1,
    title: `It fails with ${text.includes("\n") ? "a key" : text}`,
    body: `\`\`\`\n${PLACES[id % PLACES.length](text)}\n\`\`\``,
  }));

  it.each(["jsonl", "csv", "html", "text"])("of a scan as %s hold none", async (format) => {
    const input = folderWith({ "in.jsonl": toJsonl(issues) })("in.jsonl");
    const { stdout, stderr } = await run(["scan", "--input", input, "--format", format]);
    expect(stdout).toContain("nvcc");
    expect(samples.filter(({ secret }) => leaked(secret, stdout + stderr).length > 0)).toEqual([]);
  });

  // The Markdown is the job summary, which ends with the comment.
  it.each(["json", "markdown", "text"])("of a diagnosis as %s hold none", async (format) => {
    const path = folderWith(Object.fromEntries(issues.map(({ id, body }) => [`${id}.log`, body])));
    for (const [id, { secret }] of samples.entries()) {
      const { stdout } = await run(["diagnose", path(`${id}.log`), "--format", format, "--explain"]);
      expect(stdout).toMatch(/Error|not found/);
      expect(leaked(secret, stdout), issues[id].body).toEqual([]);
    }
  });
});
