import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { CHROMIUM, launchChromium } from "../../scripts/chromium.js";
import { toPeriods } from "../../src/backlog/page/periods.js";
import { noVerdicts } from "../../src/backlog/tally.js";
import { folderWith, fromJsonl, NVCC, OWN_BUG, run, TOKEN, toJsonl } from "../cli/run.js";
import { completion, startModel } from "../model/stand-in.js";
import { describeIfAvailable } from "../optional.js";

const SAMPLES = readFileSync("examples/issues.jsonl", "utf8");

describe("the chart's periods", () => {
  const periodsOf = (issues: number, ...days: string[]) =>
    toPeriods({ issues, days: new Map(days.map((day) => [day, { ...noVerdicts(), project: 1 }])) });

  it("keeps empty periods, and starts weeks on Monday", () => {
    const { unit, periods } = periodsOf(3, "2026-03-22", "2026-03-02", "2026-03-08");
    expect(unit).toBe("week");
    expect(periods.map(({ name, total }) => `${name} ${total}`)).toEqual([
      "2026-03-02 2",
      "2026-03-09 0",
      "2026-03-16 1",
    ]);
  });

  it.each([
    [1000, "2026-01-20", "day"],
    [1000, "2026-07-01", "week"],
    [10, "2026-07-01", "month"],
    [1000, "2031-01-01", "quarter"],
    [1000, "2040-01-01", "year"],
  ])("charts %i issues up to %s by the %s", (issues, last, unit) => {
    expect(periodsOf(issues, "2026-01-01", last).unit).toBe(unit);
  });
});

const describeWithChromium = describeIfAvailable(Boolean(CHROMIUM), "put chromium on PATH, or set CHROMIUM_PATH");

