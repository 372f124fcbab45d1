import { maskSecrets } from "../../log/secrets/mask.js";
import { printableJson } from "../../terminal/printable.js";
import type { ScanFormat } from "./format.js";

export const JSONL: ScanFormat = {
  start: "",
  add({ header, result }) {
    const { id, repo, number, title, url, state, createdAt, closedBy, resolution } = header;
    const issue =
      number === null
        ? undefined
        : { repo, number, title: maskSecrets(title), url, state, createdAt, closedBy, resolution };
    return `${printableJson({ id, ...result, issue })}\n`;
  },
  end: () => "",
};
