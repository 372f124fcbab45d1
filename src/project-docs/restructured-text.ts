import type { Block } from "./block.js";

// "=======" under a title, and perhaps over it
const ADORNMENT = /^([!-/:-@[-`{-~])\1{1,300}$/;
// "+------+-----+" or "=====  =====": a rule of a table
const TABLE_RULE = /^[+=][-+= ]{3,500}$/;
// ".. code:: shell", ".. _label:" or an option such as ":linenos:"
const DIRECTIVE = /^(?:\.\. (?!(?:note|warning|tip|important)::)|:[\w-]{1,30}:(?: |$))/;
// ``literal``, **bold**, :ref:`Title <label>`, `text <https://example.com>`_ or *emphasis*
const INLINE = /``(.{1,500}?)``|\*\*([^*]{1,500})\*\*|(?::[\w:-]{1,30}:)?`([^`]{1,500})`_{0,2}|\*(\w[^*]{0,200})\*/g;
// The " <label>" of "Title <label>"
const TARGET = / <[^<>]{1,400}>$/;
// A line with nothing but spaces on it
const BLANK_LINE = /\n[ \t]{0,200}\n/;

export function readRestructuredText(page: string): Block[] {
  // A title's level is set by the order in which the page first uses each style of adornment.
  const styles: string[] = [];
  const blocks: Block[] = [];
  for (const paragraph of page.split(BLANK_LINE)) {
    let lines = paragraph.split("\n").flatMap((line) => line.trimEnd() || []);
    const [first = "", second = "", third = ""] = lines;
    const hasOverline = ADORNMENT.test(first) && third === first;
    // GitHub takes an underline that is too short, if it has four characters.
    const hasUnderline = ADORNMENT.test(second) && second.length >= Math.min(first.length, 4) && first[0] !== " ";
    if (hasOverline || hasUnderline) {
      const style = hasOverline ? first.slice(0, 2) : second.slice(0, 1);
      if (!styles.includes(style)) styles.push(style);
      blocks.push({ level: styles.indexOf(style) + 1, ...readInline(hasOverline ? second.trim() : first) });
      lines = lines.slice(hasOverline ? 3 : 2);
    }
    const body = readBody(lines);
    if (body.text !== "") blocks.push(body);
  }
  return blocks;
}

/** An indented line may be code or may continue a list item, so it is read both ways. */
function readBody(lines: readonly string[]): Block {
  const content = lines.filter((line) => !DIRECTIVE.test(line.trim()) && !TABLE_RULE.test(line.trim()));
  const { text, marked } = readInline(content.map((line) => line.trim()).join(" "));
  const indented = content.filter((line) => line !== line.trimStart());
  const cells = content.flatMap((line) => (line.trimStart().startsWith("|") ? readInline(line).text.split("|") : []));
  const isCode = indented.length === content.length && marked.length === 0;
  return { level: null, text: isCode ? content.join("\n") : text, marked: [...marked, ...indented, ...cells] };
}

function readInline(source: string): Omit<Block, "level"> {
  const marked: string[] = [];
  const text = source.replace(INLINE, (_, literal?: string, bold?: string, role?: string, emphasis?: string) => {
    const inner = literal ?? bold ?? role?.replace(TARGET, "") ?? emphasis ?? "";
    marked.push(inner);
    return inner;
  });
  return { text, marked };
}
