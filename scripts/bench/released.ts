import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";

/** Release 1.0.0, which a scan's time is measured against. */
const COMMIT = "73226cd72c261b185f61d797115ca35e126e52b9";

export const NO_HISTORY = `commit ${COMMIT.slice(0, 7)} is not in this copy's Git history; in a shallow clone, run "git fetch --unshallow"`;

/** Unpacks that release's dist/ into the folder. Null without its commit. */
export function releasedCli(folder: string): string | null {
  const archive = join(folder, "released.tar");
  if (spawnSync("git", ["archive", "--output", archive, COMMIT, "dist"]).status !== 0) return null;
  execFileSync("tar", ["-xf", archive, "-C", folder]);
  return join(folder, "dist/cli.js");
}
