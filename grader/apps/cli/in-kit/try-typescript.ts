import { join } from "node:path";
import { sentence } from "../../../../reports/wording.ts";
import { DozenError } from "../../../core/model/errors.ts";
import { withExtraFiles } from "../../../core/model/wanted-files.ts";
import { readSource } from "../../../core/text/read-source.ts";
import { pathsIn, readWork } from "../../../hosts/node/work-files.ts";
import { languageNamed } from "../../../languages/languages.ts";
import { compile } from "../../../languages/typescript/compile/compile.ts";
import { builtInsOf } from "../../../languages/typescript/runtime/resolve.ts";
import { type Stopped, TRY_SECONDS, tryProgram } from "../../kit/native/try.ts";
import type { Kit } from "../../kit/open.ts";
import { moveToCopy } from "./try-disk.ts";

/** Node's own, for a program that is left waiting. */
const STATUS_OF_AN_UNSETTLED_AWAIT = 13;

export async function tryTypeScript(
  text: string,
  kit: Kit,
  args: string[],
): Promise<{ status: number; problems: string[] }> {
  const { suite, folder } = kit;
  const { brief } = suite;
  const files = [{ file: undefined, text }, ...otherFilesIn(kit)].map(({ file, text }) => ({ file, ...compile(text) }));
  const program = files.flatMap(({ file, program }) => program.map((piece) => ({ ...piece, file })));
  const outcome = brief.program ? "the program cannot run" : "it was left out";
  const problems = files.flatMap(({ file, broken }) =>
    broken.map(({ line, message }) => `Line ${line}${within(file)} does not compile, so ${outcome}. ${message}`),
  );
  if (brief.program && problems.length > 0) return { status: 1, problems };

  if (builtInsOf([...program, ...(suite.modules ?? [])]).some((name) => name.startsWith("node:fs"))) moveToCopy(folder);
  process.argv.splice(1, Infinity, join(process.cwd(), brief.file), ...args);
  const stopped = await tryProgram(program, suite);
  if (!stopped) return { status: Number(process.exitCode ?? 0) || Number(problems.length > 0), problems };
  // Once the problems are shown. A timer or an open question would keep it going.
  setImmediate(() => process.exit());
  const status = stopped === "never-settled" ? STATUS_OF_AN_UNSETTLED_AWAIT : 1;
  return { status, problems: [...problems, whyStopped(stopped)] };
}

function otherFilesIn({ suite, folder }: Kit): { file: string; text: string }[] {
  const { brief, limits } = suite;
  const there = readWork(pathsIn(folder, suite), suite);
  const { otherFiles = [] } = withExtraFiles(brief, Object.keys(there));
  return otherFiles.flatMap(({ file }) => {
    const upload = there[file];
    if (!upload) return [];
    const source = readSource(upload, limits.fileKB, languageNamed("typescript").traits);
    if ("problem" in source) throw new DozenError(source.problem);
    return { file, text: source.text };
  });
}

const within = (file?: string): string => (file ? ` of ${file}` : "");

function whyStopped(stopped: Stopped): string {
  if (stopped === "too-long") return `It was stopped after ${TRY_SECONDS} seconds. Look for a loop that never ends.`;
  if (stopped === "never-settled") return "It ended while it still waited at an `await`, as when the input runs out.";
  const where = stopped.line === undefined ? "" : ` at line ${stopped.line}${within(stopped.file)}`;
  const meaning = languageNamed("typescript").notation.explainError(stopped.error);
  return `It stopped${where} with an error: ${sentence(stopped.error)} ${meaning ?? ""}`;
}
