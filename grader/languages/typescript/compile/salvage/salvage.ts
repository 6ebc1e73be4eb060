import type { SourceFile } from "ts-morph";
import type { Program } from "../../../../core/model/program.ts";
import type { Broken } from "../../../../core/model/result.ts";
import { normalise } from "../../../../core/text/normalise.ts";
import { classOf, isDefaultExport, isExported, type Declaration } from "../../syntax/declarations.ts";
import { applyEdits, inPlace } from "../../../../core/text/edits.ts";
import { addTree, newProject } from "../../syntax/parse.ts";
import { isScript } from "../../syntax/scripts.ts";
import { emit, type Emitted, renamedExports } from "../emit.ts";
import { programOnlyStatements } from "../program-only.ts";
import type { BrokenSpan } from "./broken-span.ts";
import { duplicates } from "./duplicates.ts";
import { TOP } from "./levels.ts";
import { parseSpan, type ParseError } from "./parse-span.ts";
import { earlyErrors, unsupported, type Allowed } from "./refusals.ts";
import { unparsableSpans } from "./unparsable.ts";

/** One syntax error can hide another. A file that still does not parse after this many rounds is given up. */
const MAX_ROUNDS = 40;

/** A class gives up one member each time that it is compiled. After this many characters in all, it goes whole. */
const PATIENCE = 400_000;

/** All of a file that compiles. */
export interface Salvaged {
  /** The file with its broken spans taken out. Every line keeps its number. */
  file: SourceFile;
  program: Program;
  broken: Broken[];
}

/** Takes out what does not compile until the rest does. `starter` tells the stub from a second function of its name. */
export function salvage(
  source: string,
  starter: Declaration[],
  allowed: Allowed = { awaits: true },
  emitted?: Emitted,
): Salvaged {
  let text = normalise(source);
  let broken: Broken[] = [];
  for (let round = 0; ; round++) {
    const { file: tree, error } = parseSpan(text, TOP, { start: 0, end: text.length });
    const file = error ? undefined : addTree(newProject(), tree!);
    let spans = error ? unparsed(text, error, round) : [...unsupported(file!, allowed), ...duplicates(file!, starter)];
    if (file && spans.length === 0) {
      const pieces = emit(file, emitted);
      spans = earlyErrors(pieces, round < MAX_ROUNDS && round * text.length < PATIENCE, allowed);
      if (spans.length === 0) {
        const offered = starter.filter(isOffered).map(({ name }) => name);
        for (const statement of programOnlyStatements(file, pieces, offered)) pieces.get(statement)!.programOnly = true;
        // An import that gives no name and leads nowhere is as harmless as an unused one.
        const kept = [...pieces.values()].filter(({ links }) => !(links?.runs && allowed.whyNot?.(links.runs)));
        const program = [...kept, ...renamedExports(file, kept)];
        return { file, program, broken: broken.sort((a, b) => a.from - b.from) };
      }
    }
    spans = outermost(spans);
    broken = [...broken, ...withLines(text, spans)];
    text = applyEdits(
      text,
      spans.map(({ start, end, filler }) => inPlace(text, start, end, filler)),
    );
  }
}

function isOffered(given: Declaration): boolean {
  const isOpen = isScript(given.holder.getSourceFile()) && Boolean(given.fn ?? classOf(given));
  return isOpen || isExported(given) || isDefaultExport(given);
}

/** Never empty, so that each round takes something out. */
function unparsed(text: string, first: ParseError, round: number): BrokenSpan[] {
  const spans = round < MAX_ROUNDS ? unparsableSpans(text) : [];
  return spans.length > 0 ? spans : [{ start: 0, end: text.length, names: [], ...first }];
}

function outermost(spans: BrokenSpan[]): BrokenSpan[] {
  const kept: BrokenSpan[] = [];
  for (const span of spans.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    if (span.start >= (kept.at(-1)?.end ?? 0)) kept.push(span);
  }
  return kept;
}

/** The spans are in the order of the text, so its lines are counted once. */
function withLines(text: string, spans: BrokenSpan[]): Broken[] {
  let counted = 0;
  let line = 1;
  const lineAt = (position: number): number => {
    for (; counted < position; counted++) if (text[counted] === "\n") line++;
    return line;
  };
  return spans.map(({ start, end, position, names, message }) => {
    return { from: lineAt(start), line: lineAt(Math.min(position, end)), to: lineAt(end), names, message };
  });
}
