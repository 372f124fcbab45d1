import type { Advice } from "../advice/advice.js";
import { type Part, type PartKind, partsOfKind } from "../advice/parts.js";
import { paragraphs, prose } from "./markdown.js";
import { SECTIONS } from "./text.js";

/** The comment as Markdown, without the marker. Null for silence. */
export function renderComment({ parts, projectName }: Pick<Advice, "parts" | "projectName">): string | null {
  if (parts.length === 0) return null;
  const project = projectName === "" ? null : prose(projectName);
  const section = <Kind extends PartKind>(kind: Kind): string | null => {
    const [first, ...rest]: Part<Kind>[] = partsOfKind(parts, kind);
    return first ? SECTIONS[kind]([first, ...rest], project) : null;
  };
  return paragraphs((Object.keys(SECTIONS) as PartKind[]).map(section));
}
