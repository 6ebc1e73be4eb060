// Serves the student's file to Vitest, so that it loads whenever the engine can load it.
import { namesOf } from "../../../core/model/program.ts";
import { readFileSync, realpathSync } from "node:fs";
import { relative } from "node:path";
import { Grader } from "../../../hosts/node/grader.ts";
import { DozenError } from "../../../core/model/errors.ts";
import type { Result } from "../../../core/model/result.ts";
import { scriptScope } from "../../../core/model/script-scope.ts";
import { type Kit, studentFile } from "../open.ts";
import type { Scope } from "./run.ts";

/** What the plugin adds to the student's module, as its export `$dozen`. */
export interface Added {
  /** The JSON of what `npm test` finds in the same file. */
  result: string;
  /** The required and the provided functions and classes, exported or not. */
  scope: Scope;
}

export function studentPlugin(kit: Kit): object {
  const file = realpathSync.native(studentFile(kit));
  return {
    name: "dozen",
    enforce: "pre",
    load: (id: string) => (relative(file, id) === "" ? studentSource(kit, file) : undefined),
  };
}

async function studentSource({ suite }: Kit, path: string): Promise<string> {
  const grader = new Grader(suite, { jobs: 1 });
  const { file, ...result }: Result = await grader.grade({ name: suite.brief.file, bytes: readFileSync(path) });
  await grader.close();
  if (!file || result.problem) throw new DozenError(result.problem);

  // Every line stays where it was, which keeps the breakpoints in their places.
  const isBroken = (line: number): boolean => result.broken.some(({ from, to }) => from <= line && line <= to);
  const lines = file.text.split("\n").map((text, index) => (isBroken(index + 1) ? "" : text));
  const { own } = scriptScope(suite, namesOf(suite.provided ?? []));
  const scope = own.map((name) => `${name}: typeof ${name} === "undefined" ? undefined : ${name}`);
  const added = `{ result: ${JSON.stringify(JSON.stringify(result))}, scope: { ${scope.join(", ")} } }`;
  return `${lines.join("\n")}\n;export const $dozen = ${added};\n`;
}
