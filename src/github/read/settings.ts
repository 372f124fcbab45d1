import * as z from "zod";
import { MAX_OWN_SIGNATURES } from "../../catalog/files/load.js";
import { createSettings, type Settings, type SettingsFile } from "../../config/settings.js";
import { decodeText } from "../../input/decode.js";
import { InputError } from "../../input/error.js";
import type { GitHubClient } from "../api/client.js";
import { isFault } from "../api/error.js";
import { ask, contentsRoute, inRepo, unlessMissing } from "../api/request.js";

const DEFAULT_CONFIG_PATH = ".github/traceback-triage.yml";
const DEFAULT_CONFIG_PATHS = [DEFAULT_CONFIG_PATH, ".github/traceback-triage.yaml"];
const SIGNATURES_PATH = ".github/traceback-triage";

const contentsSchema = z.union([
  z.array(z.object({ type: z.string(), path: z.string() })),
  z.object({ encoding: z.string().optional(), content: z.string().optional() }),
]);

/** A repository to read from, on its default branch. */
interface SettingsSource {
  /** How messages name a file here. */
  name(path: string): string;
  read(path: string): Promise<z.output<typeof contentsSchema> | null>;
}

/**
 * Reads the config and the signatures, each from the repository or else from its owner's `.github` repository.
 * Throws an InputError for a bad config.
 */
export async function readSettings(octokit: GitHubClient, repo: string, configPath?: string): Promise<Settings> {
  const custom = configPath && configPath !== DEFAULT_CONFIG_PATH ? insideRepository(configPath) : undefined;
  const paths = custom === undefined ? DEFAULT_CONFIG_PATHS : [custom];
  const own: SettingsSource = { name: (path) => path, read: (path) => readContents(octokit, repo, path) };
  const shared = ownersDefaults(octokit, repo);

  const config = (await readFirst(own, paths)) ?? (await readFirst(shared, paths));
  if (custom !== undefined && !config)
    throw new InputError(custom, null, "there is no such file on the default branch");
  const folder = (await readSignatures(own)) ?? (await readSignatures(shared));
  const settings = createSettings({ repo, config, signatures: folder?.files });
  return { ...settings, problems: [...(folder?.problems ?? []), ...settings.problems] };
}

function insideRepository(path: string): string {
  const parts = path.split("/").filter((part) => part !== "" && part !== ".");
  if (parts.length === 0 || parts.includes("..")) throw new InputError(path, null, "not a file in the repository");
  return parts.join("/");
}

function readContents(octokit: GitHubClient, repo: string, path: string): ReturnType<SettingsSource["read"]> {
  return unlessMissing(ask(octokit, contentsRoute(path), inRepo(repo), contentsSchema));
}

/** The owner's `.github` repository. Most have no settings there, which one listing shows for all the default paths. */
function ownersDefaults(octokit: GitHubClient, repo: string): SettingsSource {
  const shared = `${inRepo(repo).owner}/.github`;
  const read: SettingsSource["read"] = (path) =>
    readContents(octokit, shared, path).catch((error: unknown) => {
      if (isFault(error, "permission")) return null;
      throw error;
    });
  let listing: ReturnType<SettingsSource["read"]> | undefined;
  return {
    name: (path) => `${shared}/${path}`,
    read: async (path) => {
      if (![...DEFAULT_CONFIG_PATHS, SIGNATURES_PATH].includes(path)) return read(path);
      listing ??= read(".github");
      const entries = await listing;
      return Array.isArray(entries) && entries.some((entry) => entry.path === path) ? read(path) : null;
    },
  };
}

async function readFirst(source: SettingsSource, paths: readonly string[]): Promise<SettingsFile | undefined> {
  for (const path of paths) {
    const file = await source.read(path);
    if (file === null) continue;
    const name = source.name(path);
    if (Array.isArray(file) || file.content === undefined) throw new InputError(name, null, "this is not a file");
    // GitHub leaves the content out above a megabyte.
    if (file.encoding === "none") throw new InputError(name, null, "the file is larger than 1 MB");
    return { path: name, text: decodeText(Buffer.from(file.content, "base64")) };
  }
  return undefined;
}

async function readSignatures(
  source: SettingsSource,
): Promise<{ files: SettingsFile[]; problems: InputError[] } | null> {
  const entries = await source.read(SIGNATURES_PATH);
  if (!Array.isArray(entries)) return null;
  const paths = entries.map(({ path }) => path).filter((path) => path.endsWith(".yml") || path.endsWith(".yaml"));
  const files: SettingsFile[] = [];
  const problems: InputError[] = [];
  for (const path of paths.slice(0, MAX_OWN_SIGNATURES)) {
    try {
      const file = await readFirst(source, [path]);
      if (file) files.push(file);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push(error);
    }
  }
  if (paths.length > MAX_OWN_SIGNATURES) {
    const reason = `only the first ${MAX_OWN_SIGNATURES} of ${paths.length} signature files were read`;
    problems.push(new InputError(source.name(SIGNATURES_PATH), null, reason));
  }
  return { files, problems };
}
