import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { createSettings, triage } from "../../src/index.js";
import { folderWith, NVCC, run, TOKEN, toJsonl } from "../cli/run.js";
import { startScene } from "../github/scene.js";

const logged = (line: string) => `~~~\n${line}\n~~~`;
const raisedIn = (file: string, line: string) =>
  logged(`Traceback (most recent call last):\n  File "/opt/site-packages/${file}", line 4, in step\n${line}`);
const stale = (format: number) => logged(`RuntimeError: kernel cache /home/ann${format}/k has format ${format}, sorry`);
const JAM = logged("ValueError: the paper feeder is jammed again");
const FIXED = { state: "closed", closedByPullRequestsReferences: [{ number: 99 }] };

function backlog(...issues: (string | object)[]): string {
  return toJsonl(
    issues.map((issue, at) => ({
      number: at + 1,
      url: `https://github.com/acme/widget/issues/${at + 1}`,
      author: `user${at}`,
      createdAt: new Date(Date.UTC(2026, at)).toJSON(),
      ...(typeof issue === "string" ? { body: issue } : issue),
    })),
  );
}

async function learn(stdin: string, path = folderWith(), ...args: string[]) {
  const outcome = await run(["signatures", "learn", "--input", "-", "--dir", path("own"), ...args], { stdin });
  const names = existsSync(path("own")) ? readdirSync(path("own")) : [];
  const files = names.map((name) => ({ path: path(`own/${name}`), text: readFileSync(path(`own/${name}`), "utf8") }));
  const answer = (body: string) => triage({ body }, createSettings({ signatures: files }));
  // A draft runs only once it has a fix.
  const finished = files.map((file) => ({ ...file, text: file.text.replace("\nfix:\n", "\nfix: Retry.\n") }));
  const matches = (body: string) => !!triage({ body }, createSettings({ signatures: finished })).findings[0]?.signature;
  return { ...outcome, names, files, path, answer, matches };
}

