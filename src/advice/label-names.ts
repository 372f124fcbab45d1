/** GitHub treats label names that differ only in case as one label. */
export function hasLabel(names: readonly (string | null)[], name: string | null): boolean {
  return name !== null && names.some((other) => other?.toLowerCase() === name.toLowerCase());
}
