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

function render(content: Content): string {
  if (typeof content === "number") return String(Math.round(content * 100) / 100);
  if (typeof content === "string") return safeLogLine(content).replace(SPECIAL, (found) => `&#${found.charCodeAt(0)};`);
  return "html" in content ? content.html : content.map(render).join("");
}
