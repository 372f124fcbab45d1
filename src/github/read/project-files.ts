// The default branch's issue templates and troubleshooting pages: one request lists the files, and one reads each.
import * as z from "zod";
import type { Config } from "../../config/config.js";
import { decodeText } from "../../input/decode.js";
import { type FileSource, type FilesLoader, loadingOnce, loadProjectFiles } from "../../project-files/load.js";
import type { GitHubClient } from "../api/client.js";
import { ask, contentsRoute, inRepo } from "../api/request.js";

/** For all the requests together, as a new issue should not wait long for its comment. */
const TIME_LIMIT_MS = 20_000;
const SYMBOLIC_LINK_MODE = "120000";

// GitHub cuts the list short at 100,000 entries. The files that it does list are still used.
const treeSchema = z
  .object({
    tree: z
      .object({ path: z.string(), type: z.string(), mode: z.string().optional(), size: z.number().optional() })
      .array(),
  })
  .transform(({ tree }) => tree.filter(({ type, mode }) => type === "blob" && mode !== SYMBOLIC_LINK_MODE));
const fileSchema = z
  .object({ content: z.string() })
  .transform(({ content }) => decodeText(Buffer.from(content, "base64")));

/** It makes no request until it is called. A request gets one retry and no rate-limit wait, unless `waitOutRateLimits`. */
export function githubFilesLoader(
  octokit: GitHubClient,
  repo: string,
  config: Config,
  waitOutRateLimits = false,
): FilesLoader {
  return loadingOnce(() => {
    const request = waitOutRateLimits ? {} : { retries: 1, signal: AbortSignal.timeout(TIME_LIMIT_MS) };
    const at = { ...inRepo(repo), request };
    const source: FileSource = {
      list: () =>
        ask(octokit, "GET /repos/{owner}/{repo}/git/trees/{ref}", { ...at, ref: "HEAD", recursive: "1" }, treeSchema),
      read: (path) => ask(octokit, contentsRoute(path), at, fileSchema),
    };
    return loadProjectFiles(source, config);
  });
}
