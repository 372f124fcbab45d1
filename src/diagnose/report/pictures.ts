import { says } from "../cues/says.js";
import { readReservations } from "../replies/answers.js";
import type { Post } from "./posts.js";

// ![image](https://github.com/user-attachments/assets/74ef8d67), or <img width="1222" src="...">
const PICTURE = /!\[[^[\]\n]{0,200}\]\(|<img\s/i;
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

export function holdsPicture({ lines }: Post): boolean {
  return lines.some(isPicture);
}

/** Whether the replies tell of further trouble, and show it only as a picture. */
export function picturesTrouble(replies: readonly Post[]): boolean {
  const from = replies.findIndex(({ prose }) => readReservations(prose).includes("more-trouble"));
  const since = from < 0 ? [] : replies.slice(from);
  return since.some(holdsPicture) && since.every(({ failures }) => failures.length === 0);
}
