import type { Analysis } from "../../../core/model/analysis.ts";
import { cached } from "../../../core/model/cached.ts";
import type { Brief } from "../../../core/model/suite.ts";
import { codeFiles } from "../../../core/model/wanted-files.ts";
import type { CodeFile } from "../../../core/restrictions/code.ts";
import { withRestrictions } from "../../../core/restrictions/restricted.ts";
import type { AnalysedFile } from "../analysed-file.ts";
import { salvage } from "../compile/salvage/salvage.ts";
import { is } from "../syntax/nodes.ts";
import type { Parser } from "../syntax/parser.ts";
import { shapeOf } from "../syntax/shape.ts";
import type { Starter } from "../syntax/starter.ts";
import { BUILT_INS } from "./built-ins.ts";
import { PythonFile } from "./code-file.ts";

const shapesOf = cached(({ file }: Starter) => {
  const members = file.statements.flatMap((node) => (is(node, "ClassDef") ? node.body : []));
  return new Set([...file.statements, ...members].map(shapeOf));
});

/** Adds where the files break the brief's restrictions. */
export function restrictor(parser: Parser): (analysis: Analysis, brief: Brief, files: AnalysedFile[]) => Analysis {
  const modulesOf = cached(({ providedFiles = {} }: Brief) =>
    Object.entries(providedFiles).flatMap(([path, text]) =>
      path.endsWith(".py") ? { path, file: salvage(parser, text) } : [],
    ),
  );
  return (analysis, brief, files) =>
    withRestrictions(analysis, brief, BUILT_INS, () => {
      const modules = modulesOf(brief);
      const paths = [...codeFiles(brief).map(({ file }) => file), ...modules.map(({ path }) => path)];
      const read = new Map<string, CodeFile>(
        modules.map(({ path, file }) => [path, new PythonFile(file, path, paths, () => true)]),
      );
      for (const { file, brief: own, starters } of files) {
        read.set(
          own.file,
          new PythonFile(file, own.file, paths, (holder) =>
            starters.some((each) => shapesOf(each).has(shapeOf(holder))),
          ),
        );
      }
      return read;
    });
}
