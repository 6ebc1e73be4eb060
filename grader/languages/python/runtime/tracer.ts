// Records a run. The function that `sys.settrace` is given is the host's own, so no Python of Dozen's takes part, and
// the memory that grading starts from is the same as if there were no tracer.
import type { Place } from "../../../core/model/place.ts";
import type { Moment, Recorder } from "../../../core/model/recorder.ts";
import { CALLS_READ, type StepKind, TOP_LEVEL, type Variables } from "../../../core/model/trace.ts";
import type { CPython } from "./cpython.ts";
import type { Locate } from "./crashes.ts";
import type { Pointer } from "./memory.ts";
import { CODE, CODE_FLAG, OPCODE, TYPE_FLAG } from "./pinned-build.ts";
import { errorText, pairsIn, readTraced } from "./traced-values.ts";

const TURNS_FOR_A_MOMENT = 200_000_000;
/** A dict or a set is gone through whole, however little of it is kept. */
const MOST_ITEMS_READ = 20_000_000;
/** With these, Python ends a loop over a generator, or an await. */
const NO_ERROR = /^(Stop(Async)?Iteration|GeneratorExit)$/;
const DECLARATION = /^(def |class |async def |@)/;
const CODE_LIKE = /^(function|module|builtin_function_or_method)$/;
/** A line that is all of a test, and whose block starts on the next. */
const TEST = /^(\s*)(if|elif|while)\b.*:$/;

/** One of the student's running calls. */
interface Frame {
  pointer: Pointer;
  name: string;
  filename: string;
  flags: number;
  bytecode: Uint8Array;
  given: number;
  /** It has steps for its lines alone, as a file's top level and a generator expression do. */
  isQuiet: boolean;
  isNew: boolean;
  hasRaised?: boolean;
  /** That of its last step, and the same if that step began a line. */
  place?: Place;
  tested?: Place;
}

export interface TracedCode {
  locate: Locate;
  /** The code of the student's piece at this place, with the line of the file that each of its lines is. */
  pieceAt(place: Place): { code: string; lines: number[] } | undefined;
}

export class Tracer {
  private hook = 0;
  private readonly stack: Frame[] = [];
  private itemsRead = 0;

  constructor(
    private readonly python: CPython,
    private readonly recorder: Recorder,
    private readonly code: TracedCode,
  ) {}

  install(): void {
    const { c, objects } = this.python;
    const from = (module: string, name: string): Pointer =>
      objects.newAttribute(objects.withCText(module, c.PyImport_AddModule), name);
    this.hook = objects.call(from("_functools", "partial"), from("_host", "ask"), objects.newText("trace"));
    objects.call(from("sys", "settrace"), objects.keep(this.hook));
  }

  /** Gives the function that is to trace the frame's lines, if it is the student's. Any code can ask, with anything. */
  answer([pointer, event, arg]: Pointer[]): Pointer | void {
    const { python, stack } = this;
    const { objects, shapes } = python;
    if (!arg || !this.recorder.isRecording || objects.typeName(pointer) !== "frame" || !shapes.isBuiltIn(pointer))
      return;
    return python.aside(TURNS_FOR_A_MOMENT, () => {
      const what = objects.name(event);
      if (what === "call") return this.enter(pointer) ? objects.keep(this.hook) : undefined;
      const frame = stack.at(-1);
      if (frame?.pointer !== pointer) return;
      // A comprehension comes back to its line to tidy up after an error.
      if (what === "line" && frame.hasRaised && this.placeOf(frame)?.line === frame.place?.line) return;
      if (what === "line") this.report("line", frame);
      if (what === "exception") this.raised(frame, objects.items(arg)[1]);
      else if (what === "return") this.leave(frame, arg);
      else frame.hasRaised = false;
    });
  }

  private attribute<T>(object: Pointer, name: string, read: (value: Pointer) => T): T {
    const { c, objects } = this.python;
    const value = objects.newAttribute(object, name);
    const result = read(value);
    c.Py_DecRef(value);
    return result;
  }

  private number(object: Pointer, name: string): number {
    return this.attribute(object, name, (value) => Number(this.python.objects.integer(value)));
  }

  private enter(pointer: Pointer): boolean {
    const { c, objects, memory } = this.python;
    const code = c.PyFrame_GetCode(pointer);
    c.Py_DecRef(code); // The frame keeps it.
    const filename = objects.name(memory.field(code, CODE.filename));
    const place = this.code.locate(filename, this.number(code, "co_firstlineno"));
    if (!place) return false;
    const name = this.attribute(code, "co_qualname", (text) => objects.name(text)).replace(/.*<locals>\./, "");
    const flags = this.number(code, "co_flags");
    const isTop = name === "<module>";
    // What is left is a class's body, or what works out annotations.
    if (!isTop && (!(flags & CODE_FLAG.function) || name.endsWith("__annotate__"))) return false;
    const starred = [CODE_FLAG.starArgs, CODE_FLAG.starKeywords].filter((flag) => flags & flag).length;
    const frame: Frame = {
      ...{ pointer, filename, flags, name: isTop ? TOP_LEVEL : name },
      bytecode: this.attribute(code, "co_code", (bytes) => objects.bytes(bytes)),
      given: this.number(code, "co_argcount") + this.number(code, "co_kwonlyargcount") + starred,
      ...{ isQuiet: isTop || name.endsWith("<genexpr>"), isNew: true },
    };
    this.stack.push(frame);
    const at = this.number(pointer, "f_lasti");
    const isStart = frame.bytecode[at] === OPCODE.resume && (frame.bytecode[at + 1] & OPCODE.resumedAfter) === 0;
    if (!frame.isQuiet) this.report(isStart ? "call" : "resume", frame);
    return true;
  }

