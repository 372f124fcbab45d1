import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    globalSetup: ["scripts/catalog/compile.ts"],
    // Many tests start the built bundles, which is slow on a small shared runner.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    coverage: {
      enabled: Boolean(process.env.FULL_TEST_RUN),
      include: ["src/**/*.ts"],
      reporter: ["text-summary"],
      thresholds: { lines: 90 },
    },
  },
});
