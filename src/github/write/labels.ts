import * as z from "zod";
import { hasLabel } from "../../advice/label-names.js";
import type { Label } from "../../config/labels.js";
import type { GitHubClient } from "../api/client.js";
import { isFault } from "../api/error.js";
import { ask, each, inRepo, unlessMissing } from "../api/request.js";

const LABELS = "/repos/{owner}/{repo}/labels";

const labelSchema = z.object({ name: z.string(), archived_at: z.string().nullish() });

type RepoLabel = z.output<typeof labelSchema>;

/** Those of the labels that the repository does not have, and the names of those that it has archived. */
export async function lookUpLabels(
  octokit: GitHubClient,
  repo: string,
  labels: readonly Label[],
): Promise<{ missing: Label[]; archived: string[] }> {
  const listed = new Map<Label, RepoLabel>();
  // One listing is cheaper than three look-ups, unless the repository has hundreds of labels.
  for await (const found of labels.length > 2 ? each(octokit, `GET ${LABELS}`, inRepo(repo), labelSchema) : []) {
    for (const label of labels) if (hasLabel([found.name], label.name)) listed.set(label, found);
    if (listed.size === labels.length) break;
  }
  const missing: Label[] = [];
  const archived: string[] = [];
  for (const label of labels) {
    // GitHub does not say whether a listing includes archived labels.
    const found = listed.get(label) ?? (await readLabel(octokit, repo, label));
    if (!found) missing.push(label);
    else if (found.archived_at) archived.push(label.name);
  }
  return { missing, archived };
}

function readLabel(octokit: GitHubClient, repo: string, { name }: Label): Promise<RepoLabel | null> {
  return unlessMissing(ask(octokit, `GET ${LABELS}/{name}`, { ...inRepo(repo), name }, labelSchema));
}

export async function createLabel(octokit: GitHubClient, repo: string, label: Label): Promise<void> {
  try {
    await octokit.request(`POST ${LABELS}`, { ...inRepo(repo), ...label });
  } catch (error) {
    // Another issue's run may have been quicker.
    if (!isFault(error, "rejected") || !(await readLabel(octokit, repo, label))) throw error;
  }
}
