import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import tseslint from "typescript-eslint";

/** The folders that each folder may import, besides itself and core. docs/architecture.md gives the reasons. */
const MAY_IMPORT = {
  core: [],
  languages: [],
  reports: ["languages"],
  hosts: ["languages"],
  authoring: ["languages", "hosts"],
  gradebook: ["languages", "hosts"],
};
const FOLDERS = [...Object.keys(MAY_IMPORT), "apps", "build", "bench", "test"];

/** These run in a browser as well. */
const ANY_HOST = ["core", "languages"];
const NODE_GLOBALS = ["Buffer", "process", "require", "__dirname", "__filename", "setImmediate"];
const BANNED_PACKAGES = {
  core: {
    regex: "^(?!zod$|damerau-levenshtein$|@noble|#sha256$|@exodus|\\.)",
    message: "core/ uses no compiler, and nothing of Node's.",
  },
  languages: { regex: "^node:", message: "A language reaches its host through Host." },
};

const PRINTING = ["stdout", "stderr", "exit", "exitCode"].map((property) => ({
  object: "process",
  property,
  message: "Only apps/ prints or exits.",
}));

function folderRules([folder, allowed]) {
  // In authoring/, "../build/" is a room of its own.
  const banned = FOLDERS.filter(
    (other) => ![folder, "core", ...allowed, folder === "authoring" && "build"].includes(other),
  );
  // A language is known by its entry in languages.ts. A selector's pattern cannot hold a slash.
  const inside = folder === "languages" ? "" : "|languages\\x2F[\\w-]+";
  const regex = `^(\\.\\.\\x2F)+(grader\\x2F)?(${banned.join("|")}${inside})\\x2F`;
  const message = `${folder}/ may not import that folder.`;
  const patterns = [{ regex, message }, ...[BANNED_PACKAGES[folder] ?? []].flat()];
  return {
    files: [folder === "reports" ? "reports/**/*.ts" : `grader/${folder}/**/*.ts`],
    ignores: ["**/*.test.ts", "grader/authoring/scaffold/template/**"],
    rules: {
      "no-restricted-imports": ["error", { patterns }],
      "no-restricted-syntax": [
        "error",
        ...patterns.map(({ regex, message }) => ({ selector: `ImportExpression[source.value=/${regex}/]`, message })),
      ],
      "no-restricted-globals": ["error", ...(ANY_HOST.includes(folder) ? NODE_GLOBALS : [])],
      "no-restricted-properties": ["error", ...PRINTING],
      "no-console": "error",
    },
  };
}

export default defineConfig(
  globalIgnores(["dist", "out", "samples/*/", "**/fixtures/*/faults", "grader/test/data"]),
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    files: ["**/*.ts"],
    ignores: ["**/*.test.ts", "grader/test/**"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  // A stub names its parameters and uses none of them.
  {
    files: ["starter/*/*.ts", "grader/authoring/scaffold/template/**"],
    rules: { "@typescript-eslint/no-unused-vars": "off" },
  },
  // A kit starts from CommonJS that even a very old Node can read.
  {
    files: ["grader/apps/kit/launch/*.cjs"],
    rules: { "@typescript-eslint/no-require-imports": "off", "no-undef": "off" },
  },
  Object.entries(MAY_IMPORT).map(folderRules),
);
