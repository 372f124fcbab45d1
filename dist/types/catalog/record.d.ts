export declare const GRADES: readonly ["solves", "helps", "noise", "misleads", "unknown"];
/** The number of comments with each grade. `unknown` means that the thread does not show who was right. */
export type AdviceRecord = Readonly<Record<(typeof GRADES)[number], number>>;
/** By signature id. A signature whose present wording has no grade is absent. */
export type AdviceRecords = Readonly<Record<string, AdviceRecord>>;
/** Whether the advice has been right often enough to be posted by default. */
export declare function isGoodRecord(record: AdviceRecord | undefined): boolean;
