// Fails if any regular expression in src/ can take more than linear time. Issue text reaches nearly all of them.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { check, type Diagnostics } from "recheck";
import { parseAst } from "vite";

interface Literal {
  readonly place: string;
  readonly pattern: string;
  readonly flags: string;
}

function literalsIn(file: string): Literal[] {
  const source = readFileSync(file, "utf8");
  const found: Literal[] = [];
  const visit = (node: unknown): void => {
    if (typeof node !== "object" || node === null) return;
    if ("regex" in node && "start" in node) {
      const line = source.slice(0, Number(node.start)).split("\n").length;
      found.push({ place: `${file}:${line}`, ...(node.regex as Omit<Literal, "place">) });
    } else Object.values(node).forEach(visit);
  };
  visit(parseAst(source, { lang: "ts" }));
  return found;
}

// "new RegExp(", or an import of src/log/regex.ts
const COMPOSES = /\bRegExp\(|\/regex\.js"/;

/** Imports a module, and records each expression that it or its imports build with `new RegExp` while loading. */
async function composedIn(file: string): Promise<Literal[]> {
  if (!COMPOSES.test(readFileSync(file, "utf8"))) return [];
  const found: Literal[] = [];
  const native = RegExp;
  globalThis.RegExp = new Proxy(native, {
    construct(target, parts: [string, string?]) {
      const built = new target(...parts);
      const caller = new Error().stack?.split("\n")[2] ?? "";
      const place = `${file}: /${built.source.slice(0, 40)}`;
      if (!caller.includes("node_modules")) found.push({ place, pattern: built.source, flags: built.flags });
      return built;
    },
  });
  await import(pathToFileURL(file).href);
  globalThis.RegExp = native;
  return found;
}

// An escape or a class, which are passed over, or a counted repeat: {0,200}
const COUNTED_REPEAT = /\\[pPu]\{[^}]*\}|\\.|\[(?:\\.|[^\]\\])*\]|\{(\d+)(?:,(\d+))?\}\??/g;
const TOKEN = /\\.|\[(?:\\.|[^\]\\])*\]|\(\?<?[=!]|./gs;
const LONG_REPEAT = 10;

function withRepeats(pattern: string, rewrite: (least: number, most: number) => string): string {
  return pattern.replace(COUNTED_REPEAT, (token, least?: string, most?: string) =>
    least === undefined ? token : rewrite(Number(least), Number(most ?? least)),
  );
}

/**
 * The analyser cannot read look-arounds. This gives the pattern without them, and then each one's body as a pattern.
 */
function splitLookArounds(pattern: string): string[] {
  const anchor = pattern.startsWith("^") ? "^" : "";
  const bodies: string[] = [];
  const open = [{ text: "", depth: 0 }];
  for (const [token] of pattern.matchAll(TOKEN)) {
    const top = open.at(-1) ?? { text: "", depth: 0 };
    if (token.startsWith("(?")) open.push({ text: "", depth: 0 });
    else if (token === ")" && top.depth === 0) bodies.push(`${anchor}(?:${open.pop()?.text})`);
    else {
      top.depth += Number(token === "(") - Number(token === ")");
      top.text += token;
    }
  }
  return [open[0]?.text ?? "", ...bodies];
}

const repeatsEndlessly = (pattern: string): boolean =>
  (pattern.match(TOKEN) ?? []).some((token) => "*+{".includes(token));
const repeatsGroup = (pattern: string): boolean => pattern.includes(")*") || pattern.includes(")+");

// The automaton analysis is exact, so unlike the analyser's fuzzing it gives the same answer on a slow machine.
const PARAMETERS = { checker: "automaton", timeout: 300_000, maxNFASize: 1e9, maxPatternSize: 1e9 } as const;

/**
 * Counted repeats make the automata too large, so each pattern is checked in two forms. With its counts cut to one
 * it has the same order of growth, which must be linear. With long counts unbounded, it shows whether they nest
 * ambiguously, which would cost time exponential in the count.
 */
async function problemWith({ pattern, flags }: Literal): Promise<string | null> {
  const short = withRepeats(pattern, (least) => (least === 0 ? "?" : ""));
  for (const part of splitLookArounds(short).filter(repeatsEndlessly)) {
    const result = await check(part, flags, PARAMETERS);
    if (result.status !== "safe") return describe(result);
  }
  const long = withRepeats(pattern, (least, most) => {
    if (most >= LONG_REPEAT && least < most) return least === 0 ? "*" : "+";
    return least === 0 ? "?" : "";
  });
  for (const part of splitLookArounds(long).filter(repeatsGroup)) {
    const result = await check(part, flags, PARAMETERS);
    if (result.status === "unknown" || result.complexity.type === "exponential") return describe(result);
  }
  return null;
}

function describe(result: Diagnostics): string {
  if (result.status === "unknown") return `could not be analysed (${result.error.kind})`;
  return result.status === "safe" ? "safe" : `${result.complexity.summary}, on ${result.attack.pattern.slice(0, 200)}`;
}

const folders = process.argv.length > 2 ? process.argv.slice(2) : ["src"];
const files = folders.flatMap((folder) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".ts") && !file.endsWith(".d.ts"))
    .sort()
    .map((file) => join(folder, file)),
);
const literals = files.flatMap(literalsIn);
for (const file of files) literals.push(...(await composedIn(file)));

let failed = 0;
for (const literal of literals) {
  const problem = await problemWith(literal);
  if (problem === null) continue;
  failed++;
  console.log(`${literal.place}: ${problem}`);
}
console.log(`${literals.length - failed} of ${literals.length} regular expressions are linear`);
process.exit(failed === 0 ? 0 : 1);
