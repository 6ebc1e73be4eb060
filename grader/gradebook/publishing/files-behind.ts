// Which of a student's several files a decision rests on, so that a change to another leaves it standing.
import { baseOf, stemOf } from "../../core/choose-file.ts";
import { briefsByFile } from "../../core/choose-files.ts";
import type { FilesBehind } from "../../core/marking/decide.ts";
import type { Result } from "../../core/model/result.ts";
import { filesIn } from "../../core/model/shown-files.ts";
import type { Brief, Part, Suite } from "../../core/model/suite.ts";
import { codeFiles, withExtraFiles } from "../../core/model/wanted-files.ts";
import { simplify } from "../../core/text/simplify.ts";
import { languageOf } from "../../languages/languages.ts";

/** A line that may import. One too many costs a TA a look, and one too few would let a stale decision pass. */
const MAY_IMPORT = /^.*(\bfrom\b|import|require).*$/gm;

export function filesBehind(result: Result, suite: Suite): FilesBehind {
  const brief = withExtraFiles(
    suite.brief,
    (result.otherFiles ?? []).map(({ name }) => name),
  );
  return ({ how, id }) => {
    const part = suite.parts.find((each) => each.id === id);
    if (how === "part" && part)
      return part.studentTests ? [part.studentTests.file] : withImports(homesOf(part, suite), result, brief);
    if (how !== "waive") return codeFiles(brief).map(({ file }) => file);
    return result.findings.filter(({ rule }) => rule === id).map(({ file = brief.file }) => file);
  };
}

/** The files in which a part, and those that it needs, are written. */
function homesOf(part: Part, { brief, parts }: Suite): string[] {
  const covers = [part, ...parts.filter(({ id }) => part.needs.includes(id))].flatMap((each) => each.covers);
  const homes = briefsByFile(brief, languageOf(brief.file).traits)
    .filter(({ required }) => required.some((name) => covers.includes(name)))
    .map(({ file }) => file);
  return part.program || homes.length === 0 ? [brief.file, ...homes] : homes;
}

/** These files, and all that they may import, also by way of a provided one. */
function withImports(names: string[], result: Result, brief: Brief): string[] {
  const own = filesIn(result).map(({ file = brief.file, text }): [string, string] => [file, text]);
  const texts = new Map([...Object.entries(brief.providedFiles ?? {}), ...own]);
  const all = [...codeFiles(brief).map(({ file }) => file), ...Object.keys(brief.providedFiles ?? {})];
  const reached = new Set(names);
  for (const name of reached) {
    const imports = simplify(texts.get(name)?.match(MAY_IMPORT)?.join(" ") ?? "");
    for (const other of all) if (imports.includes(moduleName(other))) reached.add(other);
  }
  return [...reached];
}

/** A folder's own module is imported by the folder's name. */
function moduleName(path: string): string {
  const file = baseOf(path.replace(/\/(index|__init__)(\.\w+)$/, "$2"));
  return simplify(stemOf(file, file));
}
