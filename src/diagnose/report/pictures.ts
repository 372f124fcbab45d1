import { plainProse } from "../cues/read.js";
import { says } from "../cues/says.js";
import type { Post } from "./posts.js";
import { withoutHtmlComments } from "./sections.js";

// ![image](https://github.com/user-attachments/assets/74ef8d67), or <img width="1222" src="...">
const PICTURE = /!\[[^[\]\n]{0,200}\]\(|<img\s/i;
// The same two forms, with the address captured
const PICTURE_ADDRESS = /!\[[^[\]\n]{0,200}\]\(([^\s()]{1,2000})|\ssrc=["']([^\s"']{1,2000})/g;
/** How many lines before a picture may announce it. */
const CAPTION_REACH = 2;

function isPicture({ text, quoted }: Post["lines"][number]): boolean {
  return !quoted && PICTURE.test(text);
}

/** Whether the opening says that its picture shows an error. A chart or a frozen screen has no text to paste. */
export function picturesError(title: string, { lines, prose }: Post): boolean {
  if (!lines.some(isPicture) || says(title, "seen-not-printed") || says(title, "prints-nothing")) return false;
  const words = lines.filter(({ zone }) => zone === "prose" || zone === "output");
  if (words.every(isPicture) && says(title, "bug-tag")) return true;
  if (says(title, "failure-title") && !prose.some((sentence) => says(sentence, "prints-nothing"))) return true;
  return words.some(
    (line, at) =>
      isPicture(line) &&
      words.slice(Math.max(0, at - CAPTION_REACH), at + 1).some(({ text }) => says(text, "points-at-an-error")),
  );
}

export function holdsPicture(text: string): boolean {
  return PICTURE.test(text);
}

/** The addresses of a post's pictures, each once. They come from its raw text, as masking hides their random parts. */
export function pictureAddresses({ texts: [body], lines }: Post): string[] {
  if (!body || !lines.some(isPicture)) return [];
  const own = withoutHtmlComments(body.text)
    .split("\n")
    .filter((line) => !line.startsWith(">") && holdsPicture(line));
  const found = own.flatMap((line) => [...line.matchAll(PICTURE_ADDRESS)]);
  return [...new Set(found.map(([, markdown, html]) => markdown ?? html ?? ""))];
}

/** Whether the replies tell of further trouble, and show it only as a picture. */
export function picturesTrouble(replies: readonly Post[]): boolean {
  const from = replies.findIndex(({ prose }) => says(plainProse(prose), "more-trouble"));
  const since = from < 0 ? [] : replies.slice(from);
  return since.some(({ lines }) => lines.some(isPicture)) && since.every(({ failures }) => failures.length === 0);
}
