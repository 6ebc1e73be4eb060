import { definedNames } from "../compile-files.ts";
import { ownerOf } from "../model/analysis.ts";
import type { Sources } from "../model/place.ts";
import type { Suite } from "../model/suite.ts";
import { codeFiles, withExtraFiles } from "../model/wanted-files.ts";
import type { Language } from "../ports.ts";

/** The suite for one submission, with its extra files. A required name that only one of those declares belongs there. */
export function extendedFor(sources: Sources, suite: Suite, language: Language): Suite {
  const namesIn = (file: string): string[] => definedNames(language, sources[file] ?? "");
  let taken: Set<string> | undefined;
  const movedTo = (file: string): string[] => {
    const known = (taken ??= new Set(codeFiles(suite.brief).flatMap(({ file }) => namesIn(file))));
    const moved = [...new Set(namesIn(file))].filter(
      (name) => !known.has(name) && suite.brief.required.map(ownerOf).includes(name),
    );
    for (const name of moved) known.add(name);
    return moved;
  };
  const brief = withExtraFiles(suite.brief, Object.keys(sources), movedTo);
  return brief === suite.brief ? suite : { ...suite, brief };
}
