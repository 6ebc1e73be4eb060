// Runs the student's file as a program, so that they can try a case by hand.
import { compile } from "../../../languages/typescript/compile/compile.ts";
import { namesOf } from "../../../core/model/names-of.ts";
import type { Piece, Program } from "../../../core/model/program.ts";
import type { Broken } from "../../../core/model/result.ts";
import { type Setting, scriptScope } from "../../../core/model/script-scope.ts";
import { linkSealed } from "../../../languages/typescript/runtime/link.ts";
import { lineOf, NativeEngine } from "../../../languages/typescript/runtime/native.ts";
import { stopAfter } from "./stop-after.ts";

export const TRY_SECONDS = 3;

export interface Tried {
  broken: Broken[];
  /** Why it stopped early, if it did. */
  stopped?: "too-long" | { error: string; line?: number };
}

export function tryFile(text: string, suite: Setting): Tried {
  const { program, broken } = compile(text);
  const { beside } = scriptScope(suite, namesOf(program));
  const { source, lines } = linkSealed([asGlobals(beside), ...program], { exports: [] });
  const engine = new NativeEngine({ supervise: (work) => stopAfter(TRY_SECONDS, work) });
  const loading = engine.load(engine.empty, source, "student");
  if ("state" in loading) return { broken };
  if (loading.crash.kind === "out-of-steps") return { broken, stopped: "too-long" };
  return { broken, stopped: { error: String(engine.thrown), line: lineOf(engine.thrown, lines) } };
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
