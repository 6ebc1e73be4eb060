import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { ts } from "../syntax/compiler.ts";
import { lineAt, normalise, parse } from "../syntax/parse.ts";
import { COMPILER_OPTIONS, GLOBALS_DECLARATIONS } from "./settings.ts";

/** Parsed and bound once. A checker never changes it, so nothing passes from one student's check to the next. */
const libraries: { common?: ts.SourceFile; rare?: ts.SourceFile } = {};

/** The only ways to reach the rare declarations, which are slow to load. */
const NEEDS_RARE = /Intl|Atomics|Reflect|DataView|\d(Clamped)?Array|locale|TextEncoder/i;

const OPTIONS: ts.CompilerOptions = {
  ...ts.convertCompilerOptionsFromJson(COMPILER_OPTIONS, "/").options,
  lib: undefined,
  noLib: true,
  noResolve: true,
};

/** A program of these modules and the built-in declarations. Its host knows no other file, so an import reads nothing. */
export function programOf(modules: ts.SourceFile[]): ts.Program {
  const builtIn = [(libraries.common ??= parse(readLibrary().common + GLOBALS_DECLARATIONS, "/library.d.ts"))];
  if (modules.some(({ text }) => NEEDS_RARE.test(text))) {
    builtIn.push((libraries.rare ??= parse(readLibrary().rare, "/rare-library.d.ts")));
  }
  const files = new Map([...builtIn, ...modules].map((file) => [file.fileName, file]));
  return ts.createProgram([...files.keys()], OPTIONS, {
    getSourceFile: (name) => files.get(name),
    fileExists: () => false,
    readFile: () => undefined,
    writeFile: () => undefined,
    getDefaultLibFileName: () => "/library.d.ts",
    getCurrentDirectory: () => "/",
    getCanonicalFileName: (name) => name,
    useCaseSensitiveFileNames: () => true,
    getNewLine: () => "\n",
  });
}

/** What the parser made of `@ts-nocheck`, and of each `@ts-ignore` and `@ts-expect-error`. It has no public name. */
interface Directives {
  checkJsDirective?: { enabled: boolean };
  commentDirectives?: unknown[];
}

/** Makes the checker pass over the comments that would silence it, unless the starter itself turns it off. */
export function ignoreDirectives(file: ts.SourceFile, starter: ts.SourceFile): void {
  if ((starter as Directives).checkJsDirective?.enabled === false) return;
  Object.assign(file, { checkJsDirective: undefined, commentDirectives: undefined } satisfies Directives);
}

function readLibrary(): { common: string; rare: string } {
  return JSON.parse(readFileSync(createRequire(import.meta.url).resolve("#dist/es2023.json"), "utf8"));
}

/** Every error in a file, in the compiler's own words. */
export function typeErrors(source: string): { line: number; message: string }[] {
  const file = parse(normalise(source));
  const program = programOf([file]);
  return [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)].map((error) => ({
    line: lineAt(file, error.start ?? 0),
    message: ts.flattenDiagnosticMessageText(error.messageText, " ").replace(/ +/g, " "),
  }));
}
