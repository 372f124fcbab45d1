import { sources } from "#catalog-sources";
import { builtinCatalog } from "../catalog/builtin.js";
import { type Catalog, customiseWithDrafts } from "../catalog/catalog.js";
import { loadSignatures } from "../catalog/files/load.js";
import type { SignatureFile } from "../catalog/files/read.js";
import type { InputError } from "../input/error.js";

/** The built-in signatures with a repository's own, and the file that each came from. */
export interface Library {
  /** Unlike the catalogue that triages issues, it holds unfinished drafts too. */
  readonly catalog: Catalog;
  readonly builtinFiles: ReadonlyMap<string, SignatureFile>;
  /** The repository's files, by id. One whose signature is disabled is listed here, but is not in `catalog`. */
  readonly ownFiles: ReadonlyMap<string, SignatureFile>;
  readonly disabled: readonly string[];
  readonly problems: readonly InputError[];
  readonly warnings: readonly InputError[];
}

export function openLibrary(files: readonly SignatureFile[]): Library {
  const loaded = loadSignatures(files);
  return {
    catalog: customiseWithDrafts(builtinCatalog(), loaded),
    builtinFiles: new Map(Object.entries(sources).map(([id, text]) => [id, { path: `signatures/${id}.yml`, text }])),
    ownFiles: loaded.files,
    disabled: loaded.disable,
    problems: loaded.problems,
    warnings: loaded.warnings,
  };
}

/** The file of the signature that runs under this id. */
export function fileOf(library: Library, id: string): SignatureFile | undefined {
  return library.ownFiles.get(id) ?? library.builtinFiles.get(id);
}
