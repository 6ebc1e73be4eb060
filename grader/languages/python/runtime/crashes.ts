import type { Crash } from "../../../core/model/execution.ts";
import type { Place } from "../../../core/model/place.ts";
import { ENDLESS_DEPTH, type Frame, placeOf, threwAt, tooDeep } from "../../../core/model/stack.ts";
import type { CPython, Stop } from "./cpython.ts";
import type { Pointer } from "./memory.ts";
import { CODE, CURRENT_FRAME, FRAME, FRAME_SPARE_BYTE, TRACEBACK, TYPE } from "./pinned-build.ts";

const MOST_ERROR_TEXT = 2000;
/** Only the innermost frames are read. */
const MOST_FRAMES = 2 * ENDLESS_DEPTH;
const LONGEST_TRACEBACK = 5_000_000;
/** A trace keeps this many frames at each end. */
const ENDS_OF_A_TRACE = 10;
const MARK = 2;

interface InCode {
  code: Pointer;
  line: number;
}

/** What an error that Python raised comes to, with no place yet. */
export function crashOf({ c, objects, shapes, memory, addresses }: CPython, error: Pointer): Crash {
  const isA = (variable: Pointer): boolean =>
    c.PyType_IsSubtype(objects.typeOf(error), memory.field(variable, 0)) !== 0;
  if (isA(addresses.PyExc_RecursionError)) return { kind: "too-deep" };
  if (isA(addresses.PyExc_MemoryError)) return { kind: "out-of-memory" };
  const bases = shapes.classesOf(objects.typeOf(error));
  // Those that are written in C go on to BaseException, and then to object.
  while (bases.length < MOST_FRAMES && bases.at(-1) !== addresses.PyBaseObject_Type) {
    bases.push(memory.field(bases.at(-1)!, TYPE.base));
  }
  const classes = bases.slice(0, -1).map((type) => objects.nameOfType(type));
  return { kind: "threw", error: objects.describe(error).slice(0, MOST_ERROR_TEXT), classes };
}

export function stoppedBy({ why }: Stop): Crash {
  if (why === "exit") return { kind: "threw", error: "SystemExit" };
  return why === "fault" ? { kind: "threw", error: "SystemError: Python itself stopped" } : { kind: why };
}

export function isImportError({ c, objects, memory, addresses }: CPython, error: Pointer): boolean {
  return c.PyType_IsSubtype(objects.typeOf(error), memory.field(addresses.PyExc_ImportError, 0)) !== 0;
}

/** The place in the student's files of a line of a compiled piece, if that piece is theirs. */
export type Locate = (filename: string, line: number) => Place | undefined;

/** CPython may be halfway through anything, so what is read is checked. */
function running({ threadState, memory, objects, addresses }: CPython): { frame: Pointer; code: Pointer }[] {
  const frames = [];
  let frame = memory.field(threadState, CURRENT_FRAME);
  for (let depth = 0; frame && depth < MOST_FRAMES; depth++, frame = memory.field(frame, FRAME.previous)) {
    const code = memory.field(frame, FRAME.code) & ~FRAME.codeTagBits;
    if (objects.typeOf(code) === addresses.PyCode_Type) frames.push({ frame, code });
  }
  return frames;
}

/** The file name of each running frame, the innermost first. */
export function runningFiles(python: CPython): string[] {
  return running(python).map(({ code }) => python.objects.name(python.memory.field(code, CODE.filename)));
}

/** Marks the calls that are running. Those that still have the mark a while later hold the loop that never ends. */
export function markFrames(python: CPython): void {
  for (const { frame } of running(python)) python.memory.writable(frame + FRAME_SPARE_BYTE, 1).fill(MARK);
}

/** The student's frames that are running, or only those of them that have been since `markFrames`. */
export function runningFrames(python: CPython, locate: Locate, onlyMarked: boolean = false): Frame[] {
  const frames = running(python);
  const newer = frames.findLastIndex(
    ({ frame }) => onlyMarked && python.memory.bytes[frame + FRAME_SPARE_BYTE] !== MARK,
  );
  const places = frames
    .slice(newer + 1)
    .map(({ frame, code }) => ({ code, line: python.c.PyUnstable_InterpreterFrame_GetLine(frame) }));
  return framesAt(python, places, locate);
}

/** The student's frames that an error passed through. */
export function tracebackFrames(python: CPython, error: Pointer, locate: Locate): Frame[] {
  const { c, memory, objects } = python;
  const entries: Pointer[] = [];
  let entry = c.PyException_GetTraceback(error);
  c.Py_DecRef(entry); // The error keeps it.
  for (
    ;
    entry && entry !== objects.none && entries.length < LONGEST_TRACEBACK;
    entry = memory.field(entry, TRACEBACK.next)
  ) {
    entries.push(entry);
  }
  const places = entries.slice(-MOST_FRAMES).map((entry) => {
    const code = c.PyFrame_GetCode(memory.field(entry, TRACEBACK.frame));
    return { code, line: c.PyCode_Addr2Line(code, memory.field(entry, TRACEBACK.instruction)) };
  });
  return framesAt(python, places.reverse(), locate);
}

function framesAt({ memory, objects }: CPython, places: InCode[], locate: Locate): Frame[] {
  const nameOf = (code: Pointer, field: number): string => objects.name(memory.field(code, field));
  return places.flatMap(({ code, line }) => {
    const place = locate(nameOf(code, CODE.filename), line);
    return place ? [{ name: nameOf(code, CODE.name), ...place }] : [];
  });
}

/** Gives a crash its place. */
export function placed(crash: Crash, stack: Frame[]): Crash {
  if (crash.kind === "too-deep" || (crash.kind === "out-of-memory" && stack.length >= ENDLESS_DEPTH))
    return tooDeep(stack);
  if (crash.kind !== "threw") return { ...crash, ...placeOf(stack[0]) };
  const trace = stack.map(({ name, ...place }) => ({ ...place, within: name })).reverse();
  trace.splice(ENDS_OF_A_TRACE, trace.length - 2 * ENDS_OF_A_TRACE);
  return { ...crash, ...threwAt(crash.error, stack), ...(trace.length > 0 && { trace }) };
}
