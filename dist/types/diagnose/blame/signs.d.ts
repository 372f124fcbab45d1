/**
 * Every sign that the estimate weighs, with its prior weight in log-odds of a set-up fault. Calibration starts from the
 * prior and never flips its direction, so a rare sign keeps its plain meaning. Each name is also the id of a message.
 */
export declare const PRIORS: {
    readonly certain: 3;
    readonly likely: 1;
    readonly supported: 1;
    readonly "no-signature": -1;
    readonly "own-trace": -0.3;
    readonly "code-mistake": -0.7;
    readonly "own-source-rejected": -0.3;
    readonly "in-a-test": -0.7;
    readonly "on-a-build-machine": -0.7;
    readonly "wrong-gpu-vendor": -1;
    readonly "fails-at-start-up": 0.3;
    readonly "only-quoted": -0.3;
    readonly "machine-limit": 0.5;
    readonly "old-runtime": 0.5;
    readonly "admits-a-bug": -1;
    readonly "by-contributor": -1;
    readonly "is-request": -1;
    readonly "last-good-version": -0.7;
    readonly "worked-before": -0.5;
    readonly "names-the-fault": -1;
    readonly "own-ci": -1.5;
    readonly "error-is-the-subject": -1;
    readonly "discusses-the-code": -0.7;
    readonly "asks-for-a-change": -0.7;
    readonly "states-a-defect": -0.7;
    readonly "after-a-while": -0.7;
    readonly "own-artefact": -0.7;
    readonly "as-documented": -0.5;
    readonly "unreleased-build": -0.5;
    readonly "check-passes": -0.7;
    readonly "fails-without-project": 1.5;
    readonly "asks-for-help": 0.5;
};
export type Sign = keyof typeof PRIORS;
export declare function isSign(name: string): name is Sign;
export declare function pointsAtProject(name: string): boolean;
