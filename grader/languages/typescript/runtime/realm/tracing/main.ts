// What instrumented code reports to: a script of its own, loaded only for a trace. It keeps to the rule in originals.ts.
import { CALLS_READ, type StepKind, TOP_LEVEL } from "../../../../../core/model/trace.ts";
import { bareList, mapGet, mapSet, NativeMap, put, quote } from "../../../../../core/values/originals.ts";
import { Describer } from "./describe.ts";
import { type AskRecorder, TRACER } from "./protocol.ts";

/** Gives the variable at this index of the names. It throws for one that does not exist yet. */
type Read = (index: number) => unknown;

interface Scope {
  names: string[];
  read: Read;
}

/** A running call, at the last place that it reported. */
interface Frame extends Scope {
  name: string;
  file: string;
  line: number;
  given: number;
  /** The recorder has not seen it since it was put on the stack. */
  isNew: boolean;
  held: boolean | undefined;
  /** Each has one item, or none. */
  returned: unknown[];
  thrown: unknown[];
}

const { create, is } = Object;
const NONE: unknown[] = bareList();

export function install(host: AskRecorder): void {
  const describer = new Describer((value) => host("trace", "proxy", value) as boolean);
  const stack = bareList<Frame>();
  const tops: Record<string, Frame> = create(null);
  const globals: Record<string, Scope> = create(null);
  /** The index of each value that cannot change, and of each object that has been read for this moment. */
  const constants = new NativeMap<unknown, string>();
  let objects = new NativeMap<unknown, string>();

  const described = (json: string): string => host("trace", "described", json) as string;

  function indexOf(value: unknown): string {
    const isObject = typeof value === "object" || typeof value === "function";
    // A map takes -0 for 0, and must not keep long texts alive.
    if (is(value, -0) || (typeof value === "string" && value.length > 100)) return described(describer.text(value));
    const known = isObject ? objects : constants;
    let index = mapGet(known, value);
    if (index === undefined) {
      index = (isObject && host("trace", "plain", value)) || described(describer.text(value));
      mapSet(known, value, index);
    }
    return index;
  }

  function scopeText(scope: Scope | undefined): string {
    let text = "";
    for (let i = 0; scope && i < scope.names.length; i++) {
      let value: unknown;
      try {
        value = scope.read(i);
      } catch {
        continue;
      }
      text += (text && ",") + "[" + quote(scope.names[i]) + "," + indexOf(value) + "]";
    }
    return "[" + text + "]";
  }

  function errorIndex(error: unknown): string {
    const text = describer.errorText(error);
    return text === undefined ? indexOf(error) : described(quote(text));
  }

  /** Makes it the innermost call. Any that were inside it have paused without saying so. */
  function run(frame: Frame): void {
    let depth = stack.length;
    while (depth > 0 && stack[depth - 1] !== frame) depth--;
    if (depth > 0) return void (stack.length = depth);
    stack[stack.length] = frame;
    frame.isNew = true;
  }

  function report(kind: StepKind, frame: Frame, value: unknown[] = NONE): void {
    run(frame);
    if (host("trace", "recording")) {
      objects = new NativeMap();
      let scopes = "";
      for (let i = 1; i <= CALLS_READ && i <= stack.length; i++)
        scopes += (scopes && ",") + scopeText(stack[stack.length - i]);
      let text = '{"kind":"' + kind + '","line":' + frame.line + ',"depth":' + stack.length + ',"given":' + frame.given;
      text += ',"file":' + quote(frame.file) + ',"scopes":[' + scopes + '],"globals":' + scopeText(globals[frame.file]);
      if (frame.isNew) text += ',"opens":' + quote(frame.name);
      if (frame.held !== undefined) text += ',"held":' + frame.held;
      if (value.length > 0) text += ',"value":' + (kind === "throw" ? errorIndex : indexOf)(value[0]);
      host("trace", "moment", text + "}");
    }
    frame.isNew = false;
    frame.held = undefined;
  }

  function drop(frame: Frame): void {
    run(frame);
    stack.length--;
  }

  function newFrame(name: string, file: string, given: number, line: number, names: string[], read: Read): Frame {
    return { name, file, given, line, names, read, isNew: true, held: undefined, returned: NONE, thrown: NONE };
  }

  function moveTo(frame: Frame, line: number, names: string[], read: Read): void {
    frame.line = line;
    frame.names = names;
    frame.read = read;
  }

  /** One that is handed a value gives it back. */
  const tracer = {
    top: (file: string): Frame => (tops[file] ??= newFrame(TOP_LEVEL, file, 0, 1, [], () => 0)),
    global(file: string, name: string, readOne: () => unknown): void {
      const { names, read } = globals[file] ?? { names: bareList<string>(), read: () => 0 };
      for (let i = 0; i < names.length; i++) if (names[i] === name) return;
      const index = names.length;
      names[index] = name;
      globals[file] = { names, read: (at) => (at === index ? readOne() : read(at)) };
    },
    /** A top-level statement is over. */
    rest(frame: Frame): void {
      frame.names = [];
      report("end", frame);
      drop(frame);
    },
    enters(name: string, file: string, given: number, line: number, names: string[], read: Read): Frame {
      const frame = newFrame(name, file, given, line, names, read);
      report("call", frame);
      return frame;
    },
    line(frame: Frame, line: number, names: string[], read: Read): void {
      moveTo(frame, line, names, read);
      report("line", frame);
    },
    tests: (frame: Frame, value: unknown): unknown => ((frame.held = !!value), value),
    gives: (frame: Frame, value?: unknown): unknown => ((frame.returned = [value]), value),
    /** It has come to its closing brace. */
    ends(frame: Frame, line: number, names: string[], read: Read): void {
      moveTo(frame, line, names, read);
      frame.returned = [undefined];
    },
    throws(frame: Frame, error: unknown): unknown {
      const isTold = frame.thrown.length > 0 && typeof error === "object" && frame.thrown[0] === error;
      frame.returned = NONE;
      if (!isTold) report("throw", frame, (frame.thrown = [error]));
      return error;
    },
    leaves(frame: Frame): void {
      if (frame.returned.length > 0) report("return", frame, frame.returned);
      drop(frame);
    },
    waits: (frame: Frame, value?: unknown): unknown => (report("pause", frame), drop(frame), value),
    yields: (frame: Frame, value?: unknown): unknown => (report("pause", frame, [value]), drop(frame), value),
    resumes: (frame: Frame, value?: unknown): unknown => (report("resume", frame), value),
  };
  put(globalThis, TRACER, tracer, false);
}
