import { resolve } from "node:path";
import { LRUCache } from "lru-cache";
import type { SettingsFor } from "../config/settings.js";
import { createSettings, projectOf, type Settings } from "../config/settings.js";
import { type Terminal, tell } from "../terminal/terminal.js";
import { readCheckoutFiles, remoteName, repositoryRoot } from "./checkout.js";
import { readSettingsFiles, type SettingsFiles } from "./input/settings-files.js";

const CACHED_REPOSITORIES = 500;

/** Reads `--config` and its signatures once. Repositories then differ only in what counts as their own. */
export async function localSettings(configPath: string | undefined, terminal: Terminal): Promise<SettingsFor> {
  return settingsFrom(await readSettingsFiles(configPath), terminal);
}

export function settingsFrom(files: SettingsFiles, terminal: Terminal): SettingsFor {
  return settingsByRepo(warnOfProblems(createSettings({ repo: null, ...files }), terminal));
}

export function settingsByRepo(shared: Settings): SettingsFor {
  const cache = new LRUCache<string, Settings>({
    max: CACHED_REPOSITORIES,
    memoMethod: (repo) => ({ ...shared, project: projectOf(repo, shared.config) }),
  });
  return (repo) => (repo === null ? shared : cache.memo(repo));
}

/** Those of the repository that the command runs in, except where a flag says otherwise. */
export async function checkoutSettings(
  flags: { readonly repo?: string; readonly config?: string },
  terminal: Terminal,
): Promise<Settings> {
  const root = repositoryRoot(resolve());
  const [repo, files] = await Promise.all([
    flags.repo ?? remoteName(root, terminal.env),
    flags.config === undefined ? readCheckoutFiles(root) : readSettingsFiles(flags.config),
  ]);
  return warnOfProblems(createSettings({ repo, ...files }), terminal);
}

/** A broken signature is skipped while the rest run, so the user has to hear of it. */
export function warnOfProblems(settings: Settings, terminal: Terminal): Settings {
  for (const problem of [...settings.problems, ...settings.warnings]) tell(terminal, `warning: ${problem.message}`);
  return settings;
}
