// biome-ignore-all lint/suspicious/noControlCharactersInRegex: removing control characters is this file's job

// ␛[1;31m, also with the escape byte spelled out or replaced
const ESCAPE = /(?:[\x1b\u241b\ufffd←]|\^\[|\\{1,2}(?:x1[bB]|033|u001[bB]|e))\[[\d;?]{0,24}[A-Za-z]/g;
// ␛]8;;file:///tmp/a.py␇
const TERMINAL_COMMAND = /\x1b\][^\x07\x1b\n]{0,300}(?:\x07|\x1b\\)|\x1b\(B/g;
// [0;36m, after the escape byte was lost
const BARE_COLOUR = /\[\d{1,2}(?:;\d{1,3}){0,5}m|\[m(?:\[K)?(?![a-z]{1,20}[\]\d_ .:-])/g;
// <b>, </font>, <span style="color:red">
const STYLE_TAG = /<\/?(?:b|i|u|em|strong|code|samp|kbd|tt|p|font|span|div)(?: [a-z-]{2,12}="[^"<>\n]{0,200}"){0,4}>/g;
// "[/app/run.py](https://localhost:8080/#)", "<a\shref='file:///app/run.py'>/app/run.py:3</a>": notebooks link their frames
const NOTEBOOK_LINK =
  /\[([^[\]\n]{1,400})\]\((?:https?:\/\/localhost:\d{1,5}\/#|vscode-notebook-cell:|https:\/\/(?:file|vscode-remote|untitled)\+|file:\/\/|http:\/\/[^()\s]{1,300}#line=)[^()\s]{0,600}\)|<a\shref=['"](?:file|vscode-notebook-cell):[^<>\n]{1,600}>([^<>\n]{1,400})<\/a>/g;
// &lt;module&gt;
const ENTITY = /&(?:(lt|gt|amp|quot|apos|nbsp)|#(\d{2,5})|#x([\da-fA-F]{2,4}));/g;
const NAMED_ENTITIES: Readonly<Record<string, string>> = {
  lt: "<",
  gt: ">",
  amp: "&",
  quot: '"',
  apos: "'",
  nbsp: " ",
};
// \_\_init\_\_
const MARKDOWN_ESCAPE = /\\_\\_|(?<=[a-z])\\_(?=[a-z]{2,30}(?:\\_|[ .(',]|$))/gm;
// Odd spaces, invisible characters, and "^@" or "^M" as an editor shows them. In "sh^M: bad interpreter" it is the message.
const ODD_CHARACTER =
  /[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\xa0\u2000-\u200f\u2028-\u202f\u205f-\u206f\u3000\ufeff]|\^@|\^M(?![:'"])/g;
const ODD_SPACE = /[\xa0\u2000-\u200a\u202f\u205f\u3000\u2028\u2029\x85]/;
// "[0m", "[K": the end of any colour or cursor code
const COLOUR_SIGN = /\[[\d;?]{0,24}[mKAJhl]|\x1b/;

/**
 * Undoes what terminals, browsers and editors do to a text, and keeps its line feeds where they are. It works on the
 * whole text, which is much faster than working line by line.
 */
export function cleanText(raw: string): string {
  let text = raw;
  if (COLOUR_SIGN.test(text)) text = text.replace(ESCAPE, "").replace(TERMINAL_COMMAND, "").replace(BARE_COLOUR, "");
  if (text.includes("</") || text.includes("<b>")) text = text.replace(STYLE_TAG, "");
  if (text.includes("](") || text.includes("</a>")) text = text.replace(NOTEBOOK_LINK, "$1$2");
  if (text.includes("&")) text = text.replace(ENTITY, decodeEntity);
  if (text.includes("\\_")) text = text.replace(MARKDOWN_ESCAPE, (escaped) => escaped.replaceAll("\\", ""));
  return text.replace(ODD_CHARACTER, (odd) => (ODD_SPACE.test(odd) ? " " : odd === "^M" ? "\r" : ""));
}

function decodeEntity(entity: string, name?: string, decimal?: string, hex?: string): string {
  if (name) return NAMED_ENTITIES[name] ?? entity;
  const code = decimal ? Number(decimal) : Number.parseInt(hex ?? "", 16);
  return code < 32 || (code >= 0xd800 && code <= 0xdfff) ? " " : String.fromCodePoint(code);
}
