export interface Fix {
    /** `#12` for a pull request, or a commit's short hash. */
    readonly name: string;
    /** Its commit on the default branch, where that is known. */
    readonly commit: string | null;
    /** ISO 8601, here and below. */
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
/** Another issue, and what became of it. */
export interface Precedent extends Resolution {
    readonly number: number;
    /** Null for an original of which only the number is known. */
    readonly state: "open" | "closed" | null;
    readonly stateReason: string | null;
    /** The tag of the first release that is shown to hold the fix. */
    readonly release: string | null;
}
export declare const UNRESOLVED: Resolution;
/** A comment on another issue. Its words choose a link, and are never repeated. */
export interface Remark extends Pick<Answer, "url" | "createdAt"> {
    readonly role: Answer["by"] | "other";
    readonly body: string;
}
/** An answer comes near the end of a thread, and near the start of its comment. */
export declare const LAST_REMARKS = 30;
/** What a thread shows, oldest comment first. An issue that is still open is nobody's duplicate. */
export declare function readRemarks(thread: readonly Remark[], issue: {
    readonly repo: string | null;
    readonly isClosed: boolean;
}): Omit<Resolution, "fix">;
export declare function isCommentAddress(url: string): boolean;
/** `pull request #12` or `commit 0a1b2c3`. */
export declare function describeFix({ name }: Pick<Fix, "name">): string;
