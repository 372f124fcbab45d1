// The repository that a command runs in.

import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { promisify } from "node:util";
import { REPO_NAME } from "../input/values.js";
import type { Terminal } from "../terminal/terminal.js";
import { readSignatureFiles, readWhole, type SettingsFiles } from "./input/settings-files.js";

// https://github.com/acme/widget.git or git@github.com:acme/widget, but not a local path
const REMOTE_URL = /^(?:(?:https?|ssh|git):\/\/|[\w.@-]{2,200}:(?!\/\/))/;
// the : and / of git@github.com:acme/widget
const PATH_SEPARATOR = /[:/]/;
// widget.git
const GIT_ENDING = /\.git$/;
const GIT_TIME_LIMIT_MS = 5000;

/** The root of the Git checkout that holds `start`. Outside a checkout, `start` itself. */
export function repositoryRoot(start: string): string {
  for (let folder = start; folder !== dirname(folder); folder = dirname(folder)) {
    if (existsSync(join(folder, ".git"))) return folder;
  }
  return start;
}

/** The config and the signatures in `.github`. Either may be there without the other. */
export async function readCheckoutFiles(root: string): Promise<SettingsFiles> {
  const stem = relative(".", join(root, ".github", "traceback-triage"));
  const config = [`${stem}.yml`, `${stem}.yaml`].find((path) => existsSync(path));
  return { ...(config ? { config: await readWhole(config) } : {}), signatures: await readSignatureFiles(stem) };
}

/** `OWNER/NAME` by Git's remotes, or null. In a fork, issues belong to `upstream`. */
export async function remoteName(root: string, env: Terminal["env"]): Promise<string | null> {
  if (!existsSync(join(root, ".git"))) return null;
  const args = ["config", "--local", "--get-regexp", "^remote[.].*[.]url$"];
  const listed = await promisify(execFile)("git", args, { cwd: root, env, timeout: GIT_TIME_LIMIT_MS }).catch(
    () => null,
  );
  const remotes = (listed?.stdout ?? "").split("\n").flatMap((line) => {
    const [key, url = ""] = line.trim().split(" ");
    const name = url.split(PATH_SEPARATOR).filter(Boolean).slice(-2).join("/").replace(GIT_ENDING, "");
    return REMOTE_URL.test(url) && REPO_NAME.test(name) ? [{ key, name }] : [];
  });
  const remoteNamed = (remote: string) => remotes.find(({ key }) => key === `remote.${remote}.url`);
  return (remoteNamed("upstream") ?? remoteNamed("origin") ?? remotes[0])?.name ?? null;
}
