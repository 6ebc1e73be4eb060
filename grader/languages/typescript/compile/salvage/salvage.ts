import type { Program } from "../../../../core/model/program.ts";
import type { Broken } from "../../../../core/model/result.ts";
import type { ts } from "../../syntax/compiler.ts";
import type { Declaration } from "../../syntax/declarations.ts";
import { applyEdits, inPlace } from "../../syntax/edits.ts";
import { emit, renamedExports } from "../emit.ts";
import { normalise } from "../../syntax/parse.ts";
import { attempt, type SyntaxFault } from "./attempt.ts";
import { duplicates } from "./duplicates.ts";
import type { Fault } from "./fault.ts";
import { TOP } from "./levels.ts";
import { earlyErrors, unsupported } from "./refusals.ts";
import { syntaxFaults } from "./syntax-faults.ts";

/** One syntax error can hide another. A file that still does not parse after this many rounds is given up. */
const MAX_ROUNDS = 40;

/** A class gives up one member each time that it is compiled. After this many characters in all, it goes whole. */
const PATIENCE = 400_000;

/** All of a file that compiles. */
export interface Salvaged {
  /** The file with its broken spans taken out. Every line keeps its number. */
  file: ts.SourceFile;
  program: Program;
  broken: Broken[];
}

/** Takes out what does not compile until the rest does. `starter` tells the stub from a second function of its name. */
export function salvage(source: string, starter: Declaration[]): Salvaged {
  let text = normalise(source);
  let broken: Broken[] = [];
  for (let round = 0; ; round++) {
    const { file, fault } = attempt(text, TOP, { start: 0, end: text.length });
    let faults = fault ? unparsed(text, fault, round) : [...unsupported(file!), ...duplicates(file!, starter)];
    if (file && faults.length === 0) {
      const pieces = emit(file);
      faults = earlyErrors(pieces, round < MAX_ROUNDS && round * text.length < PATIENCE);
      if (faults.length === 0) {
        const program = [...pieces.values()];
        return {
          file,
          program: [...program, ...renamedExports(file, program)],
          broken: broken.sort((a, b) => a.from - b.from),
        };
      }
    }
    faults = outermost(faults);
    broken = [...broken, ...withLines(text, faults)];
    text = applyEdits(
      text,
      faults.map(({ start, end, filler }) => inPlace(text, start, end, filler)),
    );
  }
}

/** Never empty, so that each round takes something out. */
function unparsed(text: string, first: SyntaxFault, round: number): Fault[] {
  const faults = round < MAX_ROUNDS ? syntaxFaults(text) : [];
  return faults.length > 0 ? faults : [{ start: 0, end: text.length, names: [], ...first }];
}

function outermost(faults: Fault[]): Fault[] {
  const kept: Fault[] = [];
  for (const fault of faults.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    if (fault.start >= (kept.at(-1)?.end ?? 0)) kept.push(fault);
  }
  return kept;
}

/** The faults are in the order of the text, so its lines are counted once. */
function withLines(text: string, faults: Fault[]): Broken[] {
  let counted = 0;
  let line = 1;
  const lineAt = (position: number): number => {
    for (; counted < position; counted++) if (text[counted] === "\n") line++;
    return line;
  };
  return faults.map(({ start, end, position, names, message }) => {
    return { from: lineAt(start), line: lineAt(Math.min(position, end)), to: lineAt(end), names, message };
  });
}
