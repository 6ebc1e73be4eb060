import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import tseslint from "typescript-eslint";

const STEPS = ["analysis", "outcomes", "result"];

/** The folders that each folder may import, besides itself and model. docs/architecture.md gives the reasons. */
const MAY_IMPORT = {
  model: [],
  analysis: [],
  outcomes: [],
  result: [],
  reports: [],
  engine: STEPS,
  suite: [...STEPS, "engine"],
  gradebook: [...STEPS, "engine"],
  play: ["analysis", "engine"],
  kit: [...STEPS, "engine", "suite"],
};

function importRule([folder, allowed]) {
  const banned = [...Object.keys(MAY_IMPORT), "cli"].filter((other) => ![folder, "model", ...allowed].includes(other));
  const patterns = [
    { regex: `^(\\.\\./)+(grader/)?(${banned.join("|")})/`, message: `${folder}/ may not import that folder.` },
  ];
  if (folder === "model") patterns.push({ regex: "^(?!zod$|\\./)", message: "model/ imports only zod." });
  return {
    files: [folder === "reports" ? "reports/**/*.ts" : `grader/${folder}/**/*.ts`],
    ignores: ["**/*.test.ts", "grader/suite/template/**"],
    rules: { "no-restricted-imports": ["error", { patterns }], "no-console": "error" },
  };
}

export default defineConfig(
  globalIgnores(["dist", "out", "samples/*/", "fixtures/*/faults", "grader/test/data"]),
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    files: ["**/*.ts"],
    ignores: ["**/*.test.ts", "grader/test/**"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  // A stub names its parameters and uses none of them.
  { files: ["starter/*/*.ts", "grader/suite/template/**"], rules: { "@typescript-eslint/no-unused-vars": "off" } },
  // A kit starts from CommonJS that even a very old Node can read.
  { files: ["grader/kit/launch/*.cjs"], rules: { "@typescript-eslint/no-require-imports": "off", "no-undef": "off" } },
  Object.entries(MAY_IMPORT).map(importRule),
);
