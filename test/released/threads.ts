// The repositories in which the releases' threads were recorded.
import { BURIED_BUG } from "./reports.js";
import { repositoryFiles } from "./surface.js";

const MERGE = "a".repeat(40);

/** `ownFiles` adds the release's config and signatures. `fixedEarlier` adds an issue that a released change fixed. */
export function stage(github, release, { ownFiles = false, fixedEarlier = false }) {
  const repo = github.addRepo("acme/rocket", {
    files: { "rocket/store/pool.py": "", ...(ownFiles ? repositoryFiles(release) : {}) },
    roles: { lead: "maintain", ann: "write" },
  });
  repo.addTag("v1.2.0");
  github.advanceClock(60);
  if (fixedEarlier)
    repo.openIssue({ body: BURIED_BUG, author: "bob" }).close("lead", { pullRequest: 50, merge: MERGE });
  repo.addTag("v1.3.0", { commits: [MERGE] });
  github.advanceClock(30 * 86_400);
  return repo;
}
