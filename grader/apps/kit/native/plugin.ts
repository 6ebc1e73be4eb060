// Serves the student's file to Vitest as the sandbox has it, with a source map for breakpoints and stack traces.
import { readFileSync, realpathSync } from "node:fs";
import { relative } from "node:path";
import { encodedMap, presortedDecodedMap, type SourceMapSegment } from "@jridgewell/trace-mapping";
import { DozenError } from "../../../core/model/errors.ts";
import type { Program } from "../../../core/model/program.ts";
import type { Result } from "../../../core/model/result.ts";
import { Grader } from "../../../hosts/node/grader.ts";
import { planFor } from "../../../languages/typescript/runtime/layout.ts";
import { type Linked, linkSealed, ownColumn } from "../../../languages/typescript/runtime/link.ts";
import type { Factory } from "../../../languages/typescript/runtime/realm/main.ts";
import { type Kit, studentFile } from "../open.ts";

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

export function studentPlugin(kit: Kit): object {
  const file = realpathSync.native(studentFile(kit));
  return {
    name: "dozen",
    enforce: "pre",
    load: (id: string) => (relative(file, id) === "" ? serve(kit, id) : undefined),
  };
}

async function serve({ suite }: Kit, path: string): Promise<{ code: string; map: object }> {
  const grader = new Grader(suite, { jobs: 1 });
  const { file, ...result }: Result = await grader.grade({ name: suite.brief.file, bytes: readFileSync(path) });
  await grader.close();
  if (!file || result.problem) throw new DozenError(result.problem);

  // The tests' own process loads this bundle too, and needs no compiler.
  const { analyse } = await import("../../../languages/typescript/analyse.ts");
  const program = analyse(file.text, suite.brief, { types: false }).program.filter(
    ({ from, to, names }) =>
      !result.broken.some((it) => it.from === from && it.to === to && `${it.names}` === `${names}`),
  );
  const { pieces, options } = planFor(program, suite);
  const linked = linkSealed(pieces, options);
  const data = JSON.stringify(JSON.stringify({ result, program, source: linked.source }));
  const code = `export default { factory: ${linked.source},\n...JSON.parse(${data}) };\n`;
  return { code, map: sourceMap(linked, path, file.text) };
}

function sourceMap({ source, lines }: Linked, path: string, text: string): object {
  const indents = text.split("\n").map((line) => Math.max(0, line.search(/\S/)));
  const mappings = source.split("\n").map((code, index): SourceMapSegment[] => {
    const line = lines[index + 1];
    return line ? [[ownColumn(code), 0, line - 1, indents[line - 1] ?? 0]] : [];
  });
  return encodedMap(presortedDecodedMap({ version: 3, sources: [path], sourcesContent: [text], names: [], mappings }));
}
