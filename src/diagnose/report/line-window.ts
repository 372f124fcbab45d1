import type { Line } from "../../log/line.js";

const LINES_AT_EACH_END = 2000;

/** Whether a line has no logger's prefix and is no frame. Most of a log fails this, so it saves much searching. */
export function isBare({ level, process, origin, text }: Line): boolean {
  return level === null && process === "" && origin === "" && !text.startsWith('File "');
}

/** Words, commands, dumps and banners stand at the ends of a long log, so of its middle only dumps are kept. */
export function endsOf(lines: readonly Line[]): readonly Line[] {
  if (lines.length <= 2 * LINES_AT_EACH_END) return lines;
  const dumps = lines.slice(LINES_AT_EACH_END, -LINES_AT_EACH_END).filter(({ zone }) => zone === "environment");
  return [
    ...lines.slice(0, LINES_AT_EACH_END),
    ...dumps.slice(0, LINES_AT_EACH_END),
    ...lines.slice(-LINES_AT_EACH_END),
  ];
}

/** The ends of each post's lines, one post after another. */
export function linesOf(posts: readonly { readonly lines: readonly Line[] }[]): readonly Line[] {
  return ([] as Line[]).concat(...posts.map((post) => endsOf(post.lines)));
}
