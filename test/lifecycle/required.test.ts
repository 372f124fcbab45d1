import { expect, it } from "vitest";
import { createSettings } from "../../src/config/settings.js";
import { triage } from "../../src/result/triage.js";
import { CONFIG, commentsBy, failure, NVCC, SCREENSHOT, startScene } from "../github/scene.js";

const REQUIRED =
  "required:\n  version: widget --version\n  environment: widget doctor\n  sections: [Steps to reproduce]";
const ALL = ["Steps to reproduce", "version", "environment"];
const WRAPPER = "```\nRuntimeError: Engine core initialization failed. See root cause above.\n```";
const DUMP = "```\nKernel: 6.8.0\nShell: bash\nMemory: 64 GB\nLocale: C\n```";
const settings = createSettings({ repo: "acme/widget", config: { path: "c.yml", text: REQUIRED } });
const judge = (body, title = "It crashes", ...replies) =>
  triage({ title, body, comments: replies.map((text) => ({ role: "reporter", body: text })) }, settings);
const itemsOf = (issue) => commentsBy(issue)[0].body.match(/^- .*/gm);

it("lists only what is missing, until nothing is", async () => {
  const { triaged, run } = await startScene({ files: { [CONFIG]: REQUIRED } });
  const issue = await triaged(`### Steps to reproduce\n\n_No response_\n\n### Log\n\n${failure()}`);
  expect(issue.labels).toEqual(["triage: project", "triage: needs-info"]);
  expect(itemsOf(issue)).toEqual([
    "- The section `Steps to reproduce` of the report.",
    "- Your version of widget: the output of `widget --version`.",
    "- Details of your environment: the output of `widget doctor`.",
  ]);
  issue.comment("visitor", DUMP);
  issue.comment("reporter", "1.2.0");
  await run(issue);
  expect(itemsOf(issue)).toHaveLength(2);
  issue.comment("reporter", DUMP);
  await run(issue);
  expect(itemsOf(issue)).toEqual(["- The section `Steps to reproduce` of the report."]);
  issue.edit({ body: issue.body.replace("_No response_", "Start it twice.") });
  await run(issue);
  expect(issue.labels).toEqual(["triage: project"]);
  expect(commentsBy(issue)[0].body).toContain("Thanks, that is what was needed");
});

it("asks a signature's question, or for a log, in the same request", async () => {
  const signature = [
    "id: widget/tank\ntitle: A tank is empty\nkind: question\npatterns: primary tank holds no fuel",
    "ask: Which tank is fitted?\nexamples:\n  match: 'ValueError: the primary tank holds no fuel'",
  ].join("\n");
  const files = { [CONFIG]: "required: {version: true}", ".github/traceback-triage/tank.yml": signature };
  const { triaged, run } = await startScene({ files });
  expect(itemsOf(await triaged(SCREENSHOT))).toEqual([
    expect.stringContaining("The error as text"),
    "- Your version of widget.",
  ]);
  const issue = await triaged(failure());
  expect(itemsOf(issue)).toEqual(["- Which tank is fitted?", "- Your version of widget."]);
  issue.comment("reporter", "The big one.");
  await run(issue);
  expect([itemsOf(issue), issue.labels.at(-1)]).toEqual([["- Your version of widget."], "triage: needs-info"]);
});

it.each([
  ["### Steps to reproduce\n<!-- Tell us\nhow -->\nN/A\n### More\nNothing", true],
  ["## 2. Steps to Reproduce *\r\n\r\n### Server\r\nStart it.", false],
  ["**Steps to reproduce**\n```sh\n# start\nwidget\n```", false],
  ["### Steps to reproduce\n\n### Expected behavior\n\nIt starts.", true],
  ["### Steps to reproduce\n\n### First node\n\nStart it.", false],
  ["```\nan open fence\n\n### Steps to reproduce\n\nStart it.", false],
  ["Steps to reproduce: start it twice", false],
  ["```\n### Steps to reproduce\nx y\n```", true],
])("takes the section in %j for missing: %s", (text, isMissing) => {
  expect(judge(`${failure()}\n\n${text}`).missing.includes("Steps to reproduce")).toBe(isMissing);
});

it.each([
  ["```\nnode-1:7:7 [0] INFO Widget version 2.18.3+cuda12.1\n```", false],
  ["It links against libwidget.so.2.3.5.", false],
  ["The widget needs 2.5 GB.", true],
])("takes the version in %j for missing: %s", (text, isMissing) => {
  expect(judge(`${failure()}\n\n${text}`).missing.includes("version")).toBe(isMissing);
});

it.each([
  ["I will look for it tomorrow.", ALL],
  ["I am at commit 0a1b2c3d.", ["Steps to reproduce", "environment"]],
  ["```\nwidget 1.2.0\n```", ["Steps to reproduce", "environment"]],
  ["```\nwidget serve --twice\n```", ["version", "environment"]],
  [
    "I start one server, wait until it is ready, and then start a second one on the same port.",
    ["version", "environment"],
  ],
])("after the reply %j still lacks %j", (reply, missing) => {
  expect(judge(failure(), "It crashes", reply).missing).toEqual(missing);
});

it.each([
  ["version", "```\n$ widget --version\nwidget, release 7\n```"],
  ["version", "widget --version\n2024.1"],
  ["version", "It prints Widget 1.2"],
  ["version", "```\nWidget engine\nVersion 1.2 (build 7)\nCopyright Acme\nMIT licence\n```"],
  ["environment", "```\n$ widget doctor\nall is well\n```"],
  ["environment", "Ubuntu 22.04 with an A100."],
  ["Steps to reproduce", "Start it twice."],
])("takes the %s for given after the reply %j", (name, reply) => {
  expect(judge(failure(), "It crashes", reply).missing).not.toContain(name);
});

it.each([
  [SCREENSHOT, "```\nthe worker gave up\n```"],
  [WRAPPER, "INFO 03-02 10:00:01 [loader.py:9] Loaded shard 1"],
  [WRAPPER, "That is all there is:\n\n```\nstarting\n```"],
])("takes needs-info off once a log is sent, even if it shows no failure (%#)", async (body, reply) => {
  const { triaged, run } = await startScene();
  const issue = await triaged(body);
  issue.comment("reporter", "Any news?");
  await run(issue);
  expect(issue.labels).toContain("triage: needs-info");
  issue.comment("reporter", reply);
  await run(issue);
  expect(issue.labels).not.toContain("triage: needs-info");
  expect(commentsBy(issue)[0].body).toContain("Thanks");
});

it("asks of bug reports alone, and not where closing is suggested or the cause is traced", () => {
  expect(judge("It drifts left.", "[Bug] Drift").missing).toEqual(ALL);
  for (const result of [
    judge("How do I refuel?", "A question"),
    judge(failure(), "[Feature] Refuel"),
    judge(NVCC),
    judge(`${failure()}\n\nThe root cause is a missing check in pool.py. I will send a PR to fix it.`),
  ]) {
    expect([result.missing, result.labels.includes("triage: needs-info")]).toEqual([[], false]);
  }
});

it("has no label without the request", async () => {
  const { triaged } = await startScene({ files: { [CONFIG]: `${REQUIRED}\ncomment-kinds: {requests: false}` } });
  const issue = await triaged(failure());
  expect([issue.labels, issue.comments]).toEqual([["triage: project"], []]);
});
