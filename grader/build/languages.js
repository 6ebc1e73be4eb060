import { PYTHON_ASSETS } from "./python.js";

/** What the build needs to know of each language: where its runtime starts, and what that reads from dist/. */
export const LANGUAGES = {
  typescript: {
    runtime: "grader/languages/typescript/runtime/sandbox.ts",
    assets: [
      "sandbox.wasm",
      "sandbox-realm.js",
      "sandbox-printer.js",
      "sandbox-node.js",
      "sandbox-tests.js",
      "sandbox-tracer.js",
    ],
  },
  python: {
    runtime: "grader/languages/python/runtime/runtime.ts",
    assets: PYTHON_ASSETS,
  },
};
