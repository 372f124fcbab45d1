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
export function matchAt(pattern: RegExp, text: string, index: number): RegExpExecArray | null {
  pattern.lastIndex = index;
  return pattern.exec(text);
}

/**
 * Calls `read` at each match of a global pattern, and yields the secrets that it returns. The search goes on after
 * the last of them, so that a long secret is read only once.
 */
export function* secretsAt(
  pattern: RegExp,
  text: string,
  read: (match: RegExpExecArray) => readonly Secret[],
): Generator<Secret> {
  for (let match = matchAt(pattern, text, 0), next = 0; match !== null; match = matchAt(pattern, text, next)) {
    next = pattern.lastIndex;
    for (const secret of read(match)) {
      next = Math.max(next, secret.end);
      yield secret;
    }
  }
}