describe("drafts", () => {
  it("are ranked, tested, and only for unsigned failures that several people met", async () => {
    const twice = { body: logged("OSError: the toner cartridge is upside down"), author: "ann" };
    const crash = logged("Segmentation fault (core dumped)");
    const { status, stdout, names, path } = await learn(
      backlog(JAM, JAM, stale(1), stale(2), stale(3), NVCC, NVCC, twice, twice, crash, crash),
    );
    expect(status).toBe(0);
    expect(names).toEqual(["kernel-cache-has-format-sorry.yml", "the-paper-feeder-jammed-again.yml"]);
    expect(stdout).toMatch(/ 2 +RuntimeError: kernel cache.*\n.*3 reports.*\n +1 +ValueError: the paper/);
    expect((await run(["signatures", "test", path("own")])).stdout).toBe("2 signatures, 4 examples: all passed\n");
  });

  it("say nothing until they have a fix", async () => {
    const { answer, files } = await learn(backlog(stale(1), stale(2)));
    expect(answer(stale(70))).toMatchObject({ comment: null, findings: [{ signature: null }] });
    files[0].text = files[0].text.replace("\nfix:", "\nfix: Delete the cache.");
    expect(answer(stale(70)).comment).toMatch(/Possible cause.*Delete the cache\./s);
  });

  it("link to past answers and fixes, and quote none", async () => {
    const url = "https://github.com/acme/widget/issues/1#issuecomment-5";
    const comments = [{ role: "maintainer", body: "You need to open the tray.", url }];
    const { files } = await learn(backlog({ body: JAM, comments }, { body: JAM, ...FIXED }));
    expect(parse(files[0].text).links).toEqual([url, "https://github.com/acme/widget/pull/99"]);
    expect(files[0].text).not.toContain("tray");
  });

  it("fit no other failure of the backlog, and take the nearest as their near-miss", async () => {
    const other = "ValueError: the paper feeder is jammed again by three staples, two clips and sticky glue";
    const { matches, files } = await learn(backlog(JAM, JAM, stale(1), logged(other)));
    expect([JAM, logged(other)].map(matches)).toEqual([true, false]);
    expect(parse(files[0].text).examples.miss).toEqual([other]);
  });

  it.each([
    ["OSError: the feeder gave error 12 on start", "error 12", "error 13"],
    ["OSError: feeder profile not found at /etc/a/tray.ini today", "tray.ini", "toner.ini"],
  ])("keep what tells a failure apart in %s", async (line, telling, other) => {
    const { matches } = await learn(backlog(logged(line), logged(line)));
    expect(matches(logged(line.replace("/etc/a", "/srv")))).toBe(true);
    expect(matches(logged(line.replace(telling, other)))).toBe(false);
  });

  it("tie common words to the project's file that raised them", async () => {
    const from = (file: string) => raisedIn(file, "IndexError: list index out of range");
    const { matches } = await learn(backlog(from("widget/pool.py"), from("widget/pool.py")));
    expect(["widget/pool.py", "widget/spool.py"].map(from).map(matches)).toEqual([true, false]);
  });

  it("are not written for a line that also follows from other failures", async () => {
    const symptom = "RuntimeError: the feeder process went away early";
    const chained = `${raisedIn("widget/a.py", "KeyError: 'tray_name'")}`.replace(
      /~~~$/,
      `\nThe above exception was the direct cause of the following exception:\n\n${raisedIn("widget/b.py", symptom).slice(4)}`,
    );
    const { names, stdout } = await learn(backlog(logged(symptom), logged(symptom), chained));
    expect(names).toEqual([]);
    expect(stdout).toContain("No draft for 1 recurring failure");
  });

  it("hold no secret or user's name, whatever the reports hold", async () => {
    const piece = fc.constantFrom(..."'\"\\#:{[*é \u00a0\u202e", "\u001b[2J", "##[x]", "../", "{{a}}", ` ${TOKEN} `);
    let written = "";
    for (const noise of fc.sample(fc.string({ unit: piece, minLength: 2, maxLength: 6 }), { seed: 1, numRuns: 25 })) {
      const body = logged(`RuntimeError: kernel cache in /home/ann/k is stale for ${noise} good`);
      const { files, stdout, matches } = await learn(backlog(body, { body, url: null, number: null, id: "a\nid: b" }));
      expect(matches(body), noise).toBe(files.length > 0);
      expect(stdout.replaceAll("\n", "")).not.toMatch(/\p{Cc}|\p{Cf}|##\[|hf_Q/u);
      written += files[0]?.text ?? "";
    }
    expect(written).toContain("kernel cache in");
    expect(written.replaceAll("\n", "")).not.toMatch(/\p{Cc}|\p{Cf}|hf_Q|\/ann\//u);
  });
});

describe("the folder", () => {
  it("is left alone by a second run, even where a file has been renamed or broken", async () => {
    const stdin = backlog(JAM, JAM, stale(1), stale(2));
    const { files, path } = await learn(stdin);
    const [renamed, broken] = [files[0].text.replace("local/", "mine/"), "id: ["];
    writeFileSync(files[0].path, renamed);
    writeFileSync(files[1].path, broken);
    const again = await learn(stdin, path);
    expect(again.files.map(({ text }) => text)).toEqual([renamed, broken]);
    expect(again.stdout).toMatch(/Wrote no draft.*Kept .*feeder.*signature for 1 recurring failure/s);
  });

  it("gets two files for failures with the same first words, or only the top ones", async () => {
    const lines = ["tray", "toner"].map((part) => logged(`OSError: one two three four five six ${part}`));
    const stdin = backlog(...lines, ...lines);
    expect((await learn(stdin)).names).toHaveLength(2);
    expect((await learn(stdin, folderWith(), "--top", "1")).stdout).toMatch(/Wrote 1 draft.*Left out 1 rarer/s);
  });
});

it("lists the built-ins that a fix proved wrong, as config that quiets them", async () => {
  const stdin = backlog({ body: NVCC, ...FIXED }, { body: NVCC, ...FIXED, closedByPullRequestsReferences: [] });
  const { stdout } = await learn(stdin);
  expect(stdout).toContain("- toolchain/nvcc-missing  # 1 of 2 closed issues: #1\n");
  const settings = createSettings({ config: { path: "c.yml", text: stdout.slice(stdout.indexOf("signatures:\n")) } });
  expect(settings.warnings).toEqual([]);
  expect(triage({ body: NVCC }, settings).comment).toBeNull();
});

it("learns from a repository, and writes nothing to it", async () => {
  const { github, repo } = await startScene();
  for (const author of ["ann", "bob"]) repo.openIssue({ body: JAM, author }).close("lead", { pullRequest: 30 });
  const path = folderWith();
  const env = { GITHUB_API_URL: github.url, GITHUB_TOKEN: "secret" };
  const { status } = await run(["signatures", "learn", "--repo", "acme/widget", "--dir", path()], { env });
  expect([status, readdirSync(path()), github.writes()]).toEqual([0, ["the-paper-feeder-jammed-again.yml"], []]);
  const { links } = parse(readFileSync(path("the-paper-feeder-jammed-again.yml"), "utf8"));
  expect(links).toEqual([expect.stringMatching(/\/acme\/widget\/pull\/30$/)]);
});

it("asks for a source", async () => {
  expect(await run(["signatures", "learn"])).toMatchObject({ status: 2, stderr: expect.stringContaining("--input") });
});
