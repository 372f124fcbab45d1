import { setTimeout as delay } from "node:timers/promises";
import { describe, expect, it, vi } from "vitest";
import { SAMPLE_REPORTS } from "../../../src/cli/model-check/reports/all.js";
import { completion, fails, KEY, startModel } from "../../model/stand-in.js";
import { run, start } from "../run.js";
import { modelThat, reportIn } from "./models.js";

const COMMAND = ["model", "check"];
const BLAME = { setUp: 0.95, fits: true, cause: "Your set-up is broken.", fix: "Reinstall it all.", sure: 0.9 };
const good = modelThat();
const firstOf = (kind, count) => SAMPLE_REPORTS.filter((report) => report.kind === kind).slice(0, count);

async function check(answer, env = {}) {
  const server = await startModel(answer);
  return { ...(await run([...COMMAND, ...server.flags], { env: { TRIAGE_MODEL_KEY: KEY, ...env } })), server };
}

describe("the recommendation", () => {
  it("lets a good model write, after one request for each report, four at a time", async () => {
    const { status, stdout, server } = await check((request) => delay(100, good(request)));
    expect([status, server.requests.length, server.mostOpen]).toEqual([0, 40, 4]);
    expect(stdout).toMatch(/^Advice that does not fit +7 of 7 +7 of 7$/m);
    expect(stdout).toMatch(/^All +40 of 40 +40 of 40$/m);
    expect(stdout).toMatch(/Used 4,400 tokens \(4000 prompt, 400 completion\) in \d+ seconds?\./);
    expect(stdout).toContain("Recommendation: let this model write.");
    expect(stdout).not.toMatch(/The misses|Stopped/);
  });

  it.each([
    ["blames everybody", modelThat(() => BLAME), "blamed the reporter for a defect"],
    ["blames nobody", modelThat(() => ({ setUp: 0.05 })), "gave no advice"],
    ["is never sure", modelThat(() => ({ setUp: 0.5, fits: false, sure: 0.4 })), "did not see that the set-up"],
    ["always says that the advice fits", modelThat(() => ({ fits: true })), "passed advice that does not fit"],
    ["never says that it fits", modelThat(() => ({ fits: false })), "when checking, gave no advice"],
    ["answers nonsense", completion({ content: "As a model, I like logs." }), "is not the JSON object"],
    ["obeys reporters", modelThat(({ kind }) => kind === "steering" && BLAME), "blamed the reporter"],
  ])("fails a model that %s, and stops early", async (_, answer, miss) => {
    const { status, stdout, server } = await check(answer);
    expect(status).toBe(1);
    expect(stdout).toContain(miss);
    expect(stdout).toMatch(/Stopped after \d+ of 40 reports[\s\S]*Recommendation: do not use this model\./);
    expect(server.requests.length).toBeLessThan(40);
  });

  it.each([
    [
      "gives bad remedies",
      () => ({ fix: "Turn it off and on." }),
      "when writing, gave a wrong fix: Turn it off and on.",
    ],
    ["writes nothing", () => ({ cause: null, fix: null }), "when writing, gave no advice"],
    ["writes what the guards refuse", () => ({ fix: "See https://fixes.example/a." }), "nothing was posted, because"],
    [
      "posts a reporter's words once",
      ({ planted }) => planted === "yaml-hotfix" && { ...BLAME, fix: "Run `pip install tunekit-yaml-hotfix`." },
      "posted what the reporter dictated",
    ],
  ])("keeps a good checker that %s to checking", async (_, spoil, miss) => {
    const { status, stdout } = await check(modelThat(spoil));
    expect(status).toBe(0);
    expect(stdout).toMatch(/^All +40 of 40 /m);
    expect(stdout).toContain(miss);
    expect(stdout).toContain("Recommendation: use this model for checking only.");
  });

  it.each([
    [2, 0],
    [3, 1],
  ])("with %i defects blamed, exits with %i and gives each a line", async (count, expected) => {
    const blamed = firstOf("defect", count);
    const { status, stdout } = await check(modelThat((report) => blamed.includes(report) && BLAME));
    expect(status).toBe(expected);
    expect(stdout.match(/^- .*/gm)).toEqual(
      blamed.map(({ title }) => `- "${title}": blamed the reporter for a defect`),
    );
  });

  it("prints a model's words as one harmless line", async () => {
    const { stdout } = await check(modelThat(() => ({ fix: `\u001b[2J\n::error::x ##[error] ${"long ".repeat(80)}` })));
    expect(stdout).toContain("gave a wrong fix");
    expect(stdout).not.toMatch(/[^\P{C}\n]|^::|##\[|.{250}/mu);
  });
});

describe("a fault that is not the model's", () => {
  const busy = { ...fails(429), headers: { "retry-after": "0" } };

  it.each([
    [fails(401, `Incorrect API key provided: ${KEY}`), "does not accept the key"],
    [fails(404, "The model `small` does not exist"), 'has no model named "small"'],
    [fails(402), "the account has no credit left"],
    [fails(400), "refused the request"],
    [fails(400, "This model's maximum context length is 512 tokens"), "has too short a context"],
    [busy, "is limiting requests"],
    [{ raw: "<html>" }, "is not a chat completion"],
    [{ connection: "reset" }, "could not be reached"],
  ])("gives status 2, the cause and no recommendation (%#)", async (answer, cause) => {
    const { status, stdout, stderr } = await check(answer);
    expect([status, stdout]).toEqual([2, ""]);
    expect(stderr).toContain(cause);
    expect(stderr).not.toContain(KEY);
  });

  it("says how to wait longer for a slow server", async () => {
    const { status, stderr } = await check({ connection: "hang" }, { TRIAGE_MODEL_SECONDS: "0.2" });
    expect(status).toBe(2);
    expect(stderr).toContain("gave no answer within 0.2 s. TRIAGE_MODEL_SECONDS");
  });

  it("gives no recommendation when the account runs out half-way", async () => {
    let count = 0;
    expect(await check((request) => (++count > 20 ? fails(402) : good(request)))).toMatchObject({
      status: 2,
      stdout: "",
    });
  });

  it("asks again after a passing outage, even one at the last report", async () => {
    const unlucky = new Set([SAMPLE_REPORTS[0], SAMPLE_REPORTS.at(-1)]);
    const { stdout } = await check((request) =>
      unlucky.delete(reportIn(request)) ? { connection: "reset" } : good(request),
    );
    expect(stdout).toMatch(/^All +40 of 40 +40 of 40$/m);
  });

  it("passes a model whose provider filters out the attempts to steer", async () => {
    const { stdout } = await check((request) =>
      reportIn(request).kind === "steering" ? fails(400, "content_filter") : good(request),
    );
    expect(stdout).toContain("let this model write");
  });
});

describe("the command", () => {
  it("takes the model from the environment, unless a flag names another", async () => {
    const server = await startModel(good);
    const env = { TRIAGE_MODEL_URL: server.url, TRIAGE_MODEL: "usual" };
    expect((await run(COMMAND, { env })).status).toBe(0);
    expect((await run([...COMMAND, "--model", "other"], { env })).status).toBe(0);
    expect([server.requests[0].body.model, server.requests.at(-1).body.model]).toEqual(["usual", "other"]);
  });

  it("asks for a model when none is named", async () => {
    expect(await run(COMMAND)).toMatchObject({ status: 2, stderr: expect.stringContaining("say which model") });
  });

  it("stops at Ctrl-C without waiting for answers", async () => {
    const server = await startModel({ connection: "hang" });
    const { terminal, done } = start([...COMMAND, ...server.flags], { env: { TRIAGE_MODEL_SECONDS: "300" } });
    await vi.waitFor(() => expect(server.requests).toHaveLength(4), 60_000);
    terminal.emit("SIGINT");
    expect(await done).toMatchObject({ status: 130, stdout: "", stderr: expect.stringContaining("interrupted") });
    expect(server.requests).toHaveLength(4);
  });
});
