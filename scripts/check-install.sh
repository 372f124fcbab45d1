#!/usr/bin/env bash
# Installs the package outside the checkout in every way that people do, with the npm on PATH, and uses it there.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# A repository of the tracked files as they are now: what a git URL, or the Actions runner, would fetch.
mkdir "$work/repo"
(cd "$root" && git ls-files --cached --others --exclude-standard | grep -vxFf <(git ls-files --deleted) |
  xargs -d '\n' cp --parents -t "$work/repo")
git -C "$work/repo" init -q
git -C "$work/repo" add -A
git -C "$work/repo" -c user.name=check -c user.email=check@example.com commit -qm check
tarball=$work/$(cd "$work/repo" && npm pack --silent --pack-destination "$work")

diagnoses() {
  echo "sh: 1: nvcc: not found" | "$1" diagnose - --format json | grep toolchain/nvcc-missing >/dev/null
  "$1" scan --input "$root/examples/issues.jsonl" --format html | grep '</html>' >/dev/null
}

# npm 12 refuses a Git URL without --allow-git. Its value `root` would do, but npm 11.12 wrongly refuses that too.
install() {
  npm install --allow-git=all --loglevel=error --no-audit --no-fund "$@" >/dev/null
}

for source in "$tarball" "git+file://$work/repo"; do
  project=$(mktemp -d -p "$work")
  cd "$project"
  echo '{ "type": "module" }' >package.json
  install "$source"
  diagnoses node_modules/.bin/traceback-triage

  cat >use.ts <<'TS'
import { createSettings, decodeText, InputError, maskSecrets, renderSummary, triage } from "traceback-triage";
import type { Result, Settings, SettingsFile, SettingsSources, Submission, Verdict } from "traceback-triage";
export type { Exception, Explanation, Facts, Finding, Frame, Need, Turn, Unread } from "traceback-triage";
const config: SettingsFile = { path: "config.yml", text: decodeText(new Uint8Array()) };
const sources: SettingsSources = { repo: "example/tiles", config, signatures: [] };
const settings: Settings = createSettings(sources);
const problems: readonly InputError[] = settings.problems;
const submission: Submission = { title: maskSecrets("It stops"), body: "sh: 1: nvcc: not found", comments: [] };
const result: Result = triage(submission, settings);
const verdict: Verdict = result.verdict;
// @ts-expect-error: `line` is a number. If the published types were `any`, this would be no error.
const line: string | undefined = result.findings[0]?.rootCause.line;
if (verdict !== "environment") throw new Error(`got ${verdict} at line ${line}`);
if (problems.some((problem) => problem instanceof InputError)) throw new Error(renderSummary(result));
TS
  "$root/node_modules/.bin/tsc" --strict --module nodenext --target es2023 use.ts
  node use.js

  install --global --prefix "$project/global" "$source"
  diagnoses "$project/global/bin/traceback-triage"
  echo "npm $(npm --version) installs it locally and globally from ${source%%:/*}"
done

# Without credentials the App must get as far as saying which one is missing.
cd "$work/repo"
{ env -i PATH="$PATH" APP_ID=1 node dist/app.js 2>&1 || true; } | grep 'cannot start: WEBHOOK_SECRET' >/dev/null
echo "the App starts in a clone"

cd "$root"
node_modules/.bin/tsx scripts/check-action.ts "$work/repo"
