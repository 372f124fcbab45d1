// scripts/catalog/compile.ts writes these modules to .generated/, and "imports" in package.json names them.

declare module "#catalog" {
  export const entries: readonly import("./search/pattern.js").OutlinedSignature[];
  export const tables: import("./text/table.js").Tables;
  export const records: import("./record.js").AdviceRecords;
}

declare module "#catalog-sources" {
  /** Each built-in signature's YAML, by id. */
  export const sources: Readonly<Record<string, string>>;
}
