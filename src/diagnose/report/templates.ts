// The text of a repository's issue templates is not the reporter's, so it is taken out of a report before reading.
import * as z from "zod";
import { InputError } from "../../input/error.js";
import { flag, listOf, skippingBlanks } from "../../input/values.js";
import { readYaml } from "../../input/yaml.js";

/** A Markdown template or a YAML form. */
export interface TemplateFile {
  readonly path: string;
  readonly text: string;
}

/** The lines of a repository's templates, each as often as one template has it. */
export type TemplateLines = readonly string[];

const MAX_LINES = 2000;
const MAX_LINE_LENGTH = 1000;

// bug.yml, as against bug.md
const FORM = /\.ya?ml$/i;
// "---\nname: Bug report\n---\n" at the top of a Markdown template
const FRONT_MATTER = /^\ufeff?---\r?\n[\s\S]{0,4000}?\n---(?=\r?\n)/;
// ``` or ~~~ that opens or closes a block
const FENCE = /^(?:`{3,20}[^`]{0,100}|~{3,20}.{0,100})$/;
// "### Steps", "**Steps**" or "Steps to reproduce:", at the start of a line
const HEADING = /^(?:#{1,6} .{0,1000}|\*\*[^*]{1,80}\*\*:?|[\p{L} ]{3,40}[:：]$)/u;
// "<details>" or "-->": taking out one end would change how the text after it is read
const HTML_BOUNDARY = /<!--|-->|<\/?(?:details|summary|pre|code)\b/;
// "- [x] ", which the reporter ticked
const TICKED = /^[-*] \[[xX]\]/;
// "- [ ] ", "1. " or "> " before a line's text
const LINE_MARK = /^(?:[-*] \[[ xX]?\]|[-*>]|\d{1,2}\.) /;
// Three words, or six Chinese characters. A shorter line, such as "OS: Linux", may well be the reporter's too.
const SENTENCE = /\p{L}\S{0,100} \S{1,100} \S|\p{sc=Han}{6}/u;
// "Paste the error here" or "# Put minimal code here", but not an example such as "RuntimeError: no fuel"
const INSTRUCTION =
  /^[#/<[( ]{0,4}(?:(?:please|put|paste|describe|provide|enter|add|insert|include|write|tell|explain|share|a clear|your)\b|请)/i;
// A run of spaces, which editors change
const SPACES = /\s{1,200}/g;

const text = z.string().default("");
const attributesSchema = z.object({
  label: text,
  description: text,
  placeholder: text,
  value: text,
  options: z.array(z.union([z.string(), z.object({ label: text })])).default([]),
});
const fieldSchema = z.object({
  type: z.string(),
  attributes: skippingBlanks(attributesSchema),
  validations: z.object({ required: flag.nullish() }).nullish(),
});
const formSchema = skippingBlanks(
  z.object({ name: text, title: text, labels: listOf(z.string()).default([]), body: z.array(fieldSchema) }),
);

export type Form = z.output<typeof formSchema>;

/** Null for a Markdown template, and for a broken form, which GitHub does not offer to reporters either. */
export function readForm({ path, text }: TemplateFile): Form | null {
  try {
    return FORM.test(path) ? readYaml(text, path, formSchema) : null;
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}

export function readTemplates(files: readonly TemplateFile[]): TemplateLines {
  const most = new Map<string, number>();
  for (const file of files) {
    const lines = FORM.test(file.path) ? formLines(file) : withoutComments(file.text.replace(FRONT_MATTER, ""));
    for (const [line, count] of countEach(lines.map(templateFormOf).filter((key) => SENTENCE.test(key)))) {
      most.set(line, Math.max(count, most.get(line) ?? 0));
    }
  }
  return [...most].flatMap(([line, count]) => Array<string>(count).fill(line)).slice(0, MAX_LINES);
}

/**
 * The body with the templates' lines emptied, so that line numbers hold. Fences, headings and ticks stay. A line goes
 * only as often as a template has it, so an error survives that the reporter pasted beside the same example.
 */
export function withoutTemplateLines(body: string, templates: TemplateLines): string {
  if (templates.length === 0) return body;
  const remaining = countEach(templates);
  let isFenced = false;
  const lines = body.split("\n").map((whole) => {
    const line = whole.trim();
    if (FENCE.test(line)) isFenced = !isFenced;
    const key = templateFormOf(line);
    const count = remaining.get(key) ?? 0;
    if (count === 0 || FENCE.test(line) || HTML_BOUNDARY.test(line)) return whole;
    remaining.set(key, count - 1);
    if (isFenced) return "";
    if (TICKED.test(line)) return "- [x] …";
    const heading = HEADING.exec(line)?.[0] ?? "";
    return heading === line ? whole : heading;
  });
  return lines.join("\n");
}

/** The template lines that `withoutTemplateLines` takes out of this body. They alone would give the same result. */
export function subtractedLines(body: string, templates: TemplateLines): TemplateLines {
  const after = withoutTemplateLines(body, templates).split("\n");
  return body.split("\n").flatMap((line, index) => (line === after[index] ? [] : templateFormOf(line)));
}

/**
 * GitHub submits a form's labels, default values and check boxes. The rest reaches a report only when somebody copies
 * the form, and its examples are the very errors that real reports hold, so only its instructions are taken.
 */
function formLines(file: TemplateFile): string[] {
  return (readForm(file)?.body ?? []).flatMap(({ type, attributes }) => {
    const { label, description, placeholder, value, options } = attributes;
    return [
      label,
      ...(type === "markdown" ? outsideFences(value) : withoutComments(value)),
      ...outsideFences(description),
      ...placeholder.split("\n").filter((line) => INSTRUCTION.test(line.trim())),
      ...options.flatMap((option) => (typeof option === "string" ? [] : option.label)),
    ];
  });
}

/** The lines outside HTML comments. A report's comments are never read, and those of a template may hold examples. */
function withoutComments(markdown: string): string[] {
  const [first = "", ...commented] = markdown.split("<!--");
  return [first, ...commented.map((part) => part.slice(part.indexOf("-->") + 3))].join("\n").split("\n");
}

function outsideFences(markdown: string): string[] {
  return markdown.split("```").flatMap((part, at) => (at % 2 === 0 ? part.split("\n") : []));
}

/** A line as `TemplateLines` has it: without its list mark, and with single spaces. */
export function templateFormOf(line: string): string {
  return line.length > MAX_LINE_LENGTH ? "" : line.trim().replace(SPACES, " ").replace(LINE_MARK, "");
}

function countEach(lines: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const line of lines) counts.set(line, (counts.get(line) ?? 0) + 1);
  return counts;
}
