import { safeLogLine } from "../../log/safe-line.js";

/** HTML that is safe to put in the page. Only `html` should make it. */
export interface Markup {
  readonly html: string;
}

type Content = string | number | Markup | readonly Markup[];

export const NOTHING: Markup = { html: "" };

// <a href="x">
const SPECIAL = /[&<>"']/g;

/** A template that escapes whatever is put into it, so that no report text can become an element or attribute. */
export function html(parts: TemplateStringsArray, ...contents: readonly Content[]): Markup {
  return { html: parts.map((part, index) => part + render(contents[index] ?? "")).join("") };
}

/** For text that is already safe to print, and must keep its lines or not be masked. It is still escaped. */
export function verbatim(text: string): Markup {
  return { html: text.replace(SPECIAL, (found) => `&#${found.charCodeAt(0)};`) };
}

function render(content: Content): string {
  if (typeof content === "number") return String(Math.round(content * 100) / 100);
  if (typeof content === "string") return verbatim(safeLogLine(content)).html;
  return "html" in content ? content.html : content.map(render).join("");
}
