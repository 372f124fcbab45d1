// What a maintainer would dig out of a long report. It is all read from the report or the repository; none is inferred.
import type { Facts } from "../catalog/facts.js";
import type { Diagnosis, Finding, Project } from "../diagnose/diagnosis.js";
import { originOf } from "../diagnose/ownership/origin.js";
import { plainWords } from "../diagnose/report/sections.js";
import type { Frame } from "../failures/failure.js";
import { gistOf } from "../failures/identity/likeness.js";

export interface Brief extends Pick<Finding, "rootCause" | "source" | "count"> {
  /** The innermost frame of the project. */
  readonly frame: Frame | null;
  /** The address of its line at the reporter's version. */
  readonly frameUrl: string | null;
  readonly version: string | null;
  /** A tag. */
  readonly latestRelease: string | null;
  readonly hardware: string | null;
  readonly model: string | null;
  readonly command: string | null;
}

/** More lines of output than a screen holds. */
const LONG_LOG = 60;
// body, or comment 2
const PASTED = /^(?:body|title|comment \d{1,9})$/;

/** The project's failure, or else the leading one, if its line shows a cause. */
export function mainFinding({ findings }: Diagnosis): Finding | undefined {
  const finding = findings.find(({ verdict }) => verdict === "project") ?? findings[0];
  return finding?.standing === "cause" || finding?.standing === "quoted" ? finding : undefined;
}

export function innermostOwnFrame({ frames }: Finding, project: Project): Frame | null {
  return frames.findLast((frame) => originOf(project, frame).owner === "project") ?? null;
}

/** Whether the report may show a defect, and its cause has to be dug for. */
export function isBuried(diagnosis: Diagnosis): boolean {
  const { contents, traced } = diagnosis;
  const finding = mainFinding(diagnosis);
  if (finding?.standing !== "cause" || traced || !contents.isBugReport) return false;
  const isDefect = finding.verdict === "project" || (finding.verdict === "unknown" && finding.explanation === null);
  const isLong = !PASTED.test(finding.source) || contents.outputLines > LONG_LOG;
  return isDefect && isLong && !` ${contents.title} `.includes(` ${plainWords(gistOf(finding.rootCause.text))} `);
}

function hardwareOf({ gpu, gpuCount = "1" }: Facts): string | null {
  if (gpu === undefined) return null;
  return gpuCount === "1" ? gpu : `${gpuCount} × ${gpu}`;
}

export function makeBrief(
  diagnosis: Diagnosis,
  project: Project,
  { frameUrl = null, latestRelease = null }: Partial<Pick<Brief, "frameUrl" | "latestRelease">>,
): Brief | null {
  const finding = mainFinding(diagnosis);
  if (finding === undefined) return null;
  const { rootCause, source, count } = finding;
  const { project: version = null, model = null, command = null } = diagnosis.facts;
  return {
    ...{ rootCause, source, count, frame: innermostOwnFrame(finding, project), frameUrl },
    ...{ version, latestRelease, hardware: hardwareOf(diagnosis.facts), model, command },
  };
}

/** The one file of the repository that a frame's path ends like. Installing drops folders such as `src/`. */
export function fileOf({ file }: Frame, files: readonly string[]): string | null {
  const parts = file.replaceAll("\\", "/").split("/");
  let matches = files;
  let shared = 0;
  while (shared < parts.length) {
    const ending = `/${parts.slice(-shared - 1).join("/")}`;
    const longer = matches.filter((path) => `/${path}`.endsWith(ending));
    if (longer.length === 0) break;
    [matches, shared] = [longer, shared + 1];
  }
  const whole = matches.filter((path) => path.split("/").length === shared);
  const [match, rival] = whole.length > 0 ? whole : matches;
  // A name alone may be chance, unless it is all that the trace gives.
  return match !== undefined && rival === undefined && shared >= Math.min(2, parts.length) ? match : null;
}
