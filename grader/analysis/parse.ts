import { ts } from "./compiler.ts";

/** The compiler knows every file by this name, so that no message can hold a path. */
export const FILE_NAME = "/submission.ts";

const OPTIONS: ts.CreateSourceFileOptions = {
  languageVersion: ts.ScriptTarget.ES2023,
  jsDocParsingMode: ts.JSDocParsingMode.ParseNone,
  // As `moduleDetection: force` does: a file that exports nothing still has a scope of its own.
  setExternalModuleIndicator: (file) => Object.assign(file, { externalModuleIndicator: true }),
};

export function parse(text: string): ts.SourceFile {
  return ts.createSourceFile(FILE_NAME, text, OPTIONS, true);
}

/** The text with one kind of line end, and no byte-order mark. */
export function normalise(source: string): string {
  return source.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
}

export function lineAt(file: ts.SourceFile, position: number): number {
  return file.getLineAndCharacterOfPosition(position).line + 1;
}

export function lineOf(node: ts.Node): number {
  return lineAt(node.getSourceFile(), node.getStart());
}

export function linesOf(node: ts.Node): { from: number; to: number } {
  return { from: lineOf(node), to: lineAt(node.getSourceFile(), node.end) };
}
