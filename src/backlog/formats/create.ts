import type { Style } from "../../terminal/terminal.js";
import type { ScanFormat } from "./format.js";

export type ScanFormatName = "text" | "jsonl" | "csv" | "html";

/** `subject` is the repository or file that was scanned. */
export async function createScanFormat(name: ScanFormatName, subject: string, style: Style): Promise<ScanFormat> {
  if (name === "jsonl") return (await import("./jsonl.js")).JSONL;
  if (name === "csv") return (await import("./csv.js")).CSV;
  if (name === "html") return (await import("../page/document.js")).createPage(subject);
  return (await import("./text.js")).createTextReport(subject, style);
}
