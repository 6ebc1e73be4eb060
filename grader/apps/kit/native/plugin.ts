// Serves the student's files to Vitest as the sandbox has them, with a source map for breakpoints and stack traces.
import { realpathSync } from "node:fs";
import { relative, sep } from "node:path";
import { encodedMap, presortedDecodedMap, type SourceMapSegment } from "@jridgewell/trace-mapping";
import { DozenError } from "../../../core/model/errors.ts";
import type { Sources } from "../../../core/model/place.ts";
import type { Program } from "../../../core/model/program.ts";
import type { Result } from "../../../core/model/result.ts";
import { filesIn } from "../../../core/model/shown-files.ts";
import { extendedFor } from "../../../core/several-files/extended.ts";
import { findExtraFiles } from "../../../hosts/node/find-file.ts";
import { Grader } from "../../../hosts/node/grader.ts";
import { pathsIn, readWork } from "../../../hosts/node/work-files.ts";
import { planFor } from "../../../languages/typescript/runtime/layout.ts";
import { type Linked, linkSealed, ownColumn } from "../../../languages/typescript/runtime/link.ts";
import type { Factory } from "../../../languages/typescript/runtime/realm/main.ts";
import { type Kit, studentFile } from "../open.ts";
import { asTestsSeeThem } from "./test-imports.ts";

/** The default export of what Vitest gets for the student's file. */
export interface Served {
  /** What `npm test` finds in the same file. */
  result: Result;
  /** The pieces that loaded there. */
  program: Program;
  /** Those, linked, and the value of that source. */
  source: string;
  factory: Factory;
}

/** Where test files import the main file as it is, the checks ask for it with this after its name. */
const AS_IN_SANDBOX = "?dozen";

export function studentPlugin(kit: Kit, hasTestFiles: boolean): object {
  const file = realpathSync.native(studentFile(kit));
  const folder = realpathSync.native(kit.folder);
  return {
    name: "dozen",
    enforce: "pre",
    ...asTestsSeeThem(kit.suite, folder),
    load(this: { addWatchFile(path: string): void }, id: string) {
      if (relative(file + (hasTestFiles ? AS_IN_SANDBOX : ""), id) !== "") return undefined;
      const paths = pathsIn(folder, kit.suite);
      for (const path of Object.values({ ...paths, ...findExtraFiles(paths, kit.suite) })) this.addWatchFile(path);
      return serve(kit, folder.replaceAll(sep, "/"));
    },
  };
}

async function serve({ suite }: Kit, folder: string): Promise<{ code: string; map: object }> {
  const { brief } = suite;
  const grader = new Grader(suite, { jobs: 1 });
  const { file, otherFiles, ...result } = await grader.gradeFiles(readWork(pathsIn(folder, suite), suite));
  await grader.close();
  if (result.problem) throw new DozenError(result.problem);
  const texts = Object.fromEntries(filesIn({ file, otherFiles }).map(({ file = brief.file, text }) => [file, text]));

  // The tests' own process loads this bundle too, and needs no compiler.
  const { typescript } = await import("../../../languages/typescript/language.ts");
  const extended = extendedFor(texts, suite, typescript);
  const program = typescript
    .analyse(texts, extended.brief, { types: false })
    .program.filter(
      ({ file, from, to, names }) =>
        !result.broken.some(
          (it) => it.file === file && it.from === from && it.to === to && `${it.names}` === `${names}`,
        ),
    );
  const { pieces, options } = planFor(program, extended);
  const linked = linkSealed(pieces, options);
  const data = JSON.stringify(
    JSON.stringify({ result: { ...result, file, otherFiles }, program, source: linked.source }),
  );
  const code = `export default { factory: ${linked.source},\n...JSON.parse(${data}) };\n`;
  return { code, map: sourceMap(linked, folder, brief.file, { ...texts, ...brief.providedFiles }) };
}

function sourceMap({ source, lines, files }: Linked, folder: string, main: string, texts: Sources): object {
  const names = Object.keys(texts);
  const indents = names.map((name) => texts[name].split("\n").map((line) => Math.max(0, line.search(/\S/))));
  const mappings = source.split("\n").map((code, index): SourceMapSegment[] => {
    const [line, file] = [lines[index + 1], names.indexOf(files[index + 1] ?? main)];
    return line ? [[ownColumn(code), file, line - 1, indents[file][line - 1] ?? 0]] : [];
  });
  const sources = names.map((name) => `${folder}/${name}`);
  return encodedMap(
    presortedDecodedMap({ version: 3, sources, sourcesContent: Object.values(texts), names: [], mappings }),
  );
}
