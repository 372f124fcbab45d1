export interface Fix {
    /** `#12` for a pull request, or a commit's short hash. */
    readonly name: string;
    /** Its commit on the default branch, where that is known. */
    readonly commit: string | null;
    /** ISO 8601, as is every date in this file. */
    readonly mergedAt: string | null;
}
export interface Answer {
    readonly by: "maintainer" | "reporter";
    readonly url: string | null;
    readonly createdAt: string | null;
}
export interface Resolution {
    readonly fix: Fix | null;
    readonly answer: Answer | null;
    readonly duplicateOf: number | null;
}
/** An earlier issue with the same failure, and how it was resolved. */
export interface Precedent extends Resolution {
    readonly number: number;
    /** Null for an issue that is known only because a duplicate names it. */
    readonly state: "open" | "closed" | null;
    readonly stateReason: string | null;
    /** The tag of the first release that is shown to hold the fix. */
    readonly release: string | null;
}
export declare const UNRESOLVED: Resolution;
/** A comment on another issue. Its text decides which comment is linked, and may be shown to a model, but is never quoted. */
export interface Remark extends Pick<Answer, "url" | "createdAt"> {
    readonly role: Answer["by"] | "other";
    readonly body: string;
}
/** Only a thread's last comments are read, as its answer comes near the end. */
export declare const LAST_REMARKS = 30;
declare function offersAnswer(remark: Remark): boolean;
/** Whether the author states anything, rather than only asking, promising or greeting. */
export declare function statesSomething(remark: Remark): boolean;
/** The last of a maintainer's answers that the reporter does not reject, or the reporter's own solution. */
export declare function findAnswer(remarks: readonly Remark[], isAnswer?: typeof offersAnswer): Remark | undefined;
/** Reads a thread, oldest comment first. "Duplicate of" counts only if the issue was then closed. */
export declare function readRemarks(thread: readonly Remark[], issue: {
    readonly repo: string | null;
    readonly isClosed: boolean;
}): Omit<Resolution, "fix">;
export declare function isCommentAddress(url: string): boolean;
/** `pull request #12` or `commit 0a1b2c3`. */
export declare function describeFix({ name }: Pick<Fix, "name">): string;
export {};
