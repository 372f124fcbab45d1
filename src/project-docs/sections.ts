// Splits a project's pages into the sections that a comment can link to.
import type { DocLink } from "../diagnose/ownership/addresses.js";
import type { Block } from "./block.js";
import { isSafePath, MAX_PAGE_SIZE, MAX_PAGES } from "./choose.js";
import { readMarkdown } from "./markdown.js";
import { readRestructuredText } from "./restructured-text.js";

export interface Page {
  readonly path: string;
  readonly text: string;
}

export interface Section {
  readonly link: DocLink;
  /** Its heading first, and then what lies before the next heading of any level. */
  readonly blocks: readonly Block[];
}

/** Plain data, which can be cached or sent to a thread. Keep one object, as its indexes are built on first use. */
export interface ProjectDocs {
  readonly sections: readonly Section[];
}

/** Far more headings and paragraphs than a real page has. It bounds the memory that a page of tiny ones takes. */
const MAX_BLOCKS = 5000;
const MAX_TITLE_LENGTH = 120;
const MAX_ANCHOR_LENGTH = 500;

// "\r\n", or a lone "\r"
const LINE_END = /\r\n?/g;
// What GitHub leaves out of an anchor: the "`", "'" and "?" of "What's `go_rule`?", and emoji
const NOT_IN_ANCHOR = /[^\p{Alphabetic}\p{M}\p{Nd}\p{Pc} -]/gu;
// What a title may not hold: the marks of "@user", "#12", "[a](b)", "<b>" and "https://", and runs of spaces
const NOT_IN_TITLE = /(?::\/\/|[^\p{L}\p{M}\p{N}_.,:;?'"()/+=，。：？、（）-]){1,200}/gu;

/** Pages past the limits of `choosePages` are left out, and a page that is too long is read in part. */
export function readDocs(pages: readonly Page[]): ProjectDocs {
  const safe = pages.filter(({ path }) => isSafePath(path)).slice(0, MAX_PAGES);
  return { sections: safe.flatMap(sectionsOf) };
}

function sectionsOf({ path, text }: Page): Section[] {
  const page = text.slice(0, MAX_PAGE_SIZE).replace("\ufeff", "").replace(LINE_END, "\n");
  const read = path.toLowerCase().endsWith(".rst") ? readRestructuredText : readMarkdown;
  const blocks = read(page).slice(0, MAX_BLOCKS);
  const uses = new Map<string, number>();
  for (const { level, text } of blocks) if (level !== null) uses.set(text, (uses.get(text) ?? 0) + 1);

  const anchorOf = createAnchors();
  const fileTitle = plainTitle(path.slice(path.lastIndexOf("/") + 1));
  const sections = [{ link: { path, anchor: "", title: fileTitle }, blocks: [] as Block[] }];
  const parents: Block[] = [];
  for (const block of blocks) {
    if (block.level !== null) {
      while ((parents.at(-1)?.level ?? 0) >= block.level) parents.pop();
      // A heading that the page repeats, such as "Solution", says little without the one above it.
      const parent = uses.get(block.text) === 1 ? undefined : parents.at(-1);
      const title = plainTitle(parent ? `${plainTitle(parent.text)}: ${block.text}` : block.text) || fileTitle;
      sections.push({ link: { path, anchor: anchorOf(block.text), title }, blocks: [] });
      parents.push(block);
    }
    sections.at(-1)?.blocks.push(block);
  }
  return sections.filter((section) => section.blocks.length > 0);
}

/** GitHub makes anchors from the rendered heading, in both markup languages. A repeat gets "-1", "-2" and so on. */
function createAnchors(): (heading: string) => string {
  const repeats = new Map<string, number>();
  return (heading) => {
    const base = heading.toLowerCase().replace(NOT_IN_ANCHOR, "").replaceAll(" ", "-");
    let anchor = base;
    while (repeats.has(anchor)) {
      const count = (repeats.get(base) ?? 0) + 1;
      repeats.set(base, count);
      anchor = `${base}-${count}`;
    }
    repeats.set(anchor, 0);
    return anchor.length > MAX_ANCHOR_LENGTH ? "" : anchor;
  };
}

function plainTitle(heading: string): string {
  const title = [...heading.replace(NOT_IN_TITLE, " ").trim()];
  return title.length > MAX_TITLE_LENGTH ? `${title.slice(0, MAX_TITLE_LENGTH).join("")}…` : title.join("");
}
