// Runs the student's files on Node itself, as a program, so that they can type into it or try a case by hand.
import { createRequire, isBuiltin } from "node:module";
import { namesOf } from "../../../core/model/names-of.ts";
import type { Place } from "../../../core/model/place.ts";
import type { Piece, Program } from "../../../core/model/program.ts";
import { type Setting, scriptScope } from "../../../core/model/script-scope.ts";
import { layoutOf } from "../../../languages/typescript/runtime/layout.ts";
import { linkToRun, RUN } from "../../../languages/typescript/runtime/link.ts";
import { NativeEngine, showOwnStacks } from "../../../languages/typescript/runtime/native.ts";
import { builtInsOf, nodeModule } from "../../../languages/typescript/runtime/resolve.ts";
import { stopAfter } from "./stop-after.ts";

export const TRY_SECONDS = 3;

/** Why a run stopped early. */
export type Stopped = "too-long" | "never-settled" | ({ error: string } & Partial<Place>);

/** Settles when Node has nothing left to do, or would end with an error. `process.exit` ends this process too. */
export function tryProgram(program: Program, suite: Setting): Promise<Stopped | undefined> {
  const { beside } = scriptScope(suite, namesOf(program));
  const layout = layoutOf(suite);
  const pieces = [asGlobals(beside), ...program, ...(suite.modules ?? [])];
  const linked = linkToRun(pieces, { ...layout, entry: layout.main });
  const require = createRequire(import.meta.url);
  const engine = new NativeEngine({ builtIn: (name) => (isBuiltin(name) ? require(name) : undefined) });
  const loading = engine.load(engine.empty, linked.source, "student");
  if ("crash" in loading) throw engine.thrown;
  const placeOf = showOwnStacks(linked, layout.main);
  // Code that may be waiting for someone to type has all the time that it likes.
  const isPatient = suite.brief.program || builtInsOf(pieces).some(nodeModule);

  return new Promise((resolve) => {
    let ending: Stopped | undefined = "never-settled";
    const fail = (thrown: unknown): void => {
      if (process.listenerCount("uncaughtException") > 1) ending = undefined;
      else resolve({ error: String(thrown), ...placeOf(thrown) });
    };
    process.on("uncaughtException", fail).once("beforeExit", () => resolve(ending));

    let running: Promise<unknown> | undefined;
    const start = (): void => void (running = (async () => loading.state.exports[RUN]())());
    if (isPatient) start();
    else stopAfter(TRY_SECONDS, start);
    if (!running) return resolve("too-long");
    running.then(
      () => (ending = undefined),
      (thrown) => process.emit("uncaughtException", thrown),
    );
  });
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
