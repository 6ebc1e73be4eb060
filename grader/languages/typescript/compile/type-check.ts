import library from "#dist/es2023.json" with { type: "json" };
import { ts, type Program, type SourceFile } from "ts-morph";
import { addTree, lineAt, parse, parseTree } from "../syntax/parse.ts";
import { GLOBALS_DECLARATIONS } from "./settings.ts";

/** Parsed and bound once. A checker never changes it, so nothing passes from one student's check to the next. */
const libraries: { common?: ts.SourceFile; rare?: ts.SourceFile } = {};

/** The only ways to reach the rare declarations, which are slow to load. */
const NEEDS_RARE = /Intl|Atomics|Reflect|DataView|\d(Clamped)?Array|locale|TextEncoder/i;

/** Adds the built-in declarations and the starters to the file's project, and gives the program that checks it. */
export function programOf(file: SourceFile, starters: SourceFile[] = []): Program {
  const project = file.getProject();
  addTree(project, (libraries.common ??= parseTree(library.common + GLOBALS_DECLARATIONS, "/library.d.ts")));
  if ([file, ...starters].some((each) => NEEDS_RARE.test(each.getFullText()))) {
    addTree(project, (libraries.rare ??= parseTree(library.rare, "/rare-library.d.ts")));
  }
  for (const { compilerNode } of starters) addTree(project, compilerNode);
  if (starters.length > 0) ignoreDirectives(file.compilerNode, starters[0].compilerNode);
  return project.getProgram();
}

/** What the parser made of `@ts-nocheck`, and of each `@ts-ignore` and `@ts-expect-error`. It has no public name. */
interface Directives {
  checkJsDirective?: { enabled: boolean };
  commentDirectives?: unknown[];
}

/** Makes the checker pass over the comments that would silence it, unless the starter itself turns it off. */
function ignoreDirectives(file: ts.SourceFile, starter: ts.SourceFile): void {
  if ((starter as Directives).checkJsDirective?.enabled === false) return;
  Object.assign(file, { checkJsDirective: undefined, commentDirectives: undefined } satisfies Directives);
}

/** Every error in a file, in the compiler's own words. */
export function typeErrors(source: string): { line: number; message: string }[] {
  const file = parse(source);
  const program = programOf(file);
  return [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)].map((error) => ({
    line: lineAt(file, error.getStart() ?? 0),
    message: ts.flattenDiagnosticMessageText(error.compilerObject.messageText, " ").replace(/ +/g, " "),
  }));
}
