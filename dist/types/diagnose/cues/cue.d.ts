/** These are looked for in the whole thread. The estimate weighs each, and a few are also vetoes in blame/caps.ts. */
export declare const REPORT_CUES: readonly ["last-good-version", "worked-before", "names-the-fault", "own-ci", "error-is-the-subject", "discusses-the-code", "asks-for-a-change", "states-a-defect", "after-a-while", "own-artefact", "as-documented", "unreleased-build", "check-passes", "fails-without-project", "asks-for-help"];
/** What the replies to the bot's advice can come to. At most one of these holds. */
export declare const REPLY_CUES: readonly ["fix-confirmed", "solved", "solved-otherwise", "fix-failed", "check-confirms", "check-refutes", "pictured-trouble", "new-trouble"];
/** Something that the reporter says, which bears on whose fault a failure is. It is also the id of its message. */
export type Cue = (typeof REPORT_CUES | typeof REPLY_CUES)[number];
