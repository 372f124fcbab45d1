// Builds long regular expressions from named parts. Call these when a module loads, so that `check:regexes` sees the
// result.
// The parts' flags are not kept. To add a flag, pass the result to `new RegExp`.

export function anyOf(...parts: readonly RegExp[]): RegExp {
  return new RegExp(parts.map(({ source }) => source).join("|"));
}

export function inTurn(...parts: readonly RegExp[]): RegExp {
  return new RegExp(parts.map(({ source }) => `(?:${source})`).join(""));
}

export function startsWithAny(...parts: readonly RegExp[]): RegExp {
  return inTurn(/^/, anyOf(...parts));
}
