import { readFileSync } from "node:fs";
import { PassThrough } from "node:stream";
import { gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { createSettings } from "../../../src/config/settings.js";
import { triage } from "../../../src/result/triage.js";
import { folderWith, fromJsonl, NVCC, OWN_BUG, run, start, TOKEN, toJsonl } from "../run.js";

const SCAN = ["scan", "--input", "-", "--format", "jsonl"];
const ROWS = [
  { id: "a", repo: "acme/widget", title: "无法启动", body: NVCC },
  { id: 7, repo: "acme/widget", title: "Crash", body: OWN_BUG },
  { id: "c", repo: "acme/gadget", title: "Crash", body: OWN_BUG },
  { id: "d", repo: "acme/widget", title: "Add a dark mode", body: null },
];

async function scan(rows, ...args: string[]) {
  const { status, stdout } = await run([...SCAN, ...args], { stdin: toJsonl(rows) });
  expect(status).toBe(0);
  return fromJsonl(stdout);
}

function dated(number: number, day: string, body: string, more = {}) {
  const url = `https://github.com/acme/widget/issues/${number}`;
  const author = { login: `reporter-${number}` };
  return { number, url, author, createdAt: `2026-${day}T10:00:00Z`, state: "OPEN", title: "Fails", body, ...more };
}

describe("scan --input", () => {
  it("answers each row of the contract alone, in order, with its id as given", async () => {
    const results = await scan(ROWS);
    expect(results).toEqual(ROWS.map((row) => ({ id: row.id, ...triage(row, createSettings({ repo: row.repo })) })));
    expect(results.map(({ verdict }) => verdict)).toEqual(["environment", "project", "unknown", "none"]);
  });

  it("asks for a required section only where it is missing, whatever the row's repository", async () => {
    const config = folderWith({ "config.yml": "version: 1\nrequired:\n  sections: [Reproduction]\n" })("config.yml");
    const row = { repo: "acme/widget", title: "Crash", body: OWN_BUG };
    const filled = { ...row, body: `${OWN_BUG}\n\n### Reproduction\n\nRun it twice.` };
    const [without, within] = await scan([row, filled], "--config", config);
    expect(without.comment).toContain("Reproduction");
    expect(within.comment).toBeNull();
  });

  it("takes the reporter's comments as evidence, and nobody else's", async () => {
    const withComment = (role: string) => ({ ...ROWS[0], comments: [{ role, body: OWN_BUG }] });
    const [reporter, other] = await scan([withComment("reporter"), withComment("other")]);
    expect(reporter).toMatchObject({ verdict: "project", suggestClose: false });
    expect(reporter.findings[0].source).toBe("comment 1");
    expect(other).toMatchObject({ verdict: "environment", suggestClose: true });
  });

  it("reads UTF-16 and gzip", async () => {
    const stdin = gzipSync(Buffer.from(`\ufeff${JSON.stringify(ROWS, null, 2)}`, "utf16le"));
    expect(fromJsonl((await run(SCAN, { stdin })).stdout)).toEqual(await scan(ROWS));
  });

  it("reports each bad row with its line, goes on, and exits 2", async () => {
    const bad = [
      null,
      { body: 5 },
      { text: "x" },
      { body: "", repo: "widget" },
      { body: "", comments: [{ body: "" }] },
    ];
    const stdin = `{"body": "${TOKEN}\n${toJsonl([...bad, { number: 1, title: "from gh" }, ROWS[0]])}`;
    const { status, stdout, stderr } = await run(SCAN, { stdin });
    expect(status).toBe(2);
    expect(fromJsonl(stdout)).toMatchObject([{ id: "a" }]);
    expect(stderr.replaceAll("error: standard input:", "").split("\n")).toEqual([
      "1: not valid JSON: the row has no closing brace",
      "2: a row must be a JSON object",
      '3: "body" must be text',
      expect.stringContaining('4: the row has no "body"'),
      '5: "repo" must look like OWNER/NAME',
      expect.stringContaining('6: a comment has no "role"'),
      expect.stringContaining('7: the row has no "body"'),
      "Left out 7 rows that could not be read.",
      "",
    ]);
  });

  it("reports a misspelt state, which a filter would otherwise drop in silence", async () => {
    const { status, stderr } = await run(SCAN, { stdin: toJsonl([{ body: "", state: "opne" }]) });
    expect(status).toBe(2);
    expect(stderr).toContain(':1: "state" must be open or closed');
  });

  it("answers rows as they come, and keeps them when interrupted", async () => {
    const stdin = new PassThrough();
    const { terminal, seen, done } = start(SCAN, { stdin });
    stdin.write(`${toJsonl([ROWS[0]])}{"id": "half a ro`);
    await expect.poll(() => seen.stdout).toContain('"id":"a"');
    terminal.emit("SIGINT");
    expect(await done).toMatchObject({ status: 130, stderr: "The scan was interrupted after 1 issue.\n" });
  });

  it("chooses the format by the output's name, and spares the input and an older report", async () => {
    const path = folderWith({ "in.jsonl": toJsonl(ROWS), "old.html": "kept" });
    expect(await run(["scan", "--input", path("in.jsonl"), "--output", path("out.csv")])).toMatchObject({
      status: 0,
      stdout: "",
    });
    expect(readFileSync(path("out.csv"), "utf8")).toMatch(/^\ufeffid,repo,/);
    await run(["scan", "--input", path("in.jsonl"), "--output", path("out.json")]);
    expect(fromJsonl(readFileSync(path("out.json"), "utf8"))).toHaveLength(ROWS.length);
    expect((await run(["scan", "--input", path("in.jsonl"), "--output", path("in.jsonl")])).status).toBe(2);
    expect(readFileSync(path("in.jsonl"), "utf8")).toBe(toJsonl(ROWS));
    expect((await run(["scan", "--input", path("absent"), "--output", path("old.html")])).status).toBe(2);
    expect(readFileSync(path("old.html"), "utf8")).toBe("kept");
  });
});

describe("exports from GitHub", () => {
  const rest = {
    id: 9001,
    number: 4,
    url: "https://api.github.com/repos/acme/widget/issues/4",
    html_url: "https://github.com/acme/widget/issues/4",
    user: null,
    created_at: "2026-01-01T00:00:00Z",
    state: "closed",
    comments: 3,
    title: `Crash with ${TOKEN}`,
    body: OWN_BUG,
  };

  it("reads the REST API's pages and search results, without pull requests", async () => {
    const page = [rest, { ...rest, pull_request: {} }, { ...rest, id: 9002, number: 5, body: undefined }];
    for (const stdin of [JSON.stringify(page), JSON.stringify({ total_count: 3, items: page })]) {
      const { status, stdout, stderr } = await run(SCAN, { stdin });
      expect({ status, stderr }).toEqual({ status: 0, stderr: "Left out 1 pull request.\n" });
      expect(stdout).not.toContain(TOKEN);
      expect(fromJsonl(stdout)).toMatchObject([
        {
          id: 9001,
          verdict: "project",
          issue: { repo: "acme/widget", number: 4, url: rest.html_url, state: "closed" },
        },
        { id: 9002, verdict: "none" },
      ]);
    }
  });

  it.each([
    ["gh", (login, role, more) => ({ author: { login }, authorAssociation: role, ...more })],
    ["the REST API", (login, role, more) => ({ user: { login }, author_association: role, ...more })],
  ])("judges an issue from %s as just opened, and reads its comments only for the answer", async (_, comment) => {
    const url = "https://github.com/acme/widget/issues/1#issuecomment-7";
    const comments = [
      comment("maya", "MEMBER", { url, body: "Install the CUDA toolkit and put its bin folder on your PATH." }),
      comment("reporter-1", "NONE", { body: "That fixed it, thanks!" }),
      comment("reporter-1", "NONE", { body: OWN_BUG }),
    ];
    const [{ issue: _issue, ...opened }] = await scan([dated(1, "01-01", NVCC)]);
    const [{ issue, ...replayed }] = await scan([dated(1, "01-01", NVCC, { state: "CLOSED", comments })]);
    expect(replayed).toEqual(opened);
    expect(issue.resolution.answer).toMatchObject({ url });
  });

  it("links only earlier issues of the same repository, in any order of rows", async () => {
    const elsewhere = dated(1, "01-01", OWN_BUG, { repo: "fork/widget" });
    const rows = [
      dated(5, "03-01", OWN_BUG),
      ROWS[1],
      dated(9, "04-01", OWN_BUG),
      dated(2, "02-01", OWN_BUG),
      elsewhere,
    ];
    expect((await scan(rows)).map(({ related }) => related)).toEqual([[2], [], [5, 2], [], []]);
  });

  it("sees a burst from its third reporter on, as the bot would have", async () => {
    const results = await scan([dated(3, "03-03", NVCC), dated(2, "03-02", NVCC), dated(1, "03-01", NVCC)]);
    expect(results.map(({ suggestClose }) => suggestClose)).toEqual([false, true, true]);
    expect(results[0].labels).toContain("triage: possible-regression");
  });

  it.each([
    [["--state", "closed"], [2]],
    [
      ["--since", "2026-02-01"],
      [3, 2],
    ],
    [
      ["--label", "BUG"],
      [2, 1],
    ],
    [["--label", "bug", "--label", "gpu"], [1]],
    [["--label", "bug", "--limit", "1"], [2]],
  ])("filters by %j", async (args, numbers) => {
    const rows = [
      dated(3, "03-01", ""),
      dated(2, "02-01", "", { number: "2", state: " CLOSED", labels: [{ name: "bug" }] }),
      dated(1, "01-01", "", { labels: ["bug", "gpu"] }),
    ];
    expect((await scan(rows, ...args)).map(({ issue }) => issue.number)).toEqual(numbers);
  });

  it("says why --since leaves out an issue that has no date", async () => {
    const { stdout, stderr } = await run(["scan", "--input", "-", "--since", "90d"], {
      stdin: toJsonl([{ body: NVCC }]),
    });
    expect(stdout + stderr).toContain("Left out 1 issue with no date");
  });
});

describe("formats", () => {
  it("sums the sample issues up for a terminal", async () => {
    const { status, stdout } = await run(["scan", "--input", "examples/issues.jsonl"]);
    expect(status).toBe(0);
    expect(stdout).toMatch(/^40 issues in issues\.jsonl\n/);
    expect(stdout).toMatch(/none +5 +13%/);
    expect(stdout).toMatch(/4 +toolchain\/nvcc-missing +#101 /);
    expect(stdout).toMatch(/wrong\?.*\n +#111 \(pull request #112\) gcc fails/);
    expect(stdout).toMatch(/no signature\n +4 +AttributeError: .*block_table.*\n +3 +AssertionError/);
    expect(stdout).not.toContain("Segmentation fault");
  });

  it("gives totals by component and version, and their columns in CSV", async () => {
    const args = ["scan", "--input", "examples/issues.jsonl", "--config", "examples/issues-config.yml"];
    const { stdout } = await run(args);
    expect(stdout).toMatch(/By component\n +4 +scheduler \(1 open\)\n +3 +prefix cache\n/);
    expect(stdout).toMatch(/by version\n +\d+ +0\.9\.1 /);
    const csv = (await run([...args, "--format", "csv"])).stdout;
    expect(csv).toContain(",comment,components,version,claim,offered,grade,gradeReason,adviceTokens,gradeTokens\r\n");
    expect(csv).toContain(',"scheduler","0.8.2",,,,,,\r\n');
  });

  it("doubts every cause that was offered, the surest first", async () => {
    const own = (name: string, more: string) =>
      `{id: own/${name}, title: a ${name}, patterns: feeder ${name}, cause: Dust., fix: Clean it., ${more}}`;
    const path = folderWith({
      "config.yml": "",
      "traceback-triage/a.yml": own("jam", "kind: environment, confidence: possible"),
      "traceback-triage/b.yml": own("leak", "kind: upstream, tracker: 'https://example.com/1'"),
      "traceback-triage/c.yml": own("fire", "kind: usage, closable: true"),
      "traceback-triage/d.yml": own("hum", "kind: usage, quiet: true"),
    });
    const fixed = { state: "closed", closedByPullRequestsReferences: [{ number: 9 }] };
    const log = (...names: string[]) => names.map((name) => `~~~\nRuntimeError: feeder ${name}\n~~~`).join("\nOr:\n");
    const logs = [log("jam"), log("leak"), log("fire"), log("hum"), log("fire", "jam")];
    const rows = logs.map((body, at) => dated(at + 1, `0${at + 1}-01`, body, fixed));
    const stdin = toJsonl([...rows, dated(6, "09-01", log("jam"), { ...fixed, closedByPullRequestsReferences: [] })]);
    const { stdout } = await run(["scan", "--input", "-", "--config", path("config.yml")], { stdin });
    const doubts = [...stdout.matchAll(/(#\d) \(pull request #9\).*\[(.*)\]/g)].map(
      ([, name, said]) => `${name} ${said}`,
    );
    expect(doubts).toEqual([
      "#3 close suggestion, own/fire",
      "#5 blame, own/fire, own/jam",
      "#2 pointed upstream, own/leak",
      "#1 possible cause, own/jam",
    ]);
    const csv = await run(["scan", "--input", "-", "--config", path("config.yml"), "--format", "csv"], { stdin });
    expect(csv.stdout).toContain(',"lead","own/jam"');
  });

  it.each([
    ["=1+1", "'=1+1"],
    ["+1", "'+1"],
    ["-2+3", "'-2+3"],
    ["\t\r@SUM(A1)", "'  @SUM(A1)"],
    ["\u200b=1", "'=1"],
    ['a;"=1+1', `a;""'=1+1`],
    ['a "b", c', 'a ""b"", c'],
  ])("keeps %j from being a formula or a second cell", async (text, cell) => {
    const stdin = toJsonl([{ id: "x", title: text, body: "" }]);
    const { stdout } = await run(["scan", "--input", "-", "--format", "csv"], { stdin });
    expect(stdout.split("\r\n")[1]).toBe(`"x",,,"${cell}",,,,,"none",false,"",,,,,,0,,"",,,,,,,`);
  });

  it.each([
    ["text", 2],
    ["jsonl", 1],
    ["csv", 1],
    ["html", 2],
  ])("does not mask a row's own id in %s", async (format, places) => {
    const id = "3f2b8c1e-9d47-4a6b-b5e0-7c81d2f94a63";
    const row = {
      id,
      title: `Job ${id}`,
      body: NVCC,
      state: "closed",
      closedByPullRequestsReferences: [{ number: 9 }],
    };
    const { stdout } = await run(["scan", "--input", "-", "--format", format], { stdin: toJsonl([row]) });
    expect(stdout.split(id)).toHaveLength(places + 1);
    expect(stdout).not.toContain(`Job ${id}`);
  });

  it.each(["text", "jsonl", "csv", "html"])("lets no escape, runner command or secret into %s", async (format) => {
    const hostile = `forged ##[error] \u001b[2J\u009b2J\n::error::x ${TOKEN}`;
    const closed = {
      id: "::error::\u001b",
      title: hostile,
      state: "CLOSED",
      closedByPullRequestsReferences: [{ number: 9 }],
    };
    const failure = `${OWN_BUG.slice(0, -4)} ${hostile}\n\`\`\``;
    const stdin = toJsonl([dated(1, "01-01", NVCC, closed), dated(2, "01-02", failure), dated(3, "01-03", failure)]);
    const { stdout } = await run(["scan", "--input", "-", "--format", format], { stdin });
    expect(stdout).toContain("forged");
    expect(stdout.replace(/\r?\n/g, "")).not.toMatch(/\p{Cc}|##\[/u);
    expect(stdout).not.toMatch(/^\s*::/m);
    expect(stdout).not.toContain(TOKEN);
  });
});
