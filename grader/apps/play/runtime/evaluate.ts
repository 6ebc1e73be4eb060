import type { Piece } from "../../../core/model/program.ts";
import type { Host } from "./answer-calls.ts";
import { LOOP_HOOK, type StudentCode, TRACE } from "./protocol.ts";
import { errorText, leftOut } from "./sentences.ts";

export interface Evaluated {
  /** The top-level values, by the names that a game may import. */
  values: Record<string, unknown>;
  /** The student's own line on which an error was thrown. */
  lineOf(error: unknown): number | undefined;
}

/** What stack traces and the browser's debugger call the student's compiled code. */
const SCRIPT_NAME = "your-code.js";
const STACK_FRAME = /your-code\.js:(\d+)/;

type SetLine = (line: number) => void;
type Script = (console: Console, onLoading: SetLine, onLoop: SetLine) => Evaluated["values"];

/** Runs the file's top level. A statement that fails is reported, and the file is run again without it. */
export function evaluate(code: StudentCode, { trace, skip, printing, send }: Host): Evaluated {
  let pieces = code.pieces.filter((piece) => !skip.includes(piece.from));
  for (;;) {
    try {
      const values = scriptOf(pieces, code.exports)(
        printing.console,
        (line) => (trace[TRACE.loading] = line),
        (line) => (trace[TRACE.loop] = line),
      );
      return { values, lineOf: (error) => lineOf(error, pieces) };
    } catch (error) {
      const line = trace[TRACE.loading] || firstRefused(pieces)?.from;
      if (!line) throw error;
      send({ kind: "problem", text: leftOut(code.file, line, `threw an error. ${errorText(error)}`) });
      pieces = pieces.filter((piece) => piece.from !== line);
    } finally {
      trace.fill(0);
    }
  }
}

function scriptOf(pieces: Piece[], exports: string[]): Script {
  const declared = new Set(pieces.flatMap((piece) => piece.names));
  const body = pieces.map((piece) => `;$dozenLoading(${piece.from});${piece.code}\n`).join("");
  const values = exports.filter((name) => declared.has(name)).join();
  // The inner function lets the student declare a `console` of their own. The first piece starts on line 1.
  const source = `(console, $dozenLoading, ${LOOP_HOOK}) => (() => {"use strict";${body};return {${values}}})()`;
  return (0, eval)(`${source}\n//# sourceURL=${SCRIPT_NAME}`);
}

/** TypeScript accepts some code that a JavaScript engine refuses, such as a bad regular expression. */
function firstRefused(pieces: Piece[]): Piece | undefined {
  return pieces.find((_, index) => {
    try {
      scriptOf(pieces.slice(0, index + 1), []);
      return false;
    } catch {
      return true;
    }
  });
}

function lineOf(error: unknown, pieces: Piece[]): number | undefined {
  const frame = error instanceof Error ? STACK_FRAME.exec(error.stack ?? "") : null;
  const lines = pieces.flatMap((piece) => piece.code.split("\n").map((_, index) => piece.lines[index]));
  return frame ? lines[Number(frame[1]) - 1] : undefined;
}
