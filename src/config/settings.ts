import * as z from "zod";
import { builtinCatalog } from "../catalog/builtin.js";
import { type Catalog, customiseCatalog } from "../catalog/catalog.js";
import { loadSignatures } from "../catalog/files/load.js";
import { isUnfinished, packOf } from "../catalog/parts.js";
import type { Signature } from "../catalog/schema.js";
import type { Project } from "../diagnose/diagnosis.js";
import { inferProject } from "../diagnose/ownership/project.js";
import { findCuts } from "../input/cuts.js";
import { InputError } from "../input/error.js";
import { nearest } from "../input/nearest.js";
import { yamlLine } from "../input/yaml.js";
import type { Docs } from "../project-docs/docs.js";
import { type Config, DEFAULT_CONFIG, parseConfig } from "./config.js";

export interface SettingsFile {
  /** For config and signatures, it is used only in error messages. */
  readonly path: string;
  readonly text: string;
}

export interface SettingsSources {
  /** `OWNER/NAME`. */
  readonly repo?: string | null | undefined;
  readonly config?: SettingsFile | undefined;
  readonly signatures?: readonly SettingsFile[] | undefined;
}

const fileSchema = z.object({ text: z.string() });
const sourcesSchema = z.object({
  repo: z.string().nullish(),
  config: fileSchema.nullish(),
  signatures: z.array(fileSchema).nullish(),
});

/** All that triage needs to know of one repository. Make it once and use it for every issue. */
export interface Settings {
  /** @internal */
  readonly config: Config;
  /** @internal */
  readonly catalog: Catalog;
  /** @internal */
  readonly project: Project;
  /**
   * Null until `withProjectFiles` adds them.
   * @internal
   */
  readonly docs: Docs | null;
  /** The ids of the repository's own signatures. */
  readonly ownSignatures: ReadonlySet<string>;
  /** The repository's signatures that were skipped, and why. */
  readonly problems: readonly InputError[];
  /** Warnings of texts that YAML cut short at an unquoted " #". Their files are still used. */
  readonly warnings: readonly InputError[];
}

/** @internal */
export type Policy = Pick<Settings, "config" | "project" | "ownSignatures">;

/** Throws an InputError for a bad config. A bad signature is skipped, and listed in `problems`. */
export function createSettings(sources: SettingsSources = {}): Settings {
  sourcesSchema.parse(sources);
  const config = sources.config ? parseConfig(sources.config.text, sources.config.path) : DEFAULT_CONFIG;
  const own = loadSignatures([...(sources.signatures ?? [])]);
  const base = builtinCatalog();
  // An unknown id may belong to a signature that was skipped as broken. That must not stop the run.
  const unknownIds = sources.config ? findUnknownIds(config, sources.config, [...base.signatures, ...own.add]) : [];
  if (unknownIds[0] !== undefined && own.problems.length === 0) throw unknownIds[0];
  return {
    config,
    catalog: customiseCatalog(base, { add: own.add, disable: [...own.disable, ...config.signatures.disable] }),
    project: projectOf(sources.repo ?? null, config),
    docs: null,
    ownSignatures: new Set(own.add.filter((signature) => !isUnfinished(signature)).map(({ id }) => id)),
    problems: [...own.problems, ...unknownIds],
    warnings: [...(sources.config ? findCuts(sources.config.text, sources.config.path) : []), ...own.warnings],
  };
}

/** @internal */
export function projectOf(repo: string | null, { project, required }: Config): Project {
  return { ...inferProject(repo, project), hasRequirements: required.length > 0 };
}

/**
 * Adds what has been read of the repository's issue templates and docs.
 * @internal
 */
export function withProjectFiles(
  settings: Settings,
  { templateLines, docs }: Pick<Project, "templateLines"> & Pick<Settings, "docs">,
): Settings {
  return { ...settings, docs, project: { ...settings.project, templateLines } };
}

function findUnknownIds(config: Config, file: SettingsFile, signatures: readonly Signature[]): InputError[] {
  const ids = signatures.flatMap(({ id }) => [id, `${packOf(id)}/*`]);
  const index = config.signatures.disable.findIndex((id) => !ids.includes(id));
  const id = config.signatures.disable[index];
  if (id === undefined) return [];
  const reason = `signatures.disable: unknown signature ${JSON.stringify(id)}; the nearest id is "${nearest(id, ids)}"`;
  return [new InputError(file.path, yamlLine(file.text, ["signatures", "disable", index]), reason)];
}

export type SettingsFor = (repo: string | null) => Settings;
