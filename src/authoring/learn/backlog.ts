// What `learn` keeps of a backlog: its error lines, and the issues whose first finding has no signature.

import type { IssueHeader, ScannedIssue } from "../../backlog/issue.js";
import { originOf } from "../../diagnose/ownership/origin.js";
import { inferProject } from "../../diagnose/ownership/project.js";
import { likenessOf, raisingFrame } from "../../failures/identity/likeness.js";
import { createGrouper } from "../../failures/identity/similarity.js";
import type { WordedFinding } from "../../result/result.js";

/** An error line of some issue. */
export interface ErrorLine {
  readonly text: string;
  /** Equal for the same failure; null for a line that a signature explains, or that cannot be linked. */
  readonly key: string | null;
  /** The files of its frames, with forward slashes. */
  readonly files: readonly string[];
}

/** An issue whose first finding has no signature. */
export interface Occurrence extends ErrorLine {
  readonly header: IssueHeader;
  /** The file that raised it, if its words alone do not tell it from other failures. Otherwise null. */
  readonly place: string | null;
}

export interface Backlog {
  /** Every distinct error line, which a draft's pattern is tested against. */
  readonly lines: Map<string, ErrorLine>;
  /** The reports of each failure, by its `key`. */
  readonly unsigned: Map<string, Occurrence[]>;
  readonly groupOf: ReturnType<typeof createGrouper>;
}

export function createBacklog(): Backlog {
  return { lines: new Map(), unsigned: new Map(), groupOf: createGrouper() };
}

export function addToBacklog({ lines, unsigned, groupOf }: Backlog, { header, result }: ScannedIssue): void {
  for (const [index, finding] of result.findings.entries()) {
    const likeness = finding.signature === null ? likenessOf(finding) : null;
    const place = likeness?.needsOrigin ? placeOf(finding, header.repo) : null;
    const key = likeness && `${groupOf(likeness)} ${place?.split("/").at(-1) ?? ""}`;
    const files = [...new Set(finding.frames.map(({ file }) => withSlashes(file)))];
    // The root line and its consequences share one `key`, so that they count as one failure.
    // They are cloned, because a substring keeps the whole log in memory.
    const [root, ...following] = structuredClone(
      [finding.rootCause.text, ...finding.consequences].map((text) => ({ text, key, files })),
    );
    if (!root) continue;
    for (const line of [root, ...following]) lines.set(JSON.stringify(line), line);
    if (index > 0 || key === null) continue;
    const group = unsigned.get(key) ?? [];
    group.push({ ...root, ...structuredClone({ header, place }) });
    unsigned.set(key, group);
  }
}

function withSlashes(path: string): string {
  return path.replaceAll("\\", "/");
}

/** The project's innermost file, if any. A library's file says less, as many unrelated calls pass through it. */
function placeOf(finding: WordedFinding, repo: string | null): string {
  const project = inferProject(repo);
  const frame =
    finding.frames.findLast((one) => originOf(project, one).owner === "project") ?? raisingFrame(finding.frames);
  return withSlashes(frame?.file ?? "");
}

/** One person who files a failure twice has not shown that it recurs. */
export function countReporters(group: readonly Occurrence[]): number {
  return new Set(group.map(({ header }) => header.author ?? header.id)).size;
}

/** Sorts groups by how useful a signature would be: by reports, then reporters, then issues with a known answer. */
export function byWorth(a: readonly Occurrence[], b: readonly Occurrence[]): number {
  const settled = (group: readonly Occurrence[]): number =>
    group.filter(({ header }) => header.resolution?.answer || header.closedBy).length;
  return b.length - a.length || countReporters(b) - countReporters(a) || settled(b) - settled(a);
}
