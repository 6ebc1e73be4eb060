import { ts } from "./compiler.ts";

const OPTIONS: ts.CreateSourceFileOptions = {
  languageVersion: ts.ScriptTarget.ES2023,
  jsDocParsingMode: ts.JSDocParsingMode.ParseNone,
  // As `moduleDetection: force` does: a file that exports nothing still has a scope of its own.
  setExternalModuleIndicator: (file) =>
    Object.assign(file, { externalModuleIndicator: !file.isDeclarationFile || undefined }),
};

/** The compiler never learns a file's real name, so no message can hold a path. */
export function parse(text: string, name = "/submission.ts"): ts.SourceFile {
  return ts.createSourceFile(name, text, OPTIONS, true);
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
