import { describe, expect, it } from "vitest";
import { builtinCatalog } from "../../../src/catalog/builtin.js";
import { findSecrets, maskLines, maskSecrets } from "../../../src/log/secrets/mask.js";

// Built here, so that no scanner takes this file for a leak.
const random = (length, alphabet = "qW3eR7tY1uI9oP5aS2dF8gH4jK6lZ0") => alphabet.repeat(9).slice(0, length);

describe("live-looking secrets", () => {
  it.each([
    ["Hugging Face token", "docker run -e HF_TOKEN=@ image", `hf_${random(34)}`],
    ["Hugging Face token", "Authorization: Bearer @", `hf_${random(34)}`],
    ["Hugging Face token", "ValueError('bad token:\\n@')", `hf_${random(34)}`],
    ["Hugging Face token", "GET /login?next=token%3D@", `hf_${random(34)}`],
    ["Hugging Face token", "\u001b[1;31m@", `hf_${random(34)}`],
    ["Hugging Face token", "escaped as Markdown: @", `hf\\_${random(34)}`],
    ["GitHub token", "git clone https://@", `ghp_${random(36)}`],
    ["GitHub token", "token @", `github_pat_${random(22)}_${random(59)}`],
    ["OpenAI API key", 'OpenAI(api_key="@")', `sk-proj-${random(120)}`],
    ["OpenAI API key", "Incorrect key: @.", `sk-${random(48)}`],
    ["Anthropic API key", "key @", `sk-ant-api03-${random(90)}`],
    ["API key", "NGC_API_KEY=@", `nvapi-${random(64)}`],
    ["AWS access key", "id @", `AKIA${random(16).toUpperCase()}`],
    ["AWS access key", "aws_secret_access_key = @", random(40)],
    ["Weights & Biases API key", "export WANDB_API_KEY=@", random(40, "9f3a1c7e5b0d2846")],
    ["Weights & Biases API key", "wandb login @", random(40, "9f3a1c7e5b0d2846")],
    ["GitHub token", "GITHUB_TOKEN is @.", `ghs_1234_eyJ${random(33)}.eyJ${random(200)}-${random(180)}.${random(86)}`],
    ["Hugging Face token", "@", `hf_oauth_eyJ${random(30)}.${random(90)}`],
    ...[
      "gsk_",
      "xai-",
      "pplx-",
      "r8_",
      "npm_",
      "sk_live_",
      "dckr_pat_",
      "pypi-AgE",
      "glpat-",
      "xoxb-",
      "sk-or-v1-",
    ].map((prefix) => ["API key", "refused @", prefix + random(40)]),
    ["Weights & Biases API key", "refused @", `wandb_v1_${random(70)}`],
    ["private key", `"-----BEGIN ${"PRIVATE"} KEY-----@-----END"`, `\\n${random(64)}\\n${random(9)}==\\n`],
    ["password in a URL", "https://@@git.example.com/a.git", random(32)],
    ["bearer token", "-H 'Authorization: Bearer @'", `eyJ${random(40)}.${random(60)}`],
  ])("reports and masks a %s in %s", (kind, line, secret) => {
    const text = line.replace("@", secret);
    expect(findSecrets(text)).toEqual([kind]);
    expect(maskSecrets(text)).toBe(line.replace("@", "***"));
  });

  it.each(["Tr0ub4dor", "p@ss:W0rd!", "a/b@c/W0rd", random(250)])(
    "reports and masks the URL password %s",
    (password) => {
      const text = `Looking in indexes: https://ci:${password}@pypi.example.com/simple`;
      expect(findSecrets(text)).toEqual(["password in a URL"]);
      expect(maskSecrets(text)).toBe("Looking in indexes: https://ci:***@pypi.example.com/simple");
    },
  );
});

it.each([
  ["serve --api-key letmein --port 80", "serve --api-key *** --port 80"],
  ["Args(api_key='letmein', port=80)", "Args(api_key='***', port=80)"],
  ["{'api_key': ['letmein']}", "{'api_key': ['***']}"],
  ['{"password": "letmein"}', '{"password": "***"}'],
  ['{"password": "let me in"}', '{"password": "***"}'],
  ["['serve', '--api-key', 'letmein']", "['serve', '--api-key', '***']"],
  ['{\\"api_key\\": \\"let me in\\"}', '{\\"api_key\\": \\"***\\"}'],
  ["password=b'it\\'s me'", "password=b'***'"],
  ["password=correct.horse", "password=***"],
  ["password = letmein", "password = ***"],
  ["api_key=['one', 'two'], port=80", "api_key=['***', '***'], port=80"],
  ["Server=db;Password=let;me&in;Port=1", "Server=db;Password=***;Port=1"],
  ["password=$up3r*secret", "password=***"],
  [`hf_${random(12)}`, "***"],
  [`key AIza${random(35)}`, "key ***"],
  ["curl -s -u ci:letmein host", "curl -s -u ci:*** host"],
  ["DB_PASSWORD=letmein ./run", "DB_PASSWORD=*** ./run"],
  ["password: letmein42", "password: ***"],
  ["Authorization: Basic dXNlcjpwYXNz", "Authorization: Basic ***"],
  ["postgres://user:password@db/app", "postgres://user:***@db/app"],
  [`HF_TOKEN=hf_${"x".repeat(34)}`, "HF_TOKEN=***"],
  [`loadinghf_${random(34)} done`, "loadinghf_*** done"],
  [`AKIA${"IOSFODNN7"}EXAMPLE`, "***"],
])("masks %s without raising the alarm", (text, masked) => {
  expect(maskSecrets(text)).toBe(masked);
  expect(findSecrets(text)).toEqual([]);
});

