import type { Line } from "../../log/line.js";

const LINES_AT_EACH_END = 2000;

/**
 * Whether a line has no logger's prefix and is no Python frame. Only such lines hold commands, dumps and the reporter's
 * words.
 */
export function isBare({ level, process, origin, text }: Line): boolean {
  return level === null && process === "" && origin === "" && !text.startsWith('File "');
}

/**
 * The first and last lines of a long log, and the environment dumps between them. The reporter's words, commands and
 * banners stand at its ends.
 */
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
