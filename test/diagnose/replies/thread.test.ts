import { describe, expect, it } from "vitest";
import { diagnoseIssue, fenced, installed, NVCC, traceback } from "../fixtures.js";

const after = (...replies) => diagnoseIssue(NVCC, { replies });
const FRAMES = fenced(...["vllm", "torch", "triton"].map((name) => `  File "${installed(name)}", line 7, in run`));
const CRASH = traceback("KeyError: 'scale'", installed("rocket"));

describe("a reporter's replies", () => {
  it.each([
    ["That didn't help.", "fix-failed"],
    ["I installed the toolkit and still get the error.", "fix-failed"],
    ["Same error after a reboot", "fix-failed"],
    ["Same error.", "fix-failed"],
    ["still failed", "fix-failed"],
    ["装了之后还是报错", "fix-failed"],
    ["I tried that and nothing changed", "fix-failed"],
    ["I thought that fixed it but the error came back", "fix-failed"],
    ["The issue remains after installing the toolkit", "fix-failed"],
    ["I can still reproduce this", "fix-failed"],
    ["问题依旧", "fix-failed"],
    ["加了PATH也不行", "fix-failed"],
    ["還是一樣的錯誤", "fix-failed"],
    ["I do have nvcc installed", "check-passes"],
    ["nvcc 已经装了", "check-passes"],
    ["nvcc -V 可以正常输出", "check-passes"],
    ["nvcc is already on my PATH.", "check-passes"],
    ["`nvcc --version` prints 12.4", "check-passes"],
    ["nvcc 已经安装了", "check-passes"],
    ["I installed the toolkit last year, and `nvcc --version` prints 12.4", "check-passes"],
    ["I had already installed it, and right now `nvcc --version` prints 12.4", "check-passes"],
    ["I installed it and now `nvcc --version` prints 12.4, but it changes nothing", "check-passes"],
    [`I installed it and now \`nvcc --version\` prints 12.4\n\n${NVCC}`, "check-passes"],
  ])("withdraws blame after %j", (reply, turn) => {
    expect(after(reply)).toMatchObject({ turn, verdict: "project", suggestClose: false });
  });

  it.each([
    "I installed the toolkit and now `nvcc --version` prints 12.4.",
    `After installing the toolkit:\n\n${fenced("$ nvcc --version", "Cuda compilation tools, release 12.4, V12.4.131")}`,
    "装完之后 nvcc -V 可以正常输出",
  ])("does not take a check that passes after the repair for a refutation: %j", (reply) => {
    expect(after(reply)).toMatchObject({ turn: null, verdict: "environment" });
  });

  it.each([
    "That fixed it, thanks!",
    "It works now.",
    "Solved",
    "It did not work at first, but now it works.",
    "That worked! The `No module named 'yaml'` error is gone.",
    "问题已解决，谢谢",
    "It's working after a reinstall",
    "I no longer see the error, thanks",
    "搞定了",
    "問題已解決",
  ])("closes after %j", (reply) => {
    const body = fenced("ModuleNotFoundError: No module named 'yaml'");
    expect(diagnoseIssue(body).suggestClose).toBe(false);
    expect(diagnoseIssue(body, { replies: [reply] })).toMatchObject({ turn: "fix-confirmed", suggestClose: true });
  });

  it.each([
    "Any news?",
    "Thanks!",
    "Hm.",
    "Je vais essayer.",
    "I will try it and see if that fixes it.",
    "Is the problem solved?",
  ])("takes the close suggestion away after %j, and waits", (reply) => {
    expect(after(reply)).toMatchObject({ turn: null, verdict: "environment", suggestClose: false });
  });

  it.each([
    "The bot is wrong.",
    "This is not an environment problem.",
    "Please don't close this.",
    "请不要关闭",
    fenced("nvcc: NVIDIA (R) Cuda compiler driver"),
    "That fixed it, but now the server hangs.",
    fenced("$ nvcc --version", "release 12.4, V12.4.131"),
  ])("leaves %j to a person", (reply) => {
    expect(after(reply)).toMatchObject({ turn: null, verdict: "environment", suggestClose: false });
  });

  it.each([
    "That fixed it. Now it hangs.",
    "That fixed nothing.",
    "That fixed half of it.",
    "That fixed it for about five minutes.",
    "That worked on my other machine only.",
    "That helped a little.",
    "I wish that fixed it.",
    "I doubt that fixed it.",
    "None of this fixed it.",
    "You said that fixes it.",
    "That fixed it. Just kidding.",
    "It works now and then.",
    "It worked yesterday.",
    "My colleague says it works now.",
    "I think it is fixed.",
    "Solved? No.",
    "好像解决了",
    "只解决了一部分",
    `That fixed it.\n\n${fenced("loading weights", "step 1")}`,
    "That fixed it.\n\n![image](https://github.com/user-attachments/assets/0)",
  ])("neither claims a success nor closes after %j", (reply) => {
    const { turn, suggestClose, comment } = after(reply);
    expect([turn === "fix-confirmed", suggestClose]).toEqual([false, false]);
    expect(comment ?? "").not.toMatch(/fix worked|is solved/);
  });

  it("keeps a confirmation through thanks, but through no other reply", () => {
    expect(after("That fixed it.", "Thanks again!")).toMatchObject({ turn: "fix-confirmed", suggestClose: true });
    expect(after("That fixed it.", "Wait, let me check.")).toMatchObject({ turn: null, suggestClose: false });
  });

  it("says only once that the check passes", () => {
    expect(after("nvcc --version works").findings[0].blockers).toEqual(["the check for that fault passes"]);
  });

  it("takes the last word", () => {
    expect(after("That didn't help.", "I had the wrong shell. It works now.").turn).toBe("fix-confirmed");
  });

  it("does not close a regression because a workaround works", () => {
    const diagnosis = diagnoseIssue(`This is a regression.\n${NVCC}`, { replies: ["That fixed it."] });
    expect(diagnosis).toMatchObject({ verdict: "project", suggestClose: false });
  });

  it("lets a new failure outweigh a confirmed fix, even when only its frames are pasted", () => {
    const diagnosis = after(`That fixed it.\n${FRAMES}`);
    expect(diagnosis).toMatchObject({ turn: "new-failure", verdict: "unknown", suggestClose: false });
    expect(diagnosis.findings).toMatchObject([
      { source: "comment 1", later: true, standing: "fragment" },
      { source: "body", later: false },
    ]);
  });

  it("replaces those frames with their cause when it arrives", () => {
    const { verdict, findings } = after(FRAMES, CRASH);
    expect([verdict, ...findings.map(({ source }) => source)]).toEqual(["project", "comment 2", "body"]);
  });

  it("does not hold words about the new failure against the first", () => {
    const { findings } = after(`Now it dies under load.\n${CRASH}`);
    expect(findings.map(({ verdict }) => verdict)).toEqual(["project", "environment"]);
  });

  it("takes the same fault in other words as no new failure", () => {
    expect(after(fenced("bash: nvcc: command not found"))).toMatchObject({ turn: null, verdict: "environment" });
  });

  it("keeps an open failure in the lead", () => {
    const { findings } = diagnoseIssue(CRASH, { replies: [NVCC] });
    expect(findings.map(({ source }) => source)).toEqual(["body", "comment 1"]);
  });

  it("takes the same log again as a repeat", () => {
    expect(after(`Here is more of it.\n${NVCC}`)).toMatchObject({
      turn: null,
      verdict: "environment",
      findings: [{ count: 2 }],
    });
  });

  it("ignores quotes of the bot and of other people", () => {
    const bot = ["> **Likely cause: a known fault.**", ">", ">     ValueError: an example", "> It used to work."];
    const person = "> I think this is a regression, if it still fails";
    expect(after(`${bot.join("\n")}\n\nI will look.`, `${person}\n\nNo idea.`)).toMatchObject({
      turn: null,
      verdict: "environment",
      findings: [{ count: 1 }],
    });
  });

  it("reads a log that is pasted as a block quote", () => {
    expect(after("Now:\n> ValueError: shapes differ").turn).toBe("new-failure");
  });
});
