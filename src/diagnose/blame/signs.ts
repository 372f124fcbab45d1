/**
 * Every named sign, with its weight before any issue is seen, in log-odds of a set-up fault. Calibration starts from
 * that weight and never turns its direction, so a rare sign keeps its plain meaning. A name is also its message's id.
 */
export const PRIORS = {
  // The signature
  certain: 3,
  likely: 1,
  supported: 1,
  "no-signature": -1,
  // The failure; see predicates.ts
  "own-trace": -0.3,
  "code-mistake": -0.7,
  "within-one-package": -0.7,
  "failed-assertion": -0.7,
  crash: -0.3,
  "own-source-rejected": -0.3,
  "in-a-test": -0.7,
  "on-a-build-machine": -0.7,
  "wrong-gpu-vendor": -1,
  "fails-at-start-up": 0.3,
  "only-quoted": -0.3,
  // The reporter
  "by-contributor": -1,
  "is-request": -1,
  // Cues
  "last-good-version": -0.7,
  "worked-before": -0.5,
  "names-the-fault": -1,
  "own-ci": -1.5,
  "error-is-the-subject": -1,
  "discusses-the-code": -0.7,
  "cites-a-line": -0.5,
  "explains-why": -0.5,
  "has-a-reproducer": -0.5,
  "speaks-of-ci": -0.5,
  "asks-for-a-change": -0.7,
  "states-a-defect": -0.7,
  "after-a-while": -0.7,
  "own-artefact": -0.7,
  "as-documented": -0.5,
  "unreleased-build": -0.5,
  "one-model-or-flag": -0.5,
  "check-passes": -0.7,
  "has-a-workaround": -0.3,
  "fresh-install": -0.3,
  "questions-the-design": -0.3,
  "fails-without-project": 1.5,
  "asks-for-help": 0.5,
} as const;

export type Sign = keyof typeof PRIORS;

export function isSign(name: string): name is Sign {
  return Object.hasOwn(PRIORS, name);
}

/** With `weight`, only a sign that is declared to weigh at least that much. */
export function pointsAtProject(name: string, weight = 0): boolean {
  return isSign(name) && PRIORS[name] < 0 && -PRIORS[name] >= weight;
}
