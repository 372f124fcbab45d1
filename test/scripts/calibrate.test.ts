import { expect, it } from "vitest";
import { fit } from "../../scripts/calibrate/fit.js";
import { probability } from "../../src/diagnose/blame/linear-model.js";

const features = (some) => ({ signs: [], title: [], prose: [], ...some });
/** `count` issues over eight repositories, of which `share` have the outcome. */
const issues = (count, share, some, repo = undefined) =>
  Array.from({ length: count }, (_, at) => ({
    features: features(some),
    repo: repo ?? `r${at % 8}`,
    outcome: at < count * share,
  }));
const BACKGROUND = issues(400, 0.5, {});

it("gives a long record its own rate, and holds a short one near its prior", () => {
  const [long, short] = [{ signs: ["a/long"] }, { signs: ["a/short"] }];
  const model = fit([...BACKGROUND, ...issues(400, 0.9, long), ...issues(1, 1, short)], { "a/long": 0, "a/short": 0 });
  expect(probability(model, features(long))).toBeCloseTo(0.87, 1);
  expect(probability(model, features(short))).toBeLessThan(0.6);
});

it("keeps an unseen sign at its prior, and never turns a sign round", () => {
  const model = fit([...BACKGROUND, ...issues(200, 1, { signs: ["against"] })], { unseen: -1, against: -1 });
  expect(model.signs).toEqual({ unseen: -1 });
});

it("learns a word of many repositories, and not that of one", () => {
  const model = fit([
    ...BACKGROUND,
    ...issues(80, 1, { prose: ["install"] }),
    ...issues(80, 1, { prose: ["rocket"] }, "r0"),
  ]);
  expect(Object.keys(model.prose)).toEqual(["install"]);
});
