import type { Config } from "../config/config.js";
import type { Source } from "../diagnose/consultation/accept.js";
import type { Diagnosis } from "../diagnose/diagnosis.js";
import type { Docs } from "../project-docs/docs.js";

interface SourceOptions {
  readonly config: Config;
  /** The report's. */
  readonly title: string;
  readonly repositoryUrl: string | null;
  /** Called after the report has been diagnosed, by when the docs have been read. */
  readonly docs: () => Docs | null;
  /** Left out where there is no tracker to search. */
  readonly findAnswers?: (diagnosis: Diagnosis) => Promise<readonly Source[]>;
}

/** The `findSources` of one report's consultation: sections of the docs, and then maintainers' answers. */
export function sourceFinder(options: SourceOptions): (diagnosis: Diagnosis) => Promise<Source[]> {
  const { config, title, repositoryUrl, docs, findAnswers } = options;
  const { sources } = config.model;
  return async (diagnosis) => [
    ...((sources.includes("docs") && docs()?.sources(title, diagnosis, repositoryUrl)) || []),
    ...(sources.includes("answers") && findAnswers ? await findAnswers(diagnosis) : []),
  ];
}
