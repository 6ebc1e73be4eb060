// Runs the student's file as a program, so that they can try a case by hand.
import { runInThisContext } from "node:vm";
import { compile } from "../../../languages/typescript/compile/compile.ts";
import { namesOf, type Piece, type Program } from "../../../core/model/program.ts";
import type { Broken } from "../../../core/model/result.ts";
import { type Setting, scriptScope } from "../../../core/model/script-scope.ts";
import { link } from "../../../languages/typescript/runtime/link.ts";

export const TRY_SECONDS = 3;
const SCRIPT_NAME = "your-code";

export interface Tried {
  broken: Broken[];
  /** Why it stopped early, if it did. */
  stopped?: "too-long" | { error: string; line?: number };
}

export function tryFile(text: string, suite: Setting): Tried {
  const { program, broken } = compile(text);
  const { beside } = scriptScope(suite, namesOf(program));
  const { source, lines } = link([asGlobals(beside), ...program], { exports: [] });
  try {
    runInThisContext(`${source}({}, () => {})`, {
      filename: SCRIPT_NAME,
      timeout: TRY_SECONDS * 1000,
      displayErrors: false,
    });
    return { broken };
  } catch (thrown) {
    const { code, stack = "" } = Object(thrown) as NodeJS.ErrnoException;
    if (code === "ERR_SCRIPT_EXECUTION_TIMEOUT") return { broken, stopped: "too-long" };
    const frames = [...stack.matchAll(new RegExp(`${SCRIPT_NAME}:(\\d+)`, "g"))];
    const line = frames.map((frame) => lines[Number(frame[1])]).find(Boolean);
    return { broken, stopped: { error: String(thrown), line } };
  }
}

/**
 * A piece that gives a pasted case the drivers. As globals they cannot clash with the student's names, and as they load
 * at first use, the student's classes exist by then.
 */
function asGlobals(drivers: Program): Piece {
  const names = namesOf(drivers);
  const load = `() => {\n${drivers.map(({ code }) => code).join("\n")}\nreturn { ${names} }; }`;
  const define = `(load, loaded) => ${JSON.stringify(names)}.forEach((name) =>
    Object.defineProperty(globalThis, name, { configurable: true, get: () => (loaded ??= load())[name] }))`;
  return { names: [], code: `(${define})(${load});`, lines: [], from: 0, to: 0 };
}
