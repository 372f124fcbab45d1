import { maskSecrets } from "../../log/secrets/mask.js";
import { printableJson } from "../../terminal/printable.js";
import type { ScanFormat } from "./format.js";

export const JSONL: ScanFormat = {
  start: "",
  add({ header, result, grading: graded }) {
    const { id, repo, number, title, url, state, createdAt, closedBy, resolution } = header;
    const issue =
      number === null
        ? undefined
        : { repo, number, title: maskSecrets(title), url, state, createdAt, closedBy, resolution };
    const { grade, ...grading } = graded ?? {};
    return `${printableJson({ id, ...result, issue, ...(graded && { grade, grading }) })}\n`;
  },
  end: () => "",
};
