import { describe, expect, it } from "vitest";
import { REPORT_CUES } from "../../../src/diagnose/cues/cue.js";
import { markedProse, readCues } from "../../../src/diagnose/cues/read.js";
import { holdsPhrase, LANGUAGES, says } from "../../../src/diagnose/cues/says.js";
import { inferProject } from "../../../src/diagnose/ownership/project.js";
import { readLog } from "../../../src/log/read.js";

const project = inferProject("acme/Rocket", { images: ["labs/launcher"] });
const marked = (text) =>
  text.startsWith("Title: ")
    ? markedProse([text.slice("Title: ".length)], [], project)
    : markedProse(["Help", text], readLog(text).lines, project);
const idsIn = (text) => readCues(marked(text));

const SENTENCES = {
  "last-good-version": [
    "This is a regression.",
    "It works fine with Rocket 0.5.2",
    "v0.5.2 works",
    "Rocket 2.11 runs ok.",
    "It stops in build 4409 but runs in 4406",
    "The previous release was fine.",
    "After updating to the nightly it stops.",
    "Broken since v1.2",
    "Introduced by #26247",
    "2.0.0 pulls the libraries in and 2.0.1 does not",
    "Rolling back to the tag helps.",
    "之前的版本是正常的",
  ],
  "worked-before": ["It worked before.", "It no longer starts."],
  "names-the-fault": [
    "The bug is in `load_weights()`.",
    "I can send a PR.",
    "The port is hard-coded.",
    "问题出在 load_weights 函数",
  ],
  "discusses-the-code": [
    "See https://github.com/acme/Rocket/blob/main/load.py#L42",
    "See https://github.com/acme/Rocket/pull/7",
    "Here `load()` passes `max_len` to `Pool.make_room` and then `free()`.",
    "See https://github.com/acme/Rocket/blob/main/src/load.cpp",
    "After debugging, the size is zero.",
    "I ran pytest tests/models",
    "我看了一下源码",
  ],
  "asks-for-a-change": [
    "I suggest a switch.",
    "It should not crash.",
    "I would expect it to accept both.",
    "The README is out of date.",
    "建议增加一个开关",
  ],
  "own-ci": ["See https://github.com/acme/Rocket/actions/runs/12", "The test is flaky.", "CI 失败"],
  "own-artefact": [
    "I use the official Docker image.",
    "With acme/rocket:1.2",
    "With acme/rocket-router:1.2",
    "With docker.io/labs/launcher",
    "Built from docker/gpu.Dockerfile",
    "用的是官方镜像",
  ],
  "as-documented": ["I followed the integration guide.", "I ran the example from the README.", "按照官方文档安装"],
  "unreleased-build": ["I built the main branch.", "用的是 main 分支"],
  "states-a-defect": [
    "Title: The scheduler breaks streaming",
    "Title: It reads the first file instead of the last",
    "Title: The wheel comes without its libraries",
  ],
  "after-a-while": [
    "It dies after a few hours.",
    "It fails under load.",
    "The error is sporadic.",
    "运行一段时间后崩溃",
  ],
  "check-passes": ["nvidia-smi works", "The library is definitely installed.", "The port is free.", "显存充足"],
  "fails-without-project": ["It also fails without Rocket.", "nvidia-smi fails too", "不用 Rocket 也报错"],
};

describe("cues", () => {
  it.each(Object.entries(SENTENCES).flatMap(([id, all]) => all.map((sentence) => [id, sentence])))(
    "%s: %s",
    (id, sentence) => {
      expect(idsIn(sentence)).toContain(id);
    },
  );

  it.each([
    "I am training a linear regression model.",
    "It does not work with 0.5.2",
    "I use the nvidia/cuda:12.4.0-devel image.",
    "It fails in rocket/core.py:12",
    "See https://github.com/other/tool/actions/runs/12",
    "I ran https://github.com/acme/Rocket/blob/main/examples/chat.cpp",
    "The error is in the log below.",
    "I will send it tomorrow.",
    "Title: Which version should I use?",
  ])("finds none in %j", (sentence) => {
    expect(idsIn(sentence)).toEqual([]);
  });

  it.each([
    ["names-the-fault", "```diff\n@@ -10,7 +10,7 @@\n-a\n+b\n```"],
    ["names-the-fault", "### Suggested fix\nCheck the length."],
    ["discusses-the-code", "### First Bad Commit\n1a2b3c4"],
    ["after-a-while", '"POST /v1/completions HTTP/1.1" 200 OK\n'.repeat(3)],
    ["own-artefact", "```yaml\nimage: acme/rocket:1.2\n```"],
    [undefined, "### First Bad Commit\n_No response_\n### Log\nNone."],
  ])("reads %s from what is pasted: %j", (id, body) => {
    expect(idsIn(body)[0]).toBe(id);
  });

  const phrases = LANGUAGES.flatMap(Object.entries).flatMap(([id, all]) => all.map((one) => [id, one[0], one]));
  it.each(phrases)("the phrase for %s fits its example %j", (id, example, phrase) => {
    expect(holdsPhrase(REPORT_CUES.includes(id) ? marked(example) : example, phrase)).toBe(true);
  });

  it("the search by literal words finds the same cues as trying every phrase", () => {
    for (const [, example] of phrases) {
      const text = marked(example);
      expect(readCues(text), example).toEqual(REPORT_CUES.filter((cue) => says(text, cue)));
    }
  });
});
