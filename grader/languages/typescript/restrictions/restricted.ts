import type { Analysis } from "../../../core/model/analysis.ts";
import { cached } from "../../../core/model/cached.ts";
import type { Brief } from "../../../core/model/suite.ts";
import { codeFiles } from "../../../core/model/wanted-files.ts";
import type { CodeFile } from "../../../core/restrictions/code.ts";
import { withRestrictions } from "../../../core/restrictions/restricted.ts";
import type { AnalysedFile } from "../analysed-file.ts";
import { traits } from "../file-traits.ts";
import { membersOf } from "../syntax/declarations.ts";
import { shapeOf } from "../syntax/nodes.ts";
import { parse } from "../syntax/parse.ts";
import type { Starter } from "../syntax/starter.ts";
import { BUILT_INS } from "./built-ins.ts";
import { TypeScriptFile } from "./code-file.ts";

const shapesOf = cached(
  ({ file }: Starter) => new Set(file.getStatements().flatMap((node) => [node, ...membersOf(node)].map(shapeOf))),
);

const modulesOf = cached(({ providedFiles = {} }: Brief) =>
  Object.entries(providedFiles).flatMap(([path, text]) => (traits.code.test(path) ? { path, file: parse(text) } : [])),
);

const shapeAt = cached(shapeOf);

/** Adds where the files break the brief's restrictions. */
export function restrict(analysis: Analysis, brief: Brief, files: AnalysedFile[]): Analysis {
  return withRestrictions(analysis, brief, BUILT_INS, () => {
    const modules = modulesOf(brief);
    const paths = [...codeFiles(brief).map(({ file }) => file), ...modules.map(({ path }) => path)];
    const read = new Map<string, CodeFile>(
      modules.map(({ path, file }) => [path, new TypeScriptFile(file, path, paths, () => true)]),
    );
    for (const { file, brief: own, starters, lost } of files) {
      read.set(
        own.file,
        new TypeScriptFile(
          file,
          own.file,
          paths,
          (holder) => starters.some((each) => shapesOf(each).has(shapeAt(holder))),
          lost,
        ),
      );
    }
    return read;
  });
}
