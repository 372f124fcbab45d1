// A brief is what a maintainer would dig out of a long report: the error, where it was raised, and the set-up.
// All of it is read from the report or the repository, and nothing is inferred.
import type { Facts } from "../catalog/facts.js";
import type { Diagnosis, Finding, Project } from "../diagnose/diagnosis.js";
import { originOf } from "../diagnose/ownership/origin.js";
import { plainWords } from "../diagnose/report/sections.js";
import type { Frame } from "../failures/failure.js";
import { gistOf } from "../failures/identity/likeness.js";

export interface Brief extends Pick<Finding, "rootCause" | "source" | "count"> {
  /** The innermost frame of the project. */
  readonly frame: Frame | null;
  /** The address of the frame's line at the reporter's version. */
  readonly frameUrl: string | null;
  readonly version: string | null;
  /** The tag of the project's latest release. */
  readonly latestRelease: string | null;
  readonly hardware: string | null;
  readonly model: string | null;
  readonly command: string | null;
}

/** A log with more lines than this does not fit on a screen. */
const LONG_LOG = 60;
// body, or comment 2
const PASTED = /^(?:body|title|comment \d{1,9})$/;

/** Whether it is the project's defect, or may be: no signature explains it, and its trace runs through the project. */
function mayBeProjects({ verdict, ownership, explanation }: Finding): boolean {
  return verdict === "project" || (verdict === "unknown" && ownership === "project" && explanation === null);
}

/** The finding that a brief is about: the first that may be the project's, or else the first. Its line must show a cause. */
export function mainFinding({ findings }: Diagnosis): Finding | undefined {
  const finding = findings.find(mayBeProjects) ?? findings[0];
  return finding?.standing === "cause" || finding?.standing === "quoted" ? finding : undefined;
}

export function innermostOwnFrame({ frames }: Finding, project: Project): Frame | null {
  return frames.findLast((frame) => originOf(project, frame).owner === "project") ?? null;
}

/** Whether the report has a failure that gets no advice, and that a reader would have to search a long log for. */
export function isBuried(diagnosis: Diagnosis): boolean {
  const { contents, traced } = diagnosis;
  const finding = mainFinding(diagnosis);
  if (finding?.standing !== "cause" || traced || !contents.isBugReport) return false;
  const isUnexplained = finding.verdict === "project" || (finding.verdict === "unknown" && finding.band === "silent");
  const isLong = !PASTED.test(finding.source) || contents.outputLines > LONG_LOG;
  const isInTitle = (): boolean => ` ${contents.title} `.includes(` ${plainWords(gistOf(finding.rootCause.text))} `);
  return isUnexplained && isLong && !isInTitle();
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
    rootCause,
    source,
    count,
    frame: innermostOwnFrame(finding, project),
    frameUrl,
    version,
    latestRelease,
    hardware: hardwareOf(diagnosis.facts),
    model,
    command,
  };
}

/**
 * The repository's file that a frame names, or null if that is not clear. Paths are compared from their ends, because
 * installing a package drops leading folders such as `src/`.
 */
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
  // A match on the file's name alone may be chance, so its folder must match too if the frame gives one.
  return match !== undefined && rival === undefined && shared >= Math.min(2, parts.length) ? match : null;
}
