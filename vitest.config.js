import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{grader,reports}/**/*.test.ts"],
    exclude: ["grader/test/data/**"],
    maxWorkers: "100%",
    globalSetup: "grader/test/setup.ts",
    // No test measures time. These only end a test that hangs.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
