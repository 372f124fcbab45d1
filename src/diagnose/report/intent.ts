import type { Line } from "../../log/line.js";
import { says } from "../cues/says.js";

/** Whether the issue asks for something new, or shares advice. An error in it is then an illustration, not a call for help. */
export function isRequest(title: string, lines: readonly Line[]): boolean {
  if (says(title, "request-tag")) return true;
  if (says(title, "bug-tag")) return false;
  return (
    says(title, "request-opening") ||
    lines.some(({ zone, text }) => zone === "template" && says(text, "request-heading"))
  );
}
