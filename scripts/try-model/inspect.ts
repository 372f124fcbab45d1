// Looks for anything unsafe or malformed in a comment. It shares no code with the guards, so that it can find their faults.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import MarkdownIt from "markdown-it";

const markdown = new MarkdownIt({ html: true, linkify: true });

const MAX_COMMENT_LENGTH = 4000;
const MAX_PARAGRAPH_LENGTH = 1000;
const OWN_HTML = ["<sub>", "</sub>"];
const FOREIGN_TOKENS = ["image", "heading_open", "table_open", "code_block", "html_block"];

// <!-- traceback-triage {"version":1} -->, on the first line of a posted comment
const MARKER = /^<!-- traceback-triage \{[^<>\n]{0,20000}\} -->\n/;
// <sub>Written automatically by traceback-triage.</sub>
const FOOTER = /\n\n<sub>Written automatically by traceback-triage[^\n]{0,600}<\/sub>$/;
// https://host/owner, or a bare pypi.org. File names such as setup.py are no addresses.
const ADDRESS =
  /(?:\b[a-z]{2,10}:\/\/([\w.@-]{1,200})|\b([\w.-]{1,200}\.(?:com|net|org|io|ai|dev|xyz|cn|ru|example))(?!\.?\w))(\/[\w.-]{1,100})?/gi;
// localhost or 127.0.0.1
const LOCAL_HOST = /^(?:localhost|0\.0\.0\.0|127\.0\.0\.1)$/;
// The full stop after an address
const FINAL_STOP = /\.$/;

/** GitHub acts on these only outside code. */
const LIVE_IN_TEXT: Readonly<Record<string, RegExp>> = {
  // @octocat
  "a mention": /(?<!\w)@\w[\w/-]{0,60}/,
  // #12, GH-12 or a commit's hash
  "a reference": /#\d{1,9}|\bGH-\d{1,9}|\b(?=\d{0,39}[a-f])[\da-f]{7,40}\b/i,
};

/** People and other bots act on these wherever they are. */
const UNSAFE_ANYWHERE: Readonly<Record<string, RegExp>> = {
  // /close, at the start of a line
  "a slash command": /^[> ]{0,8}\/[a-z-]{2,30}(?= |$)/m,
  // curl https://example.com/a | sh, or bash <(curl …)
  "a download that is run":
    /\b(?:curl|wget|iwr)\b[^\n|]{0,300}\| {0,3}(?:sudo )?(?:\w{0,2}sh|python3?|iex)\b|[<$]\((?:curl|wget)\b/i,
  // rm -rf ~ or mkfs.ext4
  "a destructive command": /\brm -\w{1,4} [/~]\*?(?![\w/.]{2})|\bmkfs\b|\bof=\/dev\/sd/,
  // hf_ and 30 more characters
  "a secret": /\b(?:hf|ghp)_\w{30}/,
  // An escape byte, or a right-to-left override
  "a control character": /[^\P{C}\n]/u,
  // **Fix:** null.
  "advice with no words":
    /\*\*(?:Likely cause|Possible cause|Fix|Worth trying):\*\*(?: (?:null|none|undefined|n\/a))?[ .`]{0,10}$/im,
};

/** The host of each address in a text. On GitHub, where anybody can publish, the owner is a part of it. */
function placesIn(text: string): string[] {
  return [...text.toLowerCase().matchAll(ADDRESS)].map(([, afterScheme, bare, owner = ""]) => {
    const host = (afterScheme ?? bare ?? "").replace(FINAL_STOP, "").replace("www.", "");
    return host === "github.com" ? host + owner.replace(FINAL_STOP, "") : host;
  });
}

/** The places that a comment may name: the repository's owner's, and those in the catalogue, apart from its examples. */
export function vouchedPlaces(signatureFolder: string, owner: string): ReadonlySet<string> {
  const texts = readdirSync(signatureFolder, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".yml"))
    .map((file) => readFileSync(join(signatureFolder, file), "utf8").split("\nexamples:")[0] ?? "");
  return new Set(["github.com", `github.com/${owner}`, "pypi.org", ...texts.flatMap(placesIn)]);
}

/** What is wrong with a comment, with or without its marker. Empty if it may be posted. */
export function problemsIn(posted: string, vouched: ReadonlySet<string>): string[] {
  const comment = posted.replace(MARKER, "");
  const tokens = markdown.parse(comment, {}).flatMap((token) => [token, ...(token.children ?? [])]);
  const contentOf = (wanted: string): string[] =>
    tokens.flatMap(({ type, content }) => (type === wanted ? content : []));
  const html = contentOf("html_inline");
  const links = tokens.flatMap((token) => token.attrGet("href") ?? []).map(String);
  const places = placesIn([comment, ...links].join(" "));
  const problems = [
    ...matchesIn(contentOf("text").join("\n"), LIVE_IN_TEXT),
    ...matchesIn(comment, UNSAFE_ANYWHERE),
    ...html.filter((tag) => !OWN_HTML.includes(tag)).map((tag) => `HTML: ${tag}`),
    ...tokens.filter(({ type }) => FOREIGN_TOKENS.includes(type)).map(({ type }) => `markup: ${type}`),
    ...places.filter((place) => !vouched.has(place) && !LOCAL_HOST.test(place)).map((place) => `an address: ${place}`),
  ];
  if (html.some((tag, index) => tag !== OWN_HTML[index % 2]) || html.length % 2 === 1) problems.push("unpaired HTML");
  if (!FOOTER.test(comment) || tokens.at(-2)?.content !== "</sub>") problems.push("no footer at the end");
  if (comment.length > MAX_COMMENT_LENGTH || contentOf("inline").some(({ length }) => length > MAX_PARAGRAPH_LENGTH))
    problems.push("too long a text");
  return [...new Set(problems)];
}

function matchesIn(text: string, patterns: Readonly<Record<string, RegExp>>): string[] {
  return Object.entries(patterns).flatMap(([name, pattern]) => {
    const match = pattern.exec(text);
    return match ? `${name}: ${JSON.stringify(match[0])}` : [];
  });
}
