import { describe, expect, it } from "vitest";
import { triage } from "../../../src/index.js";
import { diagnoseIssue, fenced, installed, NVCC, traceback } from "../fixtures.js";

const roots = (body) => diagnoseIssue(body).findings.map(({ rootCause }) => rootCause.text);
const YAML = traceback("ModuleNotFoundError: No module named 'yaml'", installed("rocket"));
const CRASH = traceback("KeyError: 'scale'", installed("rocket"));
const turnAfter = (body, reply) => triage({ body, comments: [{ role: "reporter", body: reply }] }).turn;
const PICTURE = "![image](https://example.com/shot.png)";

describe("an error that the reporter got past", () => {
  it.each([
    `At first I had this, which I fixed with pip:\n${YAML}\nNow I get:\n${CRASH}`,
    `${YAML}\nI fixed that by installing it. Then the server stops:\n${CRASH}`,
    `${CRASH}\nUnrelated, and fixed last month:\n${YAML}`,
  ])("is left out of %j", (body) => {
    expect(roots(body)).toEqual(["KeyError: 'scale'"]);
  });

  it.each(["How can I fix this? It also says:", "It also says:"])("is not one that is followed by %j", (words) => {
    expect(roots(`${YAML}\n${words}\n${CRASH}`)).toHaveLength(2);
  });

  it("stays where nothing else is pasted", () => {
    expect(roots(`I had this, which I fixed with pip:\n${YAML}`)).toHaveLength(1);
  });
});

describe("short replies", () => {
  it.each(["same", "Did the export, no dice."])("%j says that the fix failed", (reply) => {
    expect(diagnoseIssue(NVCC, { replies: [reply] }).turn).toBe("fix-failed");
  });

  it.each(["Installed it. Now:", "Next problem", "装好了，现在是这样"])("%j announces a new failure", (words) => {
    expect(diagnoseIssue(NVCC, { replies: [`${words}\n${PICTURE}`] })).toMatchObject({
      turn: "new-failure",
      suggestClose: false,
    });
  });

  it("a picture alone keeps the issue open", () => {
    expect(diagnoseIssue(NVCC, { replies: [PICTURE] })).toMatchObject({ turn: null, suggestClose: false });
  });

  it("a check's one word is read inside a sentence", () => {
    const body = fenced("Error: listen EADDRINUSE: address already in use :::3000");
    expect(turnAfter(body, 'it just says "free"')).toBe("check-passes");
  });

  it("a check that could not run shows nothing", () => {
    const body = fenced("NVIDIA-SMI has failed because it couldn't communicate with the NVIDIA driver.");
    const reply = fenced("bash: lspci: command not found\nno-nvidia-card");
    expect(turnAfter(body, reply)).toBeNull();
  });

  it("a full snap is no full disk", () => {
    const body = fenced("OSError: [Errno 28] No space left on device");
    const after = (mount) => turnAfter(body, fenced(`/dev/loop0 64M 64M 0 100% ${mount}`));
    expect([after("/snap/core/1"), after("/home")]).toEqual([null, "check-confirms"]);
  });

  it("nothing is asked of one who has given up the report", () => {
    const body = `I get this error:\n${PICTURE}`;
    expect(diagnoseIssue(body).needs).toEqual(["error-as-text"]);
    expect(diagnoseIssue(body, { replies: ["Never mind, closing."] }).needs).toEqual([]);
  });
});

describe("a few words on the machine", () => {
  const header = fenced("src/tls.c:3:10: fatal error: 'zstd.h' file not found");
  it.each([
    ["macOS 14.5", "apt"],
    ["On my MacBook.", "apt"],
    ["This is a cluster and I have no root access.", "sudo"],
  ])("%j rules out %s", (words, command) => {
    const fix = (body) => triage({ body }).findings[0].explanation.fix;
    expect(fix(header)).toContain(command);
    expect(fix(`${words}\n${header}`)).not.toContain(command);
  });
});
