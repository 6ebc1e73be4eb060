import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { ts } from "./compiler.ts";
import { lineAt, normalise, parse } from "./parse.ts";
import { COMPILER_OPTIONS, GLOBALS_DECLARATIONS } from "./settings.ts";

/** Parsed and bound once. A checker never changes it, so nothing passes from one student's check to the next. */
let library: ts.SourceFile | undefined;

const OPTIONS: ts.CompilerOptions = {
  ...ts.convertCompilerOptionsFromJson(COMPILER_OPTIONS, "/").options,
  lib: undefined,
  noLib: true,
  noResolve: true,
};

/** A program of these modules and the built-in declarations. Its host knows no other file, so an import reads nothing. */
export function programOf(modules: ts.SourceFile[]): ts.Program {
  library ??= parse(readLibrary() + GLOBALS_DECLARATIONS, "/library.d.ts");
  const files = new Map([library, ...modules].map((file) => [file.fileName, file]));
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

function readLibrary(): string {
  return readFileSync(createRequire(import.meta.url).resolve("#dist/es2023.d.ts"), "utf8");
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
