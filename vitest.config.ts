import { defineConfig } from "vitest/config";

// The limit only catches a hang: no test asserts how long anything takes.
const testTimeout = 120_000;

export default defineConfig({
  test: {
    projects: [
      { test: { name: "unit", include: ["tests/unit/**/*.test.js"], testTimeout } },
      { test: { name: "built", include: ["tests/built/**/*.test.js"], testTimeout, hookTimeout: testTimeout } },
    ],
  },
});
