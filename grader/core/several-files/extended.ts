import { ownerOf } from "../model/analysis.ts";
import type { Sources } from "../model/place.ts";
import type { Suite } from "../model/suite.ts";
import { codeFiles, withExtraFiles } from "../model/wanted-files.ts";
import type { Language } from "../ports.ts";

/** Both languages open an import in these ways. */
const IMPORT = /^\s*(import|from)\b/;

/** The suite for one submission, with its extra files. A required name that only one of those declares belongs there. */
export function extendedFor(sources: Sources, suite: Suite, language: Language): Suite {
  const declaredIn = (file: string): string[] => {
    const text = sources[file] ?? "";
    const [{ program, broken }, lines] = [language.compile(text), text.split("\n")];
    return [...program, ...broken].flatMap(({ names, from }) => (IMPORT.test(lines[from - 1] ?? "") ? [] : names));
  };
  let taken: Set<string> | undefined;
  const movedTo = (file: string): string[] => {
    const known = (taken ??= new Set(codeFiles(suite.brief).flatMap(({ file }) => declaredIn(file))));
    const moved = [...new Set(declaredIn(file))].filter(
      (name) => !known.has(name) && suite.brief.required.map(ownerOf).includes(name),
    );
    for (const name of moved) known.add(name);
    return moved;
  };
  const brief = withExtraFiles(suite.brief, Object.keys(sources), movedTo);
  return brief === suite.brief ? suite : { ...suite, brief };
}
