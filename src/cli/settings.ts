// Which config and signatures a command uses.
import { resolve } from "node:path";
import { LRUCache } from "lru-cache";
import { createSettings, projectOf, type Settings, type SettingsFor } from "../config/settings.js";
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

/** The config at this path and the signatures beside it, for any repository. */
export async function localSettings(configPath: string | undefined, terminal: Terminal): Promise<SettingsFor> {
  const files = await readSettingsFiles(configPath);
  return forAnyRepository(warnOfProblems(createSettings(files), terminal));
}

/**
 * The settings for the rows of `scan --input`, which may come from many repositories. `--config` applies to every row.
 * The checkout's own config and signatures describe one project, so other repositories' rows get the defaults.
 */
export async function settingsForRows(flags: SettingsFlags, terminal: Terminal): Promise<SettingsFor> {
  const settings = await checkoutSettings(flags, terminal);
  const own = forAnyRepository(settings);
  const ownRepo = settings.project.repo;
  if (flags.config !== undefined || ownRepo === null) return own;

  const defaults = forAnyRepository(createSettings());
  const isCustomised = settings.config !== defaults(null).config || settings.catalog !== defaults(null).catalog;
  let hasWarned = false;
  return (repo) => {
    if (repo === null || isSameProject(repo, ownRepo)) return own(repo);
    if (isCustomised && !hasWarned) {
      const others = `rows of other repositories, such as ${repo}, are judged without them`;
      tell(terminal, `warning: the config and signatures here are for ${ownRepo}, so ${others}. Use --config for all.`);
      hasWarned = true;
    }
    return defaults(repo);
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
    memoMethod: (repo) => ({ ...shared, project: projectOf(repo, shared.config) }),
  });
  return (repo) => (repo === null ? shared : cache.memo(repo));
}

/** A broken signature is skipped while the rest run, so the user has to hear of it. */
export function warnOfProblems(settings: Settings, terminal: Terminal): Settings {
  for (const problem of [...settings.problems, ...settings.warnings]) tell(terminal, `warning: ${problem.message}`);
  return settings;
}
