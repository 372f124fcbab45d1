// Which config and signatures a command uses.
import { resolve } from "node:path";
import { LRUCache } from "lru-cache";
import type { Config } from "../config/config.js";
import { createSettings, projectOf, type Settings, type SettingsFor, withProjectFiles } from "../config/settings.js";
import { type FilesLoader, loadProjectFiles } from "../project-files/load.js";
import { asSentence, because } from "../reasons/reason.js";
import { type Terminal, tell } from "../terminal/terminal.js";
import { readCheckoutFiles, remoteName, repositoryRoot } from "./checkout.js";
import { readSettingsFiles } from "./input/settings-files.js";

interface SettingsFlags {
  readonly repo?: string;
  readonly config?: string;
}

const CACHED_REPOSITORIES = 500;

/** The settings of the repository that the command runs in, except where a flag says otherwise. */
export async function checkoutSettings(flags: SettingsFlags, terminal: Terminal): Promise<Settings> {
  const root = repositoryRoot(resolve());
  const [repo, files] = await Promise.all([
    flags.repo ?? remoteName(root, terminal.env),
    flags.config === undefined ? readCheckoutFiles(root) : readSettingsFiles(flags.config),
  ]);
  return warnOfProblems(createSettings({ repo, ...files }), terminal);
}

/** The docs and templates of the checkout that the command runs in. It reads nothing until it is called, and warns of a file that it could not read. */
export function checkoutFilesLoader(config: Config, terminal: Terminal): FilesLoader {
  return async () => {
    const { checkoutSource } = await import("./input/checkout-files.js");
    const files = await loadProjectFiles(checkoutSource(repositoryRoot(resolve()), config.docs), config);
    if (files.failure)
      tell(terminal, `warning: could not read all of ${files.failure.source}: ${files.failure.reason}`);
    for (const place of files.unmatched) tell(terminal, `warning: ${asSentence(because("no-such-docs", { place }))}`);
    return files;
  };
}

/** The config at this path and the signatures beside it, for any repository. */
export async function localSettings(configPath: string | undefined, terminal: Terminal): Promise<SettingsFor> {
  const files = await readSettingsFiles(configPath);
  return forAnyRepository(warnOfProblems(createSettings(files), terminal));
}

/**
 * The settings for the rows of `scan --input`, which may come from many repositories. `--config` applies to every row.
 * The checkout's own config, signatures, docs and templates describe one project, so other repositories' rows do without.
 */
export async function settingsForRows(flags: SettingsFlags, terminal: Terminal): Promise<SettingsFor> {
  const settings = await checkoutSettings(flags, terminal);
  const own = forAnyRepository(withProjectFiles(settings, await checkoutFilesLoader(settings.config, terminal)()));
  const ownRepo = settings.project.repo;
  if (ownRepo === null) return own;

  const others = forAnyRepository(flags.config === undefined ? createSettings() : settings);
  const isCustomised = settings.config !== others(null).config || settings.catalog !== others(null).catalog;
  let hasWarned = false;
  return (repo) => {
    if (repo === null || isSameProject(repo, ownRepo)) return own(repo);
    if (isCustomised && !hasWarned) {
      const effect = `rows of other repositories, such as ${repo}, are judged without them`;
      tell(terminal, `warning: the config and signatures here are for ${ownRepo}, so ${effect}. Use --config for all.`);
      hasWarned = true;
    }
    return others(repo);
  };
}

/** The owner is ignored, because a checkout is often of a fork. */
function isSameProject(repo: string, otherRepo: string): boolean {
  const nameOf = (fullName: string): string | undefined => fullName.toLowerCase().split("/")[1];
  return nameOf(repo) === nameOf(otherRepo);
}

/** Shares one config and catalogue between repositories, which then differ only in whose code counts as their own. */
function forAnyRepository(shared: Settings): SettingsFor {
  const cache = new LRUCache<string, Settings>({
    max: CACHED_REPOSITORIES,
    memoMethod: (repo) => ({ ...shared, project: { ...shared.project, ...projectOf(repo, shared.config) } }),
  });
  return (repo) => (repo === null ? shared : cache.memo(repo));
}

/** A broken signature is skipped while the rest run, so the user has to hear of it. */
export function warnOfProblems(settings: Settings, terminal: Terminal): Settings {
  for (const problem of [...settings.problems, ...settings.warnings]) tell(terminal, `warning: ${problem.message}`);
  return settings;
}
