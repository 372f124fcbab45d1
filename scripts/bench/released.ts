import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";

/** The latest release, which a scan's time is measured against. */
const COMMIT = "6c1260fa7c88d53b289195ed0cedc9bb4b7970bf";
export const RELEASE = COMMIT.slice(0, 7);

export const NO_HISTORY = `commit ${RELEASE} is not in this copy's Git history; in a shallow clone, run "git fetch --unshallow"`;

/** Unpacks that release's dist/ into the folder. Null without its commit. */
export function releasedCli(folder: string): string | null {
  const archive = join(folder, "released.tar");
  if (spawnSync("git", ["archive", "--output", archive, COMMIT, "dist"]).status !== 0) return null;
  execFileSync("tar", ["-xf", archive, "-C", folder]);
  return join(folder, "dist/cli.js");
}
