// Provokes faults with real tools, and checks that each signature matches their output and that its advice works.
//   npm run reproduce -- [START_OF_A_SIGNATURE_ID...]
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { play } from "./play.js";
import { SCENARIOS } from "./scenarios.js";
import { startServers } from "./servers.js";
import { isInstalled } from "./tools.js";

const prefixes = process.argv.slice(2);
const queue = SCENARIOS.filter(
  ({ signature }) => prefixes.length === 0 || prefixes.some((one) => signature.startsWith(one)),
);
if (queue.length === 0) {
  console.error(`No scenario is for a signature that starts with ${prefixes.join(" or ")}`);
  process.exit(2);
}

const root = mkdtempSync(join(tmpdir(), "reproduce-"));
const servers = await startServers(root, isInstalled("openssl"));
// The tools get a clean environment, without the caller's proxy, mirror or locale. rustup and pyenv are told their real
// folders, because each scenario has its own HOME.
const { PATH, RUSTUP_HOME = join(homedir(), ".rustup"), PYENV_ROOT = join(homedir(), ".pyenv") } = process.env;
const env = { PATH, RUSTUP_HOME, PYENV_ROOT, LC_ALL: "C.UTF-8", ...servers.env };
const proven = new Set<string>();
const tally = { failed: 0, skipped: 0 };

async function work(): Promise<void> {
  for (let scenario = queue.shift(); scenario; scenario = queue.shift()) {
    const missing = scenario.tools.filter((tool) => !isInstalled(tool));
    try {
      if (missing.length === 0) {
        await play(scenario, mkdtempSync(join(root, "case-")), env);
        proven.add(scenario.signature);
      } else if (process.env.CI === "true") {
        throw new Error(`CI must install ${missing.join(", ")}`);
      } else {
        tally.skipped++;
        console.log(`skipped ${scenario.signature}: no ${missing.join(", ")}`);
      }
    } catch (error) {
      tally.failed++;
      console.log(`FAILED ${scenario.signature}: ${error instanceof Error ? error.message : error}`);
    }
  }
}

await Promise.all(Array.from({ length: availableParallelism() }, work));
servers.close();
// Go's module cache, and faults of permission, leave folders that only root could remove.
execFileSync("chmod", ["-R", "u+rwX", root]);
rmSync(root, { recursive: true, force: true });
console.log(
  `${proven.size} signatures reproduced, confirmed and refuted; ${tally.failed} failed, ${tally.skipped} skipped`,
);
process.exitCode = tally.failed > 0 ? 1 : 0;
