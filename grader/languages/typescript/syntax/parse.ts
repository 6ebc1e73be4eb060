import { Project, ts, type Node, type SourceFile } from "ts-morph";
import { noteOverflow } from "../../../core/model/host-stack.ts";
import { normalise } from "../../../core/text/normalise.ts";
import { COMPILER_OPTIONS } from "../compile/settings.ts";

const CHECKING: ts.CompilerOptions = {
  ...ts.convertCompilerOptionsFromJson(COMPILER_OPTIONS, "/").options,
  lib: undefined,
};

/** A comment is only a comment: a type inside one can be nested deeply enough to stop the parser. */
export const SYNTAX = { languageVersion: ts.ScriptTarget.ES2023, jsDocParsingMode: ts.JSDocParsingMode.ParseNone };

/** A file in a project of its own. The two are dropped together, so nothing passes from one file to the next. */
export function parse(text: string, name?: string): SourceFile {
  return addTree(newProject(), parseTree(normalise(text), name));
}

/** The compiler's own nodes. It never learns a file's real name, so no message can hold a path. */
export function parseTree(text: string, name = "/submission.ts"): ts.SourceFile {
  // As `moduleDetection: force` does: a file that exports nothing still has a scope of its own.
  const setExternalModuleIndicator = (file: ts.SourceFile): unknown =>
    Object.assign(file, { externalModuleIndicator: !file.isDeclarationFile || undefined });
  return ts.createSourceFile(name, text, { ...SYNTAX, setExternalModuleIndicator }, true);
}

/** Gives nothing if the code is nested so deeply that the compiler runs out of stack. */
export function unlessTooDeep<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (!noteOverflow(error) && !(error instanceof RangeError)) throw error;
    // The parser clears what it remembers only when it reaches the end of a text.
    parseTree("");
  }
}

/** For a project, the name of the tree that an import in one of its trees leads to. */
export const resolvers = new WeakMap<Project, (specifier: string, importer: string) => string | undefined>();

/** It has no disk and no libraries, and an import finds only what its entry in `resolvers` says. */
export function newProject(options = CHECKING): Project {
  const resolveModuleNames = (specifiers: string[], importer: string): (ts.ResolvedModule | undefined)[] =>
    specifiers.map((specifier) => {
      const resolvedFileName = resolvers.get(project)?.(specifier, importer);
      const resolvedUsingTsExtension = specifier.endsWith(".ts");
      return resolvedFileName ? { resolvedFileName, extension: ts.Extension.Ts, resolvedUsingTsExtension } : undefined;
    });
  const project = new Project({
    useInMemoryFileSystem: true,
    skipLoadingLibFiles: true,
    compilerOptions: { ...options, noLib: true, noResolve: true },
    resolutionHost: () => ({ resolveModuleNames }),
  });
  return project;
}

/** ts-morph has no public name for this, so package.json pins its version. */
interface ProjectInternals {
  _context: { compilerFactory: { getSourceFile(tree: ts.SourceFile, options: { markInProject: true }): SourceFile } };
}

/** `createSourceFile` would parse the libraries again for each project, and takes no options for the parser. */
export function addTree(project: Project, tree: ts.SourceFile): SourceFile {
  return (project as unknown as ProjectInternals)._context.compilerFactory.getSourceFile(tree, { markInProject: true });
}

/** ts-morph's own line numbers count through the whole text at each call, which is too slow in a long file. */
export function lineAt(file: SourceFile, position: number): number {
  return file.compilerNode.getLineAndCharacterOfPosition(position).line + 1;
}

export function lineOf(node: Node): number {
  return lineAt(node.getSourceFile(), node.getStart());
}

export function linesOf(node: Node): { from: number; to: number } {
  return { from: lineOf(node), to: lineAt(node.getSourceFile(), node.getEnd()) };
}
