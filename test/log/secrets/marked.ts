import { expect } from "vitest";

const MARKED = /«([^»]*)»/g;

/** Checks that `mask` hides exactly the parts of `marked` that stand «between guillemets», and is then done. */
export function expectMasked(mask, marked) {
  const masked = marked.replace(MARKED, "***");
  expect(mask(marked.replace(MARKED, "$1"))).toBe(masked);
  expect(mask(masked)).toBe(masked);
}
