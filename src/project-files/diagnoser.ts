// Most issues show no failure, and need neither templates nor docs. So those are read only after a first diagnosis.
import { type Settings, withProjectFiles } from "../config/settings.js";
import { diagnose } from "../diagnose/diagnose.js";
import type { Diagnosis, Report } from "../diagnose/diagnosis.js";
import { withoutTemplateLines } from "../diagnose/report/templates.js";
import { type FilesLoader, NO_FILES, type ProjectFiles } from "./load.js";

export type Diagnose = (report: Report, settings: Settings) => Promise<Diagnosis>;

export interface ProjectDiagnoser {
  /** Once one report has needed the files, the templates' lines are subtracted from every later report at once. */
  diagnose(report: Report): Promise<Diagnosis>;
  /** Empty until a report has needed them. */
  files(): ProjectFiles;
}

const diagnoseHere: Diagnose = async (report, { catalog, project }) => diagnose(report, catalog, project);

export function createProjectDiagnoser(
  settings: Settings,
  loadFiles: FilesLoader,
  run: Diagnose = diagnoseHere,
): ProjectDiagnoser {
  let loaded: { readonly files: ProjectFiles; readonly settings: Settings } | undefined;
  return {
    async diagnose(report) {
      if (loaded) return run(report, loaded.settings);
      const first = await run(report, settings);
      if (!showsFailure(first)) return first;
      const files = await loadFiles();
      loaded = { files, settings: withProjectFiles(settings, files) };
      const holdsTemplateLines = withoutTemplateLines(report.body, files.templateLines) !== report.body;
      return holdsTemplateLines ? run(report, loaded.settings) : first;
    },
    files: () => loaded?.files ?? NO_FILES,
  };
}

/** A picture of a failure counts, and so does a failure that is only described, if a model is to be asked about it. */
function showsFailure({ findings, needs, answerUsage, usedModel }: Diagnosis): boolean {
  return findings.length > 0 || needs.length > 0 || usedModel || Boolean(answerUsage?.pending);
}
