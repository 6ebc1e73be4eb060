import library from "#dist/es2023.json" with { type: "json" };
import { ts, type Program, type SourceFile } from "ts-morph";
import type { Sources } from "../../../core/model/place.ts";
import { resolveFile } from "../runtime/resolve.ts";
import { addTree, lineAt, parse, parseTree, resolvers } from "../syntax/parse.ts";
import { GLOBALS_DECLARATIONS } from "./settings.ts";

/** Parsed and bound once. A checker never changes it, so nothing passes from one student's check to the next. */
const libraries: Partial<Record<"common" | "rare" | "globals" | "node", ts.SourceFile>> = {};

/** The only ways to reach the rare declarations, which are slow to load. */
const NEEDS_RARE = /Intl|Atomics|Reflect|DataView|\d(Clamped)?Array|locale|TextEncoder/i;

/** What a file is checked beside. */
export interface Surroundings {
  /** The file's own path among `others`, which is that of its starters too. */
  path: string;
  starters: SourceFile[];
  /** The text of each file that it may import, by path. */
  others: Sources;
  onNode: boolean;
}

const ALONE: Surroundings = { path: "", starters: [], others: {}, onNode: false };

/** Adds the built-in declarations and the other files to the file's project, and gives the program that checks it. */
export function programOf(file: SourceFile, { path, starters, others, onNode }: Surroundings = ALONE): Program {
  const project = file.getProject();
  const addLibrary = (name: keyof typeof libraries, text: string): unknown =>
    addTree(project, (libraries[name] ??= parseTree(text, `/${name}-library.d.ts`)));
  const texts = [...[file, ...starters].map((each) => each.getFullText()), ...Object.values(others)];
  addLibrary("common", library.common);
  if (onNode) addLibrary("node", library.node);
  else addLibrary("globals", GLOBALS_DECLARATIONS);
  if (onNode || texts.some((text) => NEEDS_RARE.test(text))) addLibrary("rare", library.rare);

  const paths = Object.keys(others);
  const treeOf = (other: string): string => (other === path ? file.getFilePath() : `/files/${other}`);
  for (const other of paths) addTree(project, parseTree(others[other], treeOf(other)));
  resolvers.set(project, (specifier, importer) => {
    const from = paths.find((other) => treeOf(other) === importer) ?? path;
    const found = resolveFile(specifier, from, [path, ...paths]);
    return found && treeOf(found);
  });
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
