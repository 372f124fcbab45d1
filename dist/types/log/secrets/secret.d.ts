/** Where a secret stands in a text. It may run over several lines. */
export interface Secret {
    readonly start: number;
    readonly end: number;
    /** Names a known kind of credential in the warning to revoke it, such as "GitHub token". Others are only masked. */
    readonly kind?: string;
}
/** Finders yield secrets one by one, so that a log with a key on every line needs no list of them all. */
export type Finder = (text: string) => Iterable<Secret>;
/** Matches a sticky pattern at `index` and nowhere else. */
export declare function matchAt(pattern: RegExp, text: string, index: number): RegExpExecArray | null;
/**
 * Calls `read` at each match of a global pattern, and yields the secrets that it returns. The search goes on after
 * the last of them, so that a long secret is read only once.
 */
export declare function secretsAt(pattern: RegExp, text: string, read: (match: RegExpExecArray) => readonly Secret[]): Generator<Secret>;
