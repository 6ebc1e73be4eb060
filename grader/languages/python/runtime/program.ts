// Runs code as `python main.py` would: to its end or its exit, and then through all that CPython does as it stops.
import { HOME } from "../../../core/model/disk.ts";
import type { Program } from "../../../core/model/program.ts";
import type { Crash } from "../../../core/model/execution.ts";
import { placeOf } from "../../../core/model/stack.ts";
import type { Compiler } from "./compile.ts";
import type { Locate } from "./crashes.ts";
import type { Layout } from "./layout.ts";
import type { CompiledPiece } from "./load.ts";
import type { Pointer } from "./memory.ts";
import { type Run, type Sandbox, TURNS_FOR_A_STEP } from "./sandbox.ts";

const POSTPONES_ANNOTATIONS = /^from\s+__future__\s+import\b[^]*\bannotations\b/;
/** A `global` outside any function is refused if its name was used above it. */
const MAY_CLASH = /^(?!def |class |async |@)[^]*\bglobal /;

/**
 * Compiles each piece as a part of its whole file, with that file's name and lines, since a program can print those.
 * Gives a crash if CPython refuses one.
 */
export function compileInPlace(compiler: Compiler, layout: Layout, program: Program): CompiledPiece[] | Crash {
  const postponing = new Set(program.filter(({ code }) => POSTPONES_ANNOTATIONS.test(code)).map(({ file }) => file));
  const pieces: CompiledPiece[] = [];
  for (const piece of program) {
    const { file, code, from } = piece;
    const compile = (some: Program): ReturnType<Compiler["compile"]> =>
      compiler.compile(
        "placed",
        JSON.stringify([`${HOME}/${layout.fileOf(piece)}`, atTheirLines(some), postponing.has(file)]),
      );
    // Only a string that opens the file is its docstring.
    const isLaterString = pieces.length > 0 && pieces.at(-1)!.file === file && /^[ru(]?["']/i.test(code);
    const withEarlier = MAY_CLASH.test(code) && compile([...pieces.filter((each) => each.file === file), piece]);
    const compiled =
      withEarlier && "error" in withEarlier
        ? withEarlier
        : compile([isLaterString ? { ...piece, code: `pass; ${code}` } : piece]);
    if ("error" in compiled) return { kind: "threw", error: compiled.error, ...placeOf({ file, line: from }) };
    pieces.push({ ...piece, ...compiled });
  }
  return pieces;
}

function atTheirLines(pieces: Program): string {
  const texts: string[] = [];
  for (const { code, lines } of pieces) {
    for (const [at, text] of code.split("\n").entries()) {
      const index = lines[at] - 1;
      texts[index] = texts[index] ? `${texts[index]}; ${text}` : text;
    }
  }
  return texts.join("\n");
}

/** For what `compileInPlace` made. */
export function locateInPlace({ own, main }: Layout): Locate {
  return (filename, line) => {
    const file = own.find((each) => filename === `${HOME}/${each}`);
    return file === undefined || line < 1 ? undefined : { ...(file !== main && { file }), line };
  };
}

/** `main` runs the pieces. It must keep no reference to their globals, or the objects in those would never be dropped. */
export function runAsProgram(sandbox: Sandbox, { execution, computer }: Run, main: () => void): void {
  const { c, objects, memory, addresses } = sandbox.python;
  let [raised, leaving] = [0, 0];
  let status = 0;
  const takesExit = (error: Pointer): boolean => {
    raised = error;
    if (c.PyType_IsSubtype(objects.typeOf(error), memory.field(addresses.PyExc_SystemExit, 0))) leaving = error;
    return leaving !== 0;
  };
  const usable = sandbox.attempt(() => {
    sandbox.own("program.start");
    sandbox.seed();
    main();
  }, takesExit);

  const { crash } = execution;
  const end = (): void => {
    if (leaving) status = Number(objects.integer(sandbox.own("program.status_of", leaving)));
    else c.Py_DecRef(raised); // Its traceback holds the program's objects.
    sandbox.own("program.shut_down", `${HOME}/`);
    sandbox.flushFiles();
  };
  if (usable) sandbox.attempt(() => sandbox.charged(end, execution.steps * TURNS_FOR_A_STEP));
  // `os._exit` stops CPython at once, which is no crash.
  if (computer.exitStatus !== undefined) delete execution.crash;
  if (crash && usable) execution.crash = crash;
  // A status has one byte, so that -1 is 255.
  if (!execution.crash) execution.exit = (computer.exitStatus ?? status) & 255;
}