describeWithChromium("the page in Chromium", () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser?.close());

  async function open(stdin: string, options = {}, files = {}, flags = []) {
    const path = folderWith({ "config.yml": "", ...files });
    const file = path("report.html");
    const args = ["scan", "--input", "-", "--config", path("config.yml"), "--output", file, ...flags];
    expect((await run(args, { stdin })).status).toBe(0);
    const page = await browser.newPage(options);
    const trouble: string[] = [];
    page.on("console", (message) => trouble.push(message.text()));
    page.on("pageerror", (error) => trouble.push(error.message));
    await page.goto(pathToFileURL(file).href);
    page.on("request", (request) => trouble.push(request.url()));
    onTestFinished(() => page.close());
    return { page, trouble };
  }

  it("leads with the grades, lists the misleading comments first, and filters by grade", async () => {
    const reason = '</script><img src=x onerror="console.log(1)"> **bold**';
    const model = await startModel(({ text }) =>
      completion({ content: JSON.stringify({ reason, grade: /ENDING (\w+)/.exec(text)[1] }) }),
    );
    const row = (grade) => ({ id: grade, body: NVCC, thread: [{ role: "maintainer", body: `ENDING ${grade}` }] });
    const rows = toJsonl(["solves", "helps", "misleads"].map(row));
    const flags = ["--grade-model-url", model.url, "--grade-model", "large"];
    const { page, trouble } = await open(rows, { viewport: { width: 360, height: 700 } }, {}, flags);
    expect(await page.locator("main > *").first().innerText()).toMatch(
      /^3 comments graded by large.*1 solved 33%.*1 helped 33%.*0 noise.*1 misled 33%.*Grading cost 110 tokens/s,
    );
    expect(await page.locator("#grades .items li").first().innerText()).toMatch(
      /^misled misleads.*110 tokens to grade/s,
    );
    expect(await page.locator("#rows .grade").allInnerTexts()).toEqual(["misled", "solved", "helped"]);

    await page.getByRole("button", { name: /1 helped/ }).click();
    expect(await page.locator("#rows .grade").allInnerTexts()).toEqual(["helped"]);
    await page.locator(".opener").click();
    expect(await page.getByText(reason, { exact: true }).count()).toBe(4);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    expect(trouble).toEqual([]);
  });

  it("shows the charts, the doubts and the recurring failures", async () => {
    const { page, trouble } = await open(SAMPLES);
    expect(await page.locator("#time svg g").count()).toBe(7);
    expect(await page.locator("#faults li").allInnerTexts()).toContainEqual(expect.stringMatching(/nvcc-missing\s+4/));
    expect(await page.locator("#doubts li").allInnerTexts()).toEqual([
      expect.stringMatching(/^#111 .*pull request #112/s),
      expect.stringMatching(/^#145 .*pull request #146/s),
    ]);
    expect(await page.locator("#recurring li b").allInnerTexts()).toEqual(["4 issues:", "3 issues:", "2 issues:"]);
    expect(trouble).toEqual([]);
  });

  it("searches and filters, and opens a row to the exact comment by keyboard", async () => {
    const { page } = await open(SAMPLES);
    const shown = () => page.getByRole("status").innerText();
    await page.getByLabel("Search").fill("ATTRIBUTEERROR scheduler");
    expect(await shown()).toBe("2 of 40");
    await page.getByRole("combobox", { name: "Verdict" }).selectOption("none");
    expect(await page.locator("#rows").innerText()).toBe("No issue matches.");
    await page.getByRole("button", { name: "toolchain/nvcc-missing" }).click();
    expect(await shown()).toBe("4 of 40");
    await page.keyboard.press("Enter");
    const [first] = fromJsonl((await run(["scan", "--input", "-", "--format", "jsonl"], { stdin: SAMPLES })).stdout);
    expect(await page.locator(".comment").textContent()).toBe(first.comment);
    expect(await page.getByRole("button", { expanded: true }).innerText()).toContain("#101");
    await page.keyboard.press("Enter");
    expect(await page.locator(".evidence").count()).toBe(0);
  });

  it("filters by a click on a component or a version, and to the doubts", async () => {
    const { page } = await open(SAMPLES, {}, { "config.yml": readFileSync("examples/issues-config.yml") });
    const shown = () => page.getByRole("status").innerText();
    await page.locator("#components button", { hasText: "prefix cache" }).click();
    expect(await shown()).toBe("3 of 40");
    const version = page.locator("#versions button").first();
    await version.click();
    expect(await shown()).toBe(`${await version.locator(".count").innerText()} of 40`);
    await page.getByRole("combobox", { name: "Version" }).selectOption("");
    await page.getByRole("combobox", { name: "Action" }).selectOption("may be wrong");
    expect(await shown()).toBe("2 of 40");
  });

  it("leaves out each panel and filter that has nothing to show, and lets the rest fill the row", async () => {
    const { page } = await open(toJsonl([{ title: "Thanks", body: "" }]), { viewport: { width: 1200, height: 800 } });
    expect(await page.locator("section").evaluateAll((all) => all.map(({ id }) => id))).toEqual(["verdicts", "issues"]);
    expect(await page.locator("select").evaluateAll((all) => all.map(({ name }) => name))).toEqual([
      "verdict",
      "action",
    ]);
    const widthOf = async (selector) => (await page.locator(selector).boundingBox()).width;
    expect(await widthOf("#verdicts")).toBe(await widthOf("#issues"));
  });

  it("lists comments first, and filters by action in the words of the table", async () => {
    const rows = ["", OWN_BUG, NVCC].map((body) => ({ repo: "acme/widget", title: "Help", body }));
    const { page } = await open(toJsonl(rows));
    const actions = () => page.locator(".issue td:last-child").allInnerTexts();
    const filter = page.getByRole("combobox", { name: "Action" });
    expect(await filter.locator(":checked").innerText()).toBe("any");
    expect(await actions()).toEqual(["suggests closing", "only labels", "does nothing"]);
    for (const action of await actions()) {
      await filter.selectOption(action);
      expect(await actions()).toEqual([action]);
    }
  });

  it("shows a long table in parts, and an empty one", async () => {
    const { page } = await open(toJsonl(Array.from({ length: 70 }, (_, id) => ({ id, title: "Thanks", body: "" }))));
    expect(await page.locator(".issue").count()).toBe(50);
    await page.getByRole("button", { name: "Show more" }).click();
    expect(await page.locator(".issue").count()).toBe(70);
    expect(await page.locator("#more").isVisible()).toBe(false);
    const empty = await open("");
    expect(await empty.page.locator("body").innerText()).not.toMatch(/NaN|undefined/);
    expect(empty.trouble).toEqual([]);
  });

  it.each(["light", "dark"])("keeps hostile text as text, on a phone in %s", async (colorScheme) => {
    const hostile = `</script><!--<script>document.title="run"</script><img src=x onerror=alert(1)>"'>${"W".repeat(150)}`;
    const row = (number: number, body: string) => ({
      number,
      body,
      title: hostile,
      url: "javascript:alert(1)",
      createdAt: "2026-01-01T00:00:00Z",
      state: "closed",
      closedByPullRequestsReferences: [{ number: 9 }],
    });
    const failure = `${OWN_BUG.slice(0, -4)} ${hostile}\n\`\`\``;
    const rows = [row(1, NVCC), row(2, failure), { id: hostile, title: hostile, body: failure }];
    const { page, trouble } = await open(toJsonl(rows), { colorScheme, viewport: { width: 360, height: 700 } });
    for (const opener of await page.locator(".opener").all()) await opener.click();
    expect(await page.locator(".opener bdi").allTextContents()).toEqual([hostile, hostile, hostile]);
    for (const part of ["#doubts li", "#recurring .line", ".evidence >> nth=1"]) {
      expect(await page.locator(part).textContent()).toContain("<img src=x onerror=alert(1)>");
    }
    expect(await page.locator("img, a").count()).toBe(0);
    expect(await page.locator("script").count()).toBe(2);
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(360);
    const [red] = (await page.evaluate("getComputedStyle(document.body).backgroundColor")).match(/\d+/);
    expect(Number(red) < 128).toBe(colorScheme === "dark");
    expect(trouble).toEqual([]);
  });

  const withFix = (fix: string) => ({
    "traceback-triage/own.yml": `{id: own/jam, kind: usage, title: a jam, patterns: feeder jam, cause: Dust., fix: ${JSON.stringify(fix)}}`,
  });
  const jammed = (more = "") => toJsonl([{ body: `\`\`\`\nRuntimeError: feeder jam ${more}\n\`\`\`` }]);

  it("shows a comment as GitHub does", async () => {
    const fix = "See #12, `#13` and https://example.com/a in setup.py.\n\n<details><summary>Why</summary>x</details>";
    const { page, trouble } = await open(jammed(TOKEN), {}, withFix(fix));
    await page.locator(".opener").click();
    const preview = page.locator(".preview");
    expect(await preview.locator(".alert.warning").innerText()).toMatch(/^Warning\nThis issue seems to contain/);
    expect(await preview.locator("strong").allInnerTexts()).toContain("Likely cause: a jam.");
    expect(await preview.locator("pre").innerText()).toMatch(/^RuntimeError: feeder jam/);
    expect(await preview.locator("sub").last().innerText()).toMatch(/^Written automatically/);
    expect(await preview.locator("details summary").innerText()).toBe("Why");
    expect(await preview.locator(".link").allInnerTexts()).toEqual(["#12", "https://example.com/a"]);
    expect(trouble).toEqual([]);
  });

  it("keeps a comment inert, whatever its log and its signature hold", async () => {
    const hostile = [
      '<img src="/a.png" onerror="window.ran=1"> ![b](/b.png) <script>window.ran=1</script> <iframe src="/c"></iframe>',
      '<a href="javascript:window.ran=1">d</a> [e](data:text/html,e) <p id="rows" onclick="window.ran=1">f</p>',
      '<svg onload="window.ran=1"></svg> <form><input name="childNodes"></form> <meta http-equiv="refresh" content="0">',
    ].join(" ");
    const { page, trouble } = await open(jammed(hostile), {}, withFix(hostile));
    await page.locator(".opener").click();
    expect(await page.locator(".preview pre").innerText()).toContain('<img src="/a.png"');
    const kept = await page
      .locator(".preview *")
      .evaluateAll((all) => all.map((one) => [one.localName, ...one.getAttributeNames()].join()));
    expect(new Set(kept)).toEqual(new Set(["p", "strong", "pre", "code", "sub"]));
    expect(await page.evaluate("window.ran")).toBeUndefined();
    expect(trouble).toEqual([]);
  });

  it("would refuse a script that got in", async () => {
    const { page, trouble } = await open("");
    await page.evaluate(
      `document.body.append(Object.assign(document.createElement("script"), { text: "window.ran = 1" }))`,
    );
    expect(await page.evaluate("window.ran")).toBeUndefined();
    await expect.poll(() => trouble.join()).toContain("Content Security Policy");
  });
});
