import { loadMarkdownIt } from "../../project-docs/libraries.cjs";

// &lt;/sub&gt;: a tag that GitHub allows, with no attribute
const PLAIN_TAG = /&lt;(\/?(?:sub|sup|details|summary|br|b|i|kbd|code))&gt;/g;

// As in GitHub's comments, a line break is kept and a bare address is a link.
const markdown = new (loadMarkdownIt())({ html: true, breaks: true, linkify: true });
for (const type of ["html_inline", "html_block"]) {
  markdown.renderer.rules[type] = (tokens, index) =>
    markdown.utils.escapeHtml(tokens[index]?.content ?? "").replace(PLAIN_TAG, "<$1>");
}

/** A comment as HTML, in which any other tag is text. It goes into the page as data, for preview.js. */
export function previewOf(comment: string): string {
  return markdown.render(comment);
}
