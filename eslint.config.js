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

const FOLDERS = [...Object.keys(MAY_IMPORT), "cli", "build", "bench", "test"];

/** What a folder may not import from outside the project. */
const BANNED_PACKAGES = {
  model: [{ regex: "^(?!zod$|\\./)", message: "model/ imports only zod." }],
  result: [{ regex: "^(?!node:crypto$|\\.)", message: "result/ is pure: it has no I/O." }],
};

const ONLY_IN_CLI = ["stdout", "stderr", "exit", "exitCode"].map((property) => ({
  object: "process",
  property,
  message: "Only cli/ prints or exits.",
}));

function folderRules([folder, allowed]) {
  const banned = FOLDERS.filter((other) => ![folder, "model", ...allowed].includes(other));
  // A selector's pattern cannot hold a slash.
  const regex = `^(\\.\\.\\x2F)+(grader\\x2F)?(${banned.join("|")})\\x2F`;
  const message = `${folder}/ may not import that folder.`;
  return {
    files: [folder === "reports" ? "reports/**/*.ts" : `grader/${folder}/**/*.ts`],
    ignores: ["**/*.test.ts", "grader/authoring/scaffold/template/**"],
    rules: {
      "no-restricted-imports": ["error", { patterns: [{ regex, message }, ...(BANNED_PACKAGES[folder] ?? [])] }],
      "no-restricted-syntax": ["error", { selector: `ImportExpression[source.value=/${regex}/]`, message }],
      "no-restricted-properties": ["error", ...ONLY_IN_CLI],
      "no-console": "error",
    },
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
  { files: ["starter/*/*.ts", "grader/authoring/scaffold/template/**"], rules: { "@typescript-eslint/no-unused-vars": "off" } },
  // A kit starts from CommonJS that even a very old Node can read.
  { files: ["grader/apps/kit/launch/*.cjs"], rules: { "@typescript-eslint/no-require-imports": "off", "no-undef": "off" } },
  Object.entries(MAY_IMPORT).map(folderRules),
  // A game's terminal program is a process of its own.
  { files: ["grader/apps/play/terminal/*.ts"], rules: { "no-restricted-properties": "off" } },
);
