/**
 * Every named sign, with its weight before any issue is seen, in log-odds of a set-up fault. Calibration starts from
 * that weight and never turns its direction, so a rare sign keeps its plain meaning. A name is also its message's id.
 */
export declare const PRIORS: {
    readonly certain: 3;
    readonly likely: 1;
    readonly supported: 1;
    readonly "no-signature": -1;
    readonly "own-trace": -0.3;
    readonly "code-mistake": -0.7;
    readonly "within-one-package": -0.7;
    readonly "failed-assertion": -0.7;
    readonly crash: -0.3;
    readonly "own-source-rejected": -0.3;
    readonly "in-a-test": -0.7;
    readonly "on-a-build-machine": -0.7;
    readonly "wrong-gpu-vendor": -1;
    readonly "fails-at-start-up": 0.3;
    readonly "only-quoted": -0.3;
    readonly "by-contributor": -1;
    readonly "is-request": -1;
    readonly "last-good-version": -0.7;
    readonly "worked-before": -0.5;
    readonly "names-the-fault": -1;
    readonly "own-ci": -1.5;
    readonly "error-is-the-subject": -1;
    readonly "discusses-the-code": -0.7;
    readonly "cites-a-line": -0.5;
    readonly "explains-why": -0.5;
    readonly "has-a-reproducer": -0.5;
    readonly "speaks-of-ci": -0.5;
    readonly "asks-for-a-change": -0.7;
    readonly "states-a-defect": -0.7;
    readonly "after-a-while": -0.7;
    readonly "own-artefact": -0.7;
    readonly "as-documented": -0.5;
    readonly "unreleased-build": -0.5;
    readonly "one-model-or-flag": -0.5;
    readonly "check-passes": -0.7;
    readonly "has-a-workaround": -0.3;
    readonly "fresh-install": -0.3;
    readonly "questions-the-design": -0.3;
    readonly "fails-without-project": 1.5;
    readonly "asks-for-help": 0.5;
};
export type Sign = keyof typeof PRIORS;
export declare function isSign(name: string): name is Sign;
/** With `weight`, only a sign that is declared to weigh at least that much. */
export declare function pointsAtProject(name: string, weight?: number): boolean;
