import type { Sources } from "./model/place.ts";
import type { Program } from "./model/program.ts";
import type { Language } from "./ports.ts";

/** Several files as one program. What does not compile is left out. */
export function compileFiles(language: Pick<Language, "compile">, files: Sources, main?: string): Program {
  return Object.entries(files).flatMap(([file, text]) => inFile(language.compile(text).program, file, main));
}

/** One file's pieces, each saying which file it is of. */
export function inFile(program: Program, file: string, main?: string): Program {
  return file === main ? program : program.map((piece) => ({ ...piece, file }));
}

/** The top-level names that a text defines, even in code that does not compile. Those that it imports are not among them. */
export function definedNames(language: Pick<Language, "compile">, text: string): string[] {
  const [{ program, broken }, lines] = [language.compile(text), text.split("\n")];
  // Both languages open an import in these ways.
  return [...program, ...broken].flatMap(({ names, from }) =>
    /^\s*(import|from)\b/.test(lines[from - 1] ?? "") ? [] : names,
  );
}
