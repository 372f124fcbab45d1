// What the marker keeps of the project's docs and templates, so that a run which cannot read them says the same.
import * as z from "zod";
import { textHash } from "../comment/marker.js";
import type { Diagnosis, Finding } from "../diagnose/diagnosis.js";
import { withUrl } from "../diagnose/ownership/addresses.js";
import { subtractedLines, templateFormOf } from "../diagnose/report/templates.js";
import type { DocsMatch } from "../project-docs/docs.js";
import type { ProjectFiles } from "../project-files/load.js";

/** The marker is part of the comment, whose length GitHub limits. */
const MAX_STORED_LINES = 200;

const encodable = z.string().refine((text) => text.isWellFormed());

/** The marker's `kept.project`. */
const storedSchema = z.object({
  /** The hash of each template line that was subtracted from the body. */
  templateLines: z.string().array().optional(),
  /** The linked section. `error` is the hash of the root cause that it quotes. */
  docs: z.object({ path: encodable, anchor: encodable, title: z.string(), error: z.string() }).optional(),
});

export type StoredFiles = z.output<typeof storedSchema>;

export function readStoredFiles(kept: unknown): StoredFiles {
  return storedSchema.safeParse(kept).data ?? {};
}

function hashOfError({ rootCause }: Finding): string {
  return textHash(rootCause.text);
}

/** After a failed read, the lines of the body that an earlier run subtracted count as template lines too. */
export function withStoredLines(files: ProjectFiles, body: string, { templateLines = [] }: StoredFiles): ProjectFiles {
  if (!files.failure || templateLines.length === 0) return files;
  const linesByHash = new Map(body.split("\n").map((line) => [textHash(templateFormOf(line)), templateFormOf(line)]));
  const stored = templateLines.flatMap((hash) => linesByHash.get(hash) ?? []);
  const missing = stored.filter((line) => !files.templateLines.includes(line));
  return { ...files, templateLines: [...files.templateLines, ...missing] };
}

/** After a failed read, an earlier run's link stands for as long as the report shows the error that it was for. */
export function matchDocsOrStored(
  diagnosis: Diagnosis,
  files: ProjectFiles,
  repositoryUrl: string | null,
  { docs }: StoredFiles,
): DocsMatch | null {
  if (files.failure && docs) {
    const { error, ...link } = docs;
    const index = diagnosis.findings.findIndex((finding) => hashOfError(finding) === error);
    if (index >= 0) return { ...withUrl(link, repositoryUrl), finding: index };
  }
  return files.docs?.match(diagnosis, repositoryUrl) ?? null;
}

/** Undefined if there is nothing to keep. */
export function filesToStore(
  body: string,
  files: ProjectFiles,
  { findings }: Diagnosis,
  match: DocsMatch | null,
): StoredFiles | undefined {
  const hashes = subtractedLines(body, files.templateLines).slice(0, MAX_STORED_LINES).map(textHash);
  const finding = match && findings[match.finding];
  if (hashes.length === 0 && !finding) return undefined;
  return {
    templateLines: hashes.length > 0 ? hashes : undefined,
    docs: finding
      ? { path: match.path, anchor: match.anchor, title: match.title, error: hashOfError(finding) }
      : undefined,
  };
}
