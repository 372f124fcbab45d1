import { describe } from "vitest";

/**
 * A `describe` for tests that need something which `npm ci` does not install. Without it, the tests are skipped and
 * `howToGetIt` is printed. `.ci/run` installs everything and sets FULL_TEST_RUN, under which nothing is skipped.
 */
export function describeIfAvailable(isAvailable: boolean, howToGetIt: string) {
  const skipped = !isAvailable && !process.env.FULL_TEST_RUN;
  return (name: string, tests: () => void): void => {
    if (skipped) console.warn(`Skipping the tests "${name}": ${howToGetIt}.`);
    describe.skipIf(skipped)(name, tests);
  };
}