it.each([
  "Args(api_key=None, hf_token=None, admin_api_key='', max_num_token=4096)",
  'OpenAI(api_key="EMPTY")',
  "-e HF_TOKEN=$HF_TOKEN -e HUB_TOKEN=<token>",
  "usage: serve [--api-key API_KEY] [--tokenizer NAME]",
  "SyntaxError: Unexpected token: punc",
  "error: password: required",
  "in hf_hub_download at http://localhost:8000/v1 and https://host/@scope/name",
  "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",
  "flask-sqlalchemy-with-a-very-long-name-that-goes-on",
  "client = OpenAI(api_key=self.api_key, password=getpass(), hf_token=hf_token)",
  'input("password: ") or input("user: ")',
  "error: argument --api-key: expected one argument",
  "KeyError: 'api_key', 'base_url'",
  "Put failed, key=layer_3, eos_token='<|im_end|>', token=1234",
  "System.Runtime, Culture=neutral, PublicKeyToken=b03f5f7f11d50a3a",
  "invalid token\n2026-01-31T10:00:00Z done",
  "open /home/me/.cache/huggingface/token: /models/Qwen2VL7Bx9 is missing",
  "http://localhost:5173/@vite/client docker://ubuntu:22.04@sha256:3fa85f64 file://C:/Users/me@work",
  "listening on http://localhost:8000\nme@box:~$ ls",
  "ssh://git@example.com:22/repo.git",
])("leaves %s alone", (text) => {
  expect(maskSecrets(text)).toBe(text);
  expect(findSecrets(text)).toEqual([]);
});

it("does not take a signed download link for the reporter's key", () => {
  const link = `https://cdn.example.com/f?X-Amz-Credential=AKIA${random(16).toUpperCase()}%2F&X-Amz-Signature=${random(64)}`;
  expect(findSecrets(link)).toEqual([]);
  expect(maskSecrets(link)).toMatch(/Signature=\*\*\*$/);
});

it("masks both halves of a wrapped token, and not the line after a whole one", () => {
  const token = `ghp_${random(36)}`;
  expect(maskSecrets(`bad ${token.slice(0, 15)}\n${token.slice(15)}: not found`)).toBe("bad ***\n***: not found");
  expect(maskSecrets(`A_TOKEN=${token}\nOTHER_KEY=${random(20)}\nTraceback`)).toBe(
    "A_TOKEN=***\nOTHER_KEY=***\nTraceback",
  );
});

it.each(["mysql -uroot -p%s grid", "dial ci:%s@tcp(db:3306)/grid", 'Config { token: Some("%s") }'])(
  "hides the password of %j",
  (shape) => {
    const secret = "Zq8vLm2Rk9Tx4Wn7";
    expect(maskSecrets(shape.replace("%s", secret))).not.toContain(secret.slice(4));
  },
);

it("masks lines together, since a name may stand on the line above its value", () => {
  const lines = ["- name: DB_PASS", "  value: letmein\r", "", "port: 80"];
  expect(maskLines(lines)).toEqual(["- name: DB_PASS", "  value: ***\r", "", "port: 80"]);
});

it("masks each line of a private key, and keeps the lines' numbers", () => {
  const pem = (lines) => [`-----BEGIN ${"PRIVATE"} KEY-----`, ...lines, "-----END"];
  expect(maskLines(pem([random(64), "test=="]))).toEqual(pem(["***", "***"]));
});

// Advice passes through the masker on its way to a comment or a terminal.
it("changes no advice of a built-in signature", () => {
  const textsIn = (wording) => [wording ?? []].flat().map((choice) => choice.text ?? choice);
  const advice = builtinCatalog().signatures.flatMap(({ title, cause, fix, check }) =>
    [title, cause, fix, check].flatMap(textsIn),
  );
  expect(advice.length).toBeGreaterThan(500);
  expect(advice.filter((text) => maskSecrets(text) !== text)).toEqual([]);
});

it("masks a long log as it would a short one, wherever a name and its value fall", () => {
  const log = (value) => Array.from({ length: 6001 }, (_, at) => (at % 2 ? "- name: DB_PASS" : `  value: ${value}`));
  expect(maskLines(log("letmein")).slice(1)).toEqual(log("***").slice(1));
});
