// The host's own JavaScript engine, where a debugger can stop in the student's code. It counts no steps, seeds nothing,
// and keeps nothing out of reach, so it gives no marks.
import { decode } from "../../../core/values/decode.ts";
import { encode } from "../../../core/values/encode.ts";
import type { Crash, Execution } from "../../../core/model/execution.ts";
import type { Place } from "../../../core/model/place.ts";
import type { Call } from "../../../core/model/suite.ts";
import type { JsEngine, Loading, SourceName } from "./engine.ts";
import type { Linked } from "./link.ts";
import { describe, type Factory, invoke, type Scope, scope } from "./realm/main.ts";
import { type Loader, makeLoader } from "./realm/modules.ts";
import { STACK_FULL } from "../../../core/model/host-stack.ts";

/** What stack traces and debuggers call each kind of source. */
const SCRIPT_NAMES = { student: "your-code.js", fixture: "fixture.js", tests: "dozen-tests" };
const STUDENT_FRAME = /your-code\.js:(\d+)/g;
const ignore = (): void => {};

export interface NativeOptions {
  /** What the code sees in the place of the globals of these names. */
  globals?: Record<string, unknown>;
  /** The values of sources that the host has compiled already. */
  compiled?: Map<string, Factory>;
  /** Does the work, which never throws, and may stop it. What it prints may go to `keep`. */
  supervise?(work: () => void, keep: (text: string) => void): void;
  printedKB?: number;
  /** The host's module of this name, such as "node:fs", if it has one. */
  builtIn?(name: string): object | undefined;
}

interface State {
  /** Running these again makes a clean scope. */
  factories: Factory[];
  /** What they gave as they were loaded. */
  exports: Scope;
}

export class NativeEngine implements JsEngine<State> {
  readonly empty: State = { factories: [], exports: {} };
  /** What the last load or call threw, with its real stack. */
  thrown: unknown;

  private readonly loader: Loader;

  constructor(private readonly options: NativeOptions) {
    this.loader = makeLoader(ignore, options.builtIn);
  }

  load(base: State, source: string, name: SourceName, reached: (piece: number) => void = ignore): Loading<State> {
    const factory = this.evaluate(source, name);
    const state = { factories: [...base.factories, factory], exports: {} };
    const crash = this.run(() => (state.exports = { ...base.exports, ...factory(base.exports, reached, this.loader) }));
    return crash ? { crash, lacks: [] } : { state, lacks: [] };
  }

  refusal(source: string): string | undefined {
    try {
      this.evaluate(source, "student");
    } catch (error) {
      return String(error);
    }
  }

  call({ factories }: State, name: string, { given, script, repeat }: Call): Execution {
    const most = (this.options.printedKB ?? 0) * 1024;
    const scripted = script === undefined ? null : { text: script, names: Object.keys(given) };
    let printed = "";
    let args: unknown[] = [];
    const seen: Pick<Execution, "returned" | "after"> = {};
    const work = (): void => {
      for (const name of Reflect.ownKeys(scope)) Reflect.deleteProperty(scope, name);
      for (const factory of factories) Object.assign(scope, factory(scope, ignore, this.loader));
      printed = "";
      const once = (): unknown => invoke(name, scripted, (args = Object.values(given).map(decode)));
      try {
        seen.returned = encode(repeat ? Array.from({ length: repeat }, once) : once());
      } finally {
        seen.after = args.map(encode);
      }
    };
    const crash = this.run(work, (text) => printed.length <= most && (printed += text));
    const output = { prints: printed !== "", printed: printed.slice(0, most), printedCut: printed.length > most };
    return { ...seen, ...output, crash, steps: 0, lacks: [] };
  }

  private evaluate(source: string, name: SourceName): Factory {
    const { compiled, globals = {} } = this.options;
    // No line is added above the source, so that its lines stay where the linker says.
    const script = `({ ${Object.keys(globals)} }) => ${source}\n//# sourceURL=${SCRIPT_NAMES[name]}`;
    return compiled?.get(source) ?? (0, eval)(script)(globals);
  }

  private run(work: () => void, keep: (text: string) => void = ignore): Crash | undefined {
    const { supervise = (work) => work() } = this.options;
    // It stands only if the work is stopped.
    let crash: Crash | undefined = { kind: "out-of-steps" };
    this.thrown = undefined;
    supervise(() => {
      try {
        work();
        crash = undefined;
      } catch (thrown) {
        const error = describe((this.thrown = thrown))[0]!;
        const [line] = linesIn(thrown);
        crash = STACK_FULL.test(error) ? { kind: "too-deep", line } : { kind: "threw", error, line };
      }
    }, keep);
    return crash;
  }
}

function linesIn(thrown: unknown): number[] {
  const stack = thrown instanceof Error ? String(thrown.stack) : "";
  return Array.from(stack.matchAll(STUDENT_FRAME), ([, line]) => Number(line));
}

/** The student's own line on which something was thrown, and its file unless that is the main one. */
export function placeOf(thrown: unknown, { lines, files }: Linked): Partial<Place> {
  const linked = linesIn(thrown).find((line) => lines[line]) ?? 0;
  return { line: lines[linked], file: files[linked] };
}

/**
 * From now on, the stack of an error lists only the student's own files and lines. Gives what tells the first of those
 * for something that was thrown.
 */
export function showOwnStacks({ lines, files }: Linked, main: string): (thrown: unknown) => Partial<Place> {
  const places = new WeakMap<object, Place | undefined>();
  Error.prepareStackTrace = (error, sites) => {
    const frames = sites.flatMap((site) => {
      const at = site.getScriptNameOrSourceURL() === SCRIPT_NAMES.student ? site.getLineNumber()! : 0;
      return lines[at] ? { name: site.getFunctionName(), file: files[at], line: lines[at] } : [];
    });
    places.set(error, frames[0] && { file: frames[0].file, line: frames[0].line });
    const shown = frames.map(
      ({ name, file = main, line }) =>
        `    at ${name && name !== "steps" && name !== "awaiting" ? `${name} (${file}:${line})` : `${file}:${line}`}`,
    );
    return [Error.prototype.toString.call(error), ...shown].join("\n");
  };
  // A stack is made when it is first read.
  return (thrown) => (thrown instanceof Error && thrown.stack && places.get(thrown)) || {};
}
