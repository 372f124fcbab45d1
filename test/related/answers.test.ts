import { expect, it } from "vitest";
import { createSettings } from "../../src/config/settings.js";
import { diagnose } from "../../src/diagnose/diagnose.js";
import { closestFirst, maintainerAnswerIn, topicOf } from "../../src/related/answers.js";

const { catalog, project } = createSettings();
const topic = (error, title = "It stops") =>
  topicOf(title, diagnose({ title, body: `\`\`\`\n${error}\n\`\`\`` }, catalog, project));
const answerIn = (...remarks) =>
  maintainerAnswerIn(remarks.map(([role, body]) => ({ role, body, url: null, createdAt: null })))?.text;

it("ranks the same failure above similar words, and leaves out the rest", () => {
  const errors = [
    "ValueError: turbopump impeller cavitation exceeded the oxidiser threshold",
    "ValueError: turbopump impeller cavitation exceeded the kerosene threshold",
    "ValueError: fairing telemetry exceeded the threshold",
  ];
  const issues = errors.map((error, index) => ({ number: index + 1, topic: topic(error) }));
  expect(closestFirst(topic(errors[0]), issues).map(({ number }) => number)).toEqual([1, 2]);
});

it("takes a maintainer's answer over their later remark, and a plain statement over nothing", () => {
  const statement = "The heater ships separately since the spring release.";
  expect(answerIn(["maintainer", "Please set HEAT=1."], ["maintainer", statement])).toBe("Please set HEAT=1.");
  expect(answerIn(["maintainer", statement], ["maintainer", "Could you share the whole log?"])).toBe(statement);
});

it("gives no answer that the reporter rejected, and none of a stranger or the reporter", () => {
  expect(answerIn(["maintainer", "Please set HEAT=1."], ["reporter", "Still the same error."])).toBeUndefined();
  expect(answerIn(["other", "Please set HEAT=1."], ["reporter", "Thanks, that fixed it."])).toBeUndefined();
});

it("keeps an answer's commands, and bounds it", () => {
  const answer = "Please use this:\n```\nwidget preheat\n```";
  expect(answerIn(["maintainer", `${answer}<!-- hidden -->`])).toBe(answer);
  expect(answerIn(["maintainer", `${answer}\n${"log line\n".repeat(9000)}`])).toHaveLength(1001);
});
