// Reads a repository's issue templates and troubleshooting pages, from GitHub or from a checkout.
import type { Config } from "../config/config.js";
import { readTemplates, type TemplateLines } from "../diagnose/report/templates.js";
import type { FailedRead } from "../lifecycle/plan-input.js";
import type { ListedFile } from "../project-docs/choose.js";
import type { Docs } from "../project-docs/docs.js";
import type { Page } from "../project-docs/sections.js";
import { startOptionalReads } from "./optional-reads.js";

/** A repository's default branch, or a checkout. Either function may reject. */
export interface FileSource {
  list(): Promise<readonly ListedFile[]>;
  read(path: string): Promise<string>;
}

export interface ProjectFiles {
  readonly templateLines: TemplateLines;
  readonly docs: Docs | null;
  /** The files and folders that config names as docs, and from which no page was chosen. */
  readonly unmatched: readonly string[];
  /** Why some or all of the files are missing. Null if all were read. */
  readonly failure: FailedRead | null;
}

/** Never rejects: a failure is part of the result. */
export type FilesLoader = () => Promise<ProjectFiles>;

export const NO_FILES: ProjectFiles = { templateLines: [], docs: null, unmatched: [], failure: null };

/** After this many failed reads the server is probably down or refusing, so the remaining files are not asked for. */
const MAX_FAILURES = 3;

export async function loadProjectFiles(source: FileSource, config: Pick<Config, "docs">): Promise<ProjectFiles> {
  const { failed, attempt } = startOptionalReads();
  const name = "the project's docs and issue templates";
  const readAll = async (paths: readonly string[]): Promise<Page[]> => {
    const files: Page[] = [];
    for (const path of paths) {
      const text = failed.length < MAX_FAILURES ? await attempt(name, () => source.read(path)) : null;
      if (text !== null) files.push({ path, text });
    }
    return files;
  };

  const listed = await attempt(name, () => source.list());
  if (!listed) return { ...NO_FILES, failure: failed[0] ?? null };
  const { choosePages, chooseTemplates, isAt, namedPages } = await import("../project-docs/choose.js");
  const { openDocs } = await import("../project-docs/docs.js");
  const named = namedPages(config.docs);
  const paths = choosePages(listed, named);
  const templates = await readAll(chooseTemplates(listed));
  const pages = await readAll(paths);
  return {
    templateLines: readTemplates(templates),
    docs: openDocs(pages),
    unmatched: (named ?? []).filter((place) => !paths.some((path) => isAt(path, place))),
    failure: failed.find(({ retryable }) => retryable) ?? failed[0] ?? null,
  };
}

/** Shares one reading between all callers. One that a retry could improve on is forgotten when it ends. */
export function loadingOnce(load: FilesLoader): FilesLoader {
  let reading: Promise<ProjectFiles> | undefined;
  return async () => {
    reading ??= load();
    const files = await reading;
    if (files.failure?.retryable) reading = undefined;
    return files;
  };
}
