import { onTestFinished } from "vitest";
import { createOctokit } from "../../src/github/api/client.js";
import { triageIssue } from "../../src/github/run.js";
import { ACTIONS_BOT, startFakeGitHub } from "../fake-github/server.js";

const fenced = (...lines) => ["```", ...lines, "```"].join("\n");

export const NVCC = `The server does not start.\n\n${fenced(
  '(Worker_TP0 pid=71) ERROR 03-02 10:00:01 [executor.py:94]   File "/usr/lib/python3.12/site-packages/vllm/v1/worker/gpu_worker.py", line 310, in warm_up',
  "(Worker_TP0 pid=71) ERROR 03-02 10:00:01 [executor.py:94]     self.runner.profile_run()",
  '(Worker_TP0 pid=71) ERROR 03-02 10:00:01 [executor.py:94]   File "/usr/lib/python3.12/site-packages/flashinfer/gemm.py", line 88, in run',
  "(Worker_TP0 pid=71) ERROR 03-02 10:00:01 [executor.py:94]     module.run(a, b)",
  "(Worker_TP0 pid=71) ERROR 03-02 10:00:01 [executor.py:94] RuntimeError: Assertion failed: !cubin.empty() || isPathValid(path_)",
  "sh: 1: nvcc: not found",
  "(APIServer pid=12) RuntimeError: Engine core initialization failed. See root cause above.",
)}`;

export const FIXED_BUT_CRASHES = `I put nvcc on the path and it starts now, but it dies under load.\n\n${fenced(
  '(APIServer pid=12) ERROR 03-02 11:00:09 [serving.py:48]   File "/usr/lib/python3.12/site-packages/vllm/entrypoints/serving.py", line 302, in stream',
  "(APIServer pid=12) ERROR 03-02 11:00:09 [serving.py:48]     async for index, result in results:",
  '(APIServer pid=12) ERROR 03-02 11:00:09 [serving.py:48]   File "/usr/lib/python3.12/site-packages/vllm/utils/async_utils.py", line 290, in merge',
  "(APIServer pid=12) ERROR 03-02 11:00:09 [serving.py:48]     async for item in iterators[0]:",
  '(APIServer pid=12) ERROR 03-02 11:00:09 [serving.py:48]   File "/usr/lib/python3.12/site-packages/vllm/v1/engine/async_llm.py", line 576, in generate',
  "(APIServer pid=12) ERROR 03-02 11:00:09 [serving.py:48]     out = await queue.get()",
)}`;

export const SEGFAULT = fenced("!!!!!!! Segfault encountered !!!!!!!", "RuntimeError: cancelled");

export const OWN_BUG = fenced(
  "Traceback (most recent call last):",
  '  File "/usr/lib/python3.12/site-packages/widget/store/pool.py", line 41, in take',
  "    return self.slots[name]",
  "KeyError: 'primary_segment'",
);

/** A defect of the project, after so many lines of a healthy log. */
export const failure = ({ error = "ValueError: the primary tank holds no fuel", noise = 0 } = {}) =>
  fenced(
    ...Array.from({ length: noise }, (_, index) => `INFO 03-02 10:00:01 [loader.py:9] Loaded shard ${index}`),
    "Traceback (most recent call last):",
    '  File "/usr/lib/python3.12/site-packages/widget/store/pool.py", line 41, in take',
    "    return self.check(name)",
    '  File "/usr/lib/python3.12/site-packages/gauge/check.py", line 5, in check',
    "    fail()",
    error,
  );

export const SCREENSHOT =
  "It crashes with this error:\n\n![error](https://github.com/user-attachments/assets/0a1b2c3d)";
export const LEAK = `I start it with HF_TOKEN=hf_${"QwErTyUiOpAsDfGhJkLzXcVbNmKqJwHeGr"}`;
export const BLAMED = ["triage: environment", "triage: suggest-close"];
export const CONFIG = ".github/traceback-triage.yml";
export const ROLES = { lead: "maintain", helper: "triage", visitor: "read" };

export const commentsBy = (issue, login = ACTIONS_BOT) =>
  issue.comments.filter(({ author, body }) => author === login && body.startsWith("<!-- traceback-triage"));

/** A fake GitHub with the repository acme/widget, and a client that does not wait. */
export async function startScene({ files = {}, labels = [], login = ACTIONS_BOT, basePath = "", client = {} } = {}) {
  const github = await startFakeGitHub({ basePath });
  onTestFinished(() => github.close());
  github.tokens.set("secret", login);
  const repo = github.addRepo("acme/widget", { files, labels, roles: ROLES });
  const waits = [];
  const sleep = async (milliseconds) => void waits.push(milliseconds);
  const octokit = createOctokit({ token: "secret", baseUrl: github.url, writeIntervalMs: 0, sleep, ...client });
  /** A run, a minute after whatever came before it. */
  const run = async (issue, options = {}) => {
    github.advanceClock(60);
    try {
      return await triageIssue(octokit, { repo: issue.repo.fullName, number: issue.number }, options);
    } finally {
      github.advanceClock(60);
    }
  };
  const triaged = async (body = NVCC) => {
    const issue = repo.openIssue({ body });
    await run(issue);
    return issue;
  };
  return { github, repo, octokit, waits, run, triaged };
}
