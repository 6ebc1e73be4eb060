// The files that make a kit a project to npm, TypeScript and VS Code.
import { readFileSync } from "node:fs";
import { assetPath } from "../../hosts/node/assets.ts";
import { COMPILER_OPTIONS, GLOBALS_DECLARATIONS, hasNodeTypes } from "../../languages/typescript/compile/settings.ts";
import { DozenError } from "../../core/model/errors.ts";
import { textOf } from "../../core/text/read-source.ts";
import type { Suite } from "../../core/model/suite.ts";
import { wantedNames } from "../../core/model/wanted-files.ts";
import { isSourceFile, languageOf } from "../../languages/languages.ts";
import { ENGINE_FOLDER } from "./open.ts";
import type { Files } from "./zip.ts";

const ENTRY = `${ENGINE_FOLDER}/start.cjs`;
const GLOBALS = `${ENGINE_FOLDER}/globals.d.ts`;
/** For the editor and its debugger only. Nothing else in a kit needs an install. */
const DEV_DEPENDENCIES = { typescript: "~6.0", vitest: "~4.1" };

export type Scripts = Record<string, string>;

/** Only such a file can be type-checked in an editor, and run by Vitest. */
const isTypeScript = (file: string): boolean => languageOf(file).id === "typescript";

/** The kit's npm scripts: its own, and the starter's with the kit's engine in place of the course's. */
export function scriptsFor({ assignment, brief }: Suite, starter: Files): Scripts {
  const scripts: Scripts = { test: `node ${ENTRY} check`, watch: `node ${ENTRY} check --watch` };
  if (starter.has("game/index.html")) scripts.start = `node ${ENTRY} play --open --level`;
  for (const [name, script] of Object.entries(starterScripts(assignment, starter))) {
    const words = script.split(/\s+/);
    const at = words.findIndex((word, index) => /^(check|play|run)$/.test(word) && words[index + 1] === assignment);
    // One script serves every language, and a kit knows its own language and its files.
    const isKnown = (word: string): boolean =>
      [".", ...wantedNames(brief)].includes(word) ||
      (isSourceFile(word) && languageOf(word) !== languageOf(brief.file));
    const rest = words
      .slice(at + 2)
      .join(" ")
      .replace(/--language[ =]\w+/, "")
      .split(" ")
      .filter((word) => word && !isKnown(word));
    scripts[name] = at === -1 ? script : ["node", ENTRY, words[at], ...rest].join(" ");
  }
  return { ...scripts, try: `node ${ENTRY} try`, ...(isTypeScript(brief.file) && { vitest: "vitest run" }) };
}

export function projectFiles(suite: Suite, scripts: Scripts): Files {
  const task = (label: string, args: string[], group?: object): object => {
    // A process, not a shell: PowerShell refuses to run npm until its policy is changed.
    const presentation = { clear: true, panel: "dedicated" };
    return { label, type: "process", command: "node", args: [ENTRY, ...args], group, presentation, problemMatcher: [] };
  };
  const tasks = [
    task("Run the tests", ["check"], { kind: "test", isDefault: true }),
    task("Run the tests at every save", ["check", "--watch"], { kind: "build", isDefault: true }),
    ...(scripts.start ? [task("Play the game", ["play", "--open"])] : []),
    task("Run my file", ["try"]),
  ];
  const typed = isTypeScript(suite.brief.file);
  const json = {
    "package.json": {
      name: suite.assignment.toLowerCase(),
      description: `${suite.title}, kit ${suite.version}`,
      private: true,
      type: "module",
      bin: { dozen: ENTRY },
      scripts,
      ...(typed && { devDependencies: DEV_DEPENDENCIES }),
    },
    ".vscode/tasks.json": { version: "2.0.0", tasks },
    ...(typed && {
      "tsconfig.json": {
        compilerOptions: { ...COMPILER_OPTIONS, ...packagePaths(suite) },
        files: [...wantedNames(suite.brief), GLOBALS],
      },
      ".vscode/extensions.json": { recommendations: ["vitest.explorer"] },
    }),
  };
  const texts = {
    ...Object.fromEntries(Object.entries(json).map(([path, value]) => [path, `${JSON.stringify(value, null, 2)}\n`])),
    ...(typed && { [GLOBALS]: declarationsFor(suite) }),
    // npm's packer drops files of these two names, so they cannot be templates.
    ".gitignore": `node_modules/\n${ENGINE_FOLDER}/.cache/\n`,
    ".npmrc": "update-notifier=false\nfund=false\nlogs-max=0\n",
  };
  return new Map(Object.entries(texts).map(([path, text]) => [path, Buffer.from(text)]));
}

/** Lets the editor find a provided library by its package name, where grading does. */
function packagePaths({ brief }: Suite): object | undefined {
  const steps = brief.file.split("/");
  const folders = steps.map((_, depth) => [".", ...steps.slice(0, depth), "*"].join("/"));
  return brief.providedFiles && { paths: { "*": folders.reverse() } };
}

/** What the editor is to know of, so that it finds the type errors that grading does. */
function declarationsFor({ brief, staff }: Suite): string {
  if (!hasNodeTypes(brief, staff?.reference)) return GLOBALS_DECLARATIONS;
  return JSON.parse(readFileSync(assetPath("es2023.json"), "utf8")).node;
}

function starterScripts(assignment: string, starter: Files): Scripts {
  try {
    return JSON.parse(textOf(starter.get("package.json") ?? new Uint8Array()) || "{}").scripts ?? {};
  } catch (error) {
    throw new DozenError(`starter/${assignment}/package.json is not JSON (${(error as Error).message}). Mend it.`);
  }
}
