import type { Block } from "./block.js";
import { loadMarkdownIt } from "./libraries.cjs";

type Token = ReturnType<InstanceType<ReturnType<typeof loadMarkdownIt>>["parse"]>[number];

// "---\ntitle: FAQ\n---\n" at the top of a page
const FRONT_MATTER = /^---\n[\s\S]{0,4000}?\n---\n/;
// <h2 align="center">Errors</h2>
const HTML_HEADING = /^<h([1-6])\b/i;
// <summary> or </b>, but not a placeholder such as <path>
const HTML_TAG =
  /<\/?(?:a|b|i|p|br|em|strong|code|pre|kbd|su[bp]|span|div|img|details|summary|h[1-6]|t[dhr]|table|li|[ou]l)\b[^<>]{0,500}>/gi;

export function readMarkdown(page: string): Block[] {
  const MarkdownIt = loadMarkdownIt();
  const tokens = new MarkdownIt({ html: true }).parse(page.replace(FRONT_MATTER, ""), {});
  const blocks: Block[] = [];
  let cells: Block[] | null = null;
  for (const [at, token] of tokens.entries()) {
    const { type, content } = token;
    if (type === "fence" || type === "code_block") {
      blocks.push({ level: null, text: content.trimEnd(), marked: content.split("\n") });
    } else if (type === "html_block" && !content.trimStart().startsWith("<!--")) {
      const text = content.replace(HTML_TAG, "").trim();
      const level = HTML_HEADING.exec(content)?.[1];
      blocks.push({ level: level && !text.includes("\n") ? Number(level) : null, text, marked: text.split("\n") });
    } else if (type === "inline") {
      const opener = tokens[at - 1];
      const level = opener?.type === "heading_open" ? Number(opener.tag.slice(1)) : null;
      (cells ?? blocks).push({ level, ...readInline(token.children ?? []) });
    } else if (type === "tr_open") {
      cells = [];
    } else if (type === "tr_close" && cells) {
      const texts = cells.map(({ text }) => text);
      blocks.push({
        level: null,
        text: texts.join(" | "),
        marked: [...texts, ...cells.flatMap(({ marked }) => marked)],
      });
      cells = null;
    }
  }
  return blocks;
}

function readInline(tokens: readonly Token[]): Omit<Block, "level"> {
  const parts: string[] = [];
  const marked: string[] = [];
  let boldFrom = 0;
  for (const { type, content } of tokens) {
    if (type === "text" || type === "code_inline") parts.push(content);
    if (type === "code_inline") marked.push(content);
    if (type === "softbreak" || type === "hardbreak") parts.push(" ");
    if (type === "strong_open") boldFrom = parts.length;
    if (type === "strong_close") marked.push(parts.slice(boldFrom).join(""));
  }
  return { text: parts.join(""), marked };
}
