import { builtinCatalog } from "../../src/catalog/builtin.js";

const SIZE = 256 * 1024;

function filled(piece: string | ((n: number) => string)): string {
  let body = "";
  for (let n = 0; body.length < SIZE; n++) body += typeof piece === "string" ? piece : piece(n);
  return body.slice(0, SIZE);
}

/** A different word for each number, since numbers do not tell failures apart. */
const word = (n: number): string => `w${n.toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[Number(digit)] ?? "")}`;

const literals = builtinCatalog()
  .signatures.flatMap(({ patterns }) => patterns)
  .map((pattern) => pattern.replace(/\(\?P?<\w+>|\(\?i?[:)]|\\[a-zA-Z]|[\\()[\]{}|?*+^$]/g, ""));

const TRACE = 'Traceback (most recent call last):\n  File "a.py", line 1, in f\n    f()\n';

/** The largest bodies that GitHub accepts, each aimed at one stage. The tests check results, the benchmark time. */
export const HOSTILE_BODIES: Readonly<Record<string, string>> = {
  "quote marks": filled(">"),
  "quoted lines": filled("> > > > >\n"),
  spaces: `error${filled(" ")}`.slice(0, SIZE),
  "one word": filled("a"),
  "one sentence": filled("I get an error when the server fails but "),
  "one path": `error: ${filled("a/")}`.slice(0, SIZE),
  digits: `error: ${filled("1.")}`.slice(0, SIZE),
  "short lines": filled("a\n"),
  "NUL bytes": filled("error: \0"),
  "lone surrogates": filled("error: \ud800\n"),
  "carriage returns": `\n${filled("error: x\r")}`.slice(0, SIZE),
  "stacked prefixes": filled("[rank0]: (Worker pid=1) 12:00:00 "),
  processes: filled((n) => `(W pid=${n}) ValueError: x\n`),
  escapes: filled("\x1b["),
  "escaped frames": filled('\\n  File \\"a\\", line 1'),
  entities: filled("&amp;<b><pre>"),
  fences: filled("```\nerror: x\n"),
  "back-ticks": `error: ${filled("`")}`.slice(0, SIZE),
  comments: filled("<!--\n"),
  headers: filled("Traceback (most recent call last):\n"),
  "headers on one line": filled("Traceback (most recent call last): "),
  frames: filled('File "a.py", line 1, in f\n'),
  "flattened frames": filled('File "a.py", line 1, in f ValueError: x '),
  "Python chain": filled(
    (n) => `${TRACE}KeyError: ${word(n)}\nDuring handling of the above exception, another exception occurred:\n`,
  ),
  "JVM chain": filled((n) => `Caused by: a.BException: ${word(n)}\n\tat a.B.c(B.java:1)\n`),
  "distinct exceptions": filled((n) => `KeyError: ${word(n)}\n`),
  "long exceptions": filled((n) => `KeyError: ${word(n)} ${"a/b 0x1f 12 ".repeat(40)}\n`),
  "distinct pastes": filled((n) => `\`\`\`\nfailed to ${word(n)}\n\`\`\`\n`),
  "frames of no error": filled((n) => `f${n}@/app/a.js:1:2\n`),
  "errors between frames": filled((n) => `cannot ${word(n)}\nit is no use at all\nf@/app/a.js:1:2\n`),
  "errors above frames": filled((n) => `the ${word(n)} is gone\nf@/a.js:1:2\ng@/a.js:1:2\n\n\nx\nx\nx\n`),
  "nested headings": filled((n) => `${" ".repeat(n % 40)}failed to ${word(n)}:\n`),
  causes: `error: x\n${filled((n) => `Caused by: ${word(n)}\n`)}`.slice(0, SIZE),
  "user code": filled('KeyError: x\nfrom user code:\nFile "a.py", line 1, in f\n'),
  "quotation marks": filled(`I get ${"'a `b \"c ".repeat(150)}error: x\n`),
  "sentences in other languages": filled(`${"报错 a: ".repeat(200)}KeyError: x\n`),
  "deep records": filled(`{"level":"error","a":${'{"b":['.repeat(40)}"no such tile"${"]}".repeat(40)}}\n`),
  "wide records": `{"level":"error",${filled((n) => `"k${n}":"no ${word(n)}",`).slice(0, SIZE - 100)}"a":1}`,
  "two machines": `KeyError: x\n${filled((n) => `Python: 3.${n}\nI use Ubuntu, Windows and an A100\n`)}`.slice(0, SIZE),
  "pytest lines": filled("E   assert x\nx\n"),
  crashes: filled("Segmentation fault\n"),
  "wrapped lines": filled((n) => `${word(n).padEnd(80, "e")}\n`),
  "signature literals": filled((n) => `${literals[n % literals.length]} `),
  "signature lines": filled((n) => `error: ${literals[n % literals.length]} ${word(n)}\n`),
  "literals after long words": filled(
    (n) => `${"a".repeat(640)}! ${literals[(7 * n) % literals.length]?.slice(0, 150)}\n`,
  ),
  "repeated literals": filled((n) => `${`${literals[(3 * n) % literals.length]?.slice(0, 30)} `.repeat(12)}\n`),
  tokens: `error: ${filled("hf_ password= Bearer https://a:b@")}`.slice(0, SIZE),
  links: filled("https://github.com/user-attachments/files/1/a.log "),
  versions: `KeyError: x\n${filled((n) => `${word(n)}==1.${n}\n`)}`.slice(0, SIZE),
};