  private raised(frame: Frame, error: Pointer | undefined): void {
    const { objects } = this.python;
    if (!error || !(objects.flagsOf(error) & TYPE_FLAG.exception)) return;
    const name = objects.typeName(error);
    frame.hasRaised = name === "GeneratorExit" || !NO_ERROR.test(name);
    if (NO_ERROR.test(name) || name === "SystemExit") return;
    this.report("throw", frame, () => this.recorder.keep(errorText(this.python, error)));
  }

  /** Python tells of a yield, and of an error's way out, as it does of a return. */
  private leave(frame: Frame, value: Pointer): void {
    const opcode = frame.bytecode[this.number(frame.pointer, "f_lasti")];
    const keep = (): number => this.keep(value);
    if (frame.name === TOP_LEVEL && opcode === OPCODE.return) this.report("end", frame);
    else if (!frame.isQuiet && opcode === OPCODE.return) this.report("return", frame, keep);
    else if (!frame.isQuiet && opcode === OPCODE.yield && !frame.hasRaised) {
      this.report("pause", frame, frame.flags & CODE_FLAG.generator ? keep : undefined);
    }
    this.stack.pop();
  }

  private placeOf({ filename, pointer, place }: Frame): Place | undefined {
    return this.code.locate(filename, this.number(pointer, "f_lineno")) ?? place;
  }

  private keep(object: Pointer): number {
    return this.recorder.keep(readTraced(this.python, object, (count) => (this.itemsRead += count)));
  }

  private report(kind: StepKind, frame: Frame, keepValue?: () => number): void {
    const { stack, recorder } = this;
    const place = this.placeOf(frame);
    const isTop = frame.name === TOP_LEVEL;
    if (!place || (isTop && kind !== "throw" && DECLARATION.test(this.code.pieceAt(place)?.code ?? ""))) return;
    if (this.itemsRead > MOST_ITEMS_READ) recorder.stop("bytes");
    // A caller that has had no step of its own is not shown.
    const shown = stack.filter((each) => each === frame || !each.isNew);
    const indexes = new Map<Pointer, number>();
    const read = (dict: Pointer, isWanted: (value: Pointer) => boolean = () => true): Variables =>
      this.variablesIn(dict, isWanted).map(([name, value]) => {
        if (!indexes.has(value)) indexes.set(value, this.keep(value));
        return [name, indexes.get(value)!];
      });
    const localsOf = ({ name, pointer }: Frame): Variables =>
      name === TOP_LEVEL ? [] : this.withLocals(pointer, read);
    const moment: Moment = {
      ...{ kind, ...place, depth: shown.length, given: frame.given, ...(frame.isNew && { opens: frame.name }) },
      scopes: shown.slice(-CALLS_READ).reverse().map(localsOf),
      globals: this.attribute(frame.pointer, "f_globals", (dict) => read(dict, (value) => !this.isCode(value))),
      value: keepValue?.(),
      held: kind === "line" || kind === "return" || kind === "end" ? this.heldBefore(frame, place, kind) : undefined,
    };
    recorder.note(moment);
    Object.assign(frame, { isNew: false, place, tested: kind === "line" ? place : undefined });
  }

  /** A condition held if the line after it is in its block. */
  private heldBefore({ tested }: Frame, { line }: Place, kind: StepKind): boolean | undefined {
    const piece = tested && this.code.pieceAt(tested);
    if (!piece) return undefined;
    const texts = piece.code.split("\n");
    const at = piece.lines.indexOf(tested.line);
    const indent = TEST.exec(texts[at] ?? "")?.[1];
    // A comprehension in the condition comes back to its line.
    if (indent === undefined || (kind === "line" && line === tested.line)) return undefined;
    const after = texts.findIndex((text, index) => index > at && text.search(/\S/) <= indent.length);
    return line > tested.line && line < (piece.lines[after] ?? piece.lines.at(-1)! + 1);
  }

  private withLocals<T>(frame: Pointer, read: (dict: Pointer) => T): T {
    const { c, objects } = this.python;
    const copy = this.attribute(frame, "f_locals", (proxy) => this.attribute(proxy, "copy", (it) => objects.call(it)));
    const result = read(copy);
    c.Py_DecRef(copy);
    return result;
  }

  private variablesIn(dict: Pointer, isWanted: (value: Pointer) => boolean): [string, Pointer][] {
    const { objects, shapes } = this.python;
    const pairs = pairsIn(shapes.contents(dict, "dict"));
    this.itemsRead += pairs.length;
    const named = pairs.flatMap(([key, value]): [string, Pointer][] =>
      isWanted(value) ? [[objects.name(key), value]] : [],
    );
    return named.filter(([name]) => !/^(\.|__.*__$)/.test(name));
  }

  private isCode(value: Pointer): boolean {
    const { objects, shapes } = this.python;
    if (objects.flagsOf(value) & TYPE_FLAG.type) return true;
    return shapes.of(value) === "other" && CODE_LIKE.test(objects.typeName(value));
  }
}
