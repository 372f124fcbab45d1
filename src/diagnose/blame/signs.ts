/**
 * Every sign that the estimate weighs, with its prior weight in log-odds of a set-up fault. Calibration starts from the
 * prior and never flips its direction, so a rare sign keeps its plain meaning. Each name is also the id of a message.
 */
export const PRIORS = {
  // The signature
  certain: 3,
  likely: 1,
  supported: 1,
  "no-signature": -1,
  // The failure; see traits.ts
  "own-trace": -0.3,
  "code-mistake": -0.7,
  "own-source-rejected": -0.3,
  "in-a-test": -0.7,
  "on-a-build-machine": -0.7,
  "wrong-gpu-vendor": -1,
  "fails-at-start-up": 0.3,
  "only-quoted": -0.3,
  "machine-limit": 0.5,
  "old-runtime": 0.5,
  "admits-a-bug": -1,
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
  "asks-for-a-change": -0.7,
  "states-a-defect": -0.7,
  "after-a-while": -0.7,
  "own-artefact": -0.7,
  "as-documented": -0.5,
  "unreleased-build": -0.5,
  "check-passes": -0.7,
  "fails-without-project": 1.5,
  "asks-for-help": 0.5,
} as const;

export type Sign = keyof typeof PRIORS;

export function isSign(name: string): name is Sign {
  return Object.hasOwn(PRIORS, name);
}

export function pointsAtProject(name: string): boolean {
  return isSign(name) && PRIORS[name] < 0;
}
