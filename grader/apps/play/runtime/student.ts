import type { StartForGame } from "../../../core/ports.ts";
import { currentWorker } from "./answer-calls.ts";
import { type StudentCode, TRACE } from "./protocol.ts";
import { crashed, didNotLoad } from "./sentences.ts";
import { StudentError } from "./student-error.ts";
import { stubs } from "./stubs.ts";

type Callable = (...args: unknown[]) => unknown;
type Instance = Record<string | symbol, unknown>;
/** Wraps a required function, or whatever stands in its place, so that anything that goes wrong in it names it. */
type Guard = (name: string, target: unknown) => Callable;

/** Loads the student's file in this worker, and returns what a game imports from it. */
export async function loadStudent(code: StudentCode, start: StartForGame): Promise<Record<string, unknown>> {
  const worker = currentWorker();
  const load = await start(worker.host);
  const { trace, skip, send } = worker;
  const { files, declared, required, threw, spellings } = code;
  worker.outline = { files, declared, required, threw, spellings };
  send({ kind: "loading", outline: worker.outline });
  for (const text of code.leftOut) send({ kind: "problem", text });

  const program = code.program.filter(({ from }) => !skip.includes(from));
  const { values, leftOut, crashOf } = load(program, {
    standIns: code.standIns,
    beside: code.beside,
    exports: code.exports,
    console: worker.printing.console,
    onPiece: ({ from }) => (trace[TRACE.loading] = from),
    onTick: worker.onTick,
    onLoop: (line) => (trace[TRACE.loop] = line),
  });
  trace.fill(0);
  for (const each of leftOut) send({ kind: "problem", text: didNotLoad(code, each) });
  const yours = files.length === 1 ? files[0] : "your files";
  const untoldStubs = new Set(code.stubs);

  const guard: Guard = (name, target) => {
    if (Object.hasOwn(code.unusable, name) || typeof target !== "function") {
      return () => {
        throw new StudentError(code.unusable[name] ?? `${name} is missing from ${yours}, or did not load.`);
      };
    }
    const id = code.required.indexOf(name) + 1;
    const isStub = code.stubs.includes(name);
    const guarded: Callable = (...args) => {
      if (isStub && untoldStubs.delete(name)) send({ kind: "stub", text: name });
      // The student's code may call back into the game, which may call the student's code again.
      const outer = trace[TRACE.called];
      trace[TRACE.called] = id;
      trace[TRACE.calls]++;
      trace[TRACE.loop] = 0;
      try {
        return target(...args);
      } catch (error) {
        throw error instanceof StudentError ? error : new StudentError(crashed(code, name, crashOf(error)));
      } finally {
        trace[TRACE.called] = outer > 0 ? outer : -id;
      }
    };
    if (isStub) stubs.add(guarded);
    return guarded;
  };

  const exported = (name: string): unknown => {
    const isClass = code.required.some((required) => required.startsWith(`${name}.`));
    if (isClass) return guardClass(name, values[name], code.required, guard);
    if (code.required.includes(name)) return guard(name, values[name]);
    if (!(name in values))
      send({ kind: "problem", text: `${name} was provided in ${yours}, and is gone. Put it back.` });
    return values[name];
  };
  return Object.fromEntries(code.exports.map((name) => [name, exported(name)]));
}

/** The game sees each object through a proxy, so that calls between its own methods stay direct. */
function guardClass(name: string, Class: unknown, required: string[], guard: Guard): unknown {
  const create = typeof Class === "function" && ((...args: unknown[]) => Reflect.construct(Class, args));
  const construct = guard(`${name}.constructor`, create);
  const get = (instance: Instance, key: string | symbol): unknown => {
    const member = typeof instance[key] === "function" ? instance[key].bind(instance) : instance[key];
    const fullName = `${name}.${String(key)}`;
    return required.includes(fullName) ? guard(fullName, member) : member;
  };
  return new Proxy(create ? (Class as object) : class {}, {
    construct: (_, args) => new Proxy(construct(...args) as Instance, { get }),
    get: (target, key) => get(target as Instance, key),
  });
}
