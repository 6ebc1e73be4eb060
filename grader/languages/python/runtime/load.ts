import { type Crash, describeCrash } from "../../../core/model/execution.ts";
import { isSuspect, type LeftOut } from "../../../core/model/left-out.ts";
import type { Piece, Program } from "../../../core/model/program.ts";
import { type Compiled, type Compiler, newCode } from "./compile.ts";
import type { Layout } from "./layout.ts";
import type { Pointer } from "./memory.ts";
import { check, type Sandbox } from "./sandbox.ts";

export type CompiledPiece = Piece & Compiled;

/** A piece that CPython refuses goes to `refused`. */
export function compileProgram(
  compiler: Compiler,
  program: Program,
  refused: (leftOut: LeftOut) => void,
): CompiledPiece[] {
  return program.flatMap((piece) => {
    // Frames are placed by a digest of the code, and two files may have the same.
    const compiled = compiler.compile(
      "piece",
      piece.file ? `${piece.code}\n# ${JSON.stringify(piece.file)}` : piece.code,
    );
    if (!("error" in compiled)) return [{ ...piece, ...compiled }];
    refused({ piece, cause: { kind: "refused", error: compiled.error } });
    return [];
  });
}

export function compileTrusted(compiler: Compiler, program: Program): CompiledPiece[] {
  return compileProgram(compiler, program, ({ cause }) => {
    throw new Error(`The assignment's own code cannot be run (${"error" in cause && cause.error})`);
  });
}

export function failedToLoad(crash: Crash): Error {
  return new Error(`The assignment's own code ${describeCrash(crash, "raised")} as it loaded`);
}

/** Runs the pieces in order, with `names` as their globals. Together they have the steps of one call. */
export function runPieces(
  sandbox: Sandbox,
  pieces: CompiledPiece[],
  names: Pointer,
  { before }: { before?(piece: CompiledPiece): void } = {},
): void {
  const { c } = sandbox.python;
  let spent = 0;
  for (const piece of pieces) {
    before?.(piece);
    const code = newCode(sandbox, piece);
    ({ spent } = sandbox.charged(() => check(c.PyEval_EvalCode(code, names, names)), spent));
  }
}

/** The pieces that run when functions are checked. */
export const forFunctions = <T extends Piece>(pieces: T[]): T[] => pieces.filter(({ programOnly }) => !programOnly);

/**
 * The orders in which to import a program's files, the likeliest first. It matters only where they import each other in
 * a circle, which a student may have run from any of them. A star takes only what its module has bound so far, and
 * does not fail for the rest.
 */
export function ordersOf(layout: Layout, pieces: Program): string[][] {
  const isStarred = (file: string): boolean =>
    pieces.some(({ code }) =>
      layout.namesOf(file).some((name) => code.replace(/\s+/g, " ") === `from ${name} import *`),
    );
  const firsts = layout.own.length > 1 ? layout.own.toSorted((a, b) => +isStarred(a) - +isStarred(b)) : layout.own;
  return firsts.map((first) => [...new Set([first, ...layout.own])]);
}

/** What is left of a program once this piece has failed, as the latest of those in `leftOut`, to which it adds. */
export function without(
  pieces: CompiledPiece[],
  failed: LeftOut,
  leftOut: LeftOut[],
  failures: number,
): CompiledPiece[] {
  leftOut.push(failed);
  return pieces.filter((piece) => {
    if (piece === failed.piece) return false;
    // An import with a star binds no name that is known, and yet declares much.
    const suspect = isSuspect(piece, piece.code.startsWith("def "), failures) && !/^(from|import) /.test(piece.code);
    if (suspect) leftOut.push({ piece, cause: { kind: "too-many-failures" } });
    return !suspect;
  });
}
