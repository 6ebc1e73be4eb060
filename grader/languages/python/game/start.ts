// Runs a student's files on CPython in a game's worker. No steps are counted: a worker that takes too long is replaced.
import type { LeftOut } from "../../../core/model/left-out.ts";
import type { Playable, PlayableOptions } from "../../../core/model/playable.ts";
import type { Piece, Program } from "../../../core/model/program.ts";
import type { StartForGame } from "../../../core/ports.ts";
import { type Assets, loadAssets } from "../runtime/cpython.ts";
import type { Locate } from "../runtime/crashes.ts";
import { Layout } from "../runtime/layout.ts";
import { AS_BUILT } from "../runtime/memory.ts";
import { Crossing } from "./crossing.ts";
import { CallFailed, Session } from "./session.ts";

export const startForGame: StartForGame = async (host) => {
  const assets = await loadAssets(host);
  return (program, options) => loadForGame(assets, program, options);
};

const filenameOf = (index: number): string => `<piece ${index}>`;

const isImport = ({ code }: Piece): boolean => /^(import|from) /.test(code);

/** Each file's pieces come just before the first statement that imports it, as Python would run them. */
function inOrderOfImport(program: Program, layout: Layout, files: string[]): Program {
  const begun = new Set<string>();
  const piecesOf = (file: string): Program => {
    if (begun.has(file)) return [];
    begun.add(file);
    return program
      .filter((piece) => layout.fileOf(piece) === file)
      .flatMap((piece) => {
        const words: string[] = (isImport(piece) && piece.code.match(/[\p{L}\d_]+/gu)) || [];
        const imported = files.filter((other) => words.includes(layout.moduleOf(other).split(".").at(-1)!));
        return [...imported.flatMap(piecesOf), piece];
      });
  };
  return files.flatMap(piecesOf);
}

function loadForGame(assets: Assets, own: Program, options: PlayableOptions): Playable {
  const { exports, console, onLoop, onPiece, onTick = () => {}, standIns = {}, beside } = options;
  const layout = new Layout(beside?.brief, standIns);
  const files = [...layout.own, ...layout.provided];
  const program = inOrderOfImport([...own, ...(beside?.modules ?? [])], layout, files);
  const byFilename = new Map(program.map((piece, index) => [filenameOf(index), piece]));
  const locate: Locate = (filename, line) => {
    const { file, lines } = byFilename.get(filename) ?? {};
    return lines && { ...(file && { file }), line: lines[line - 1] };
  };
  let unfinishedLine = "";
  let mostTurns = 0;
  const session: Session = new Session(assets, locate, {
    print(text) {
      const [rest, ...more] = text.split("\n");
      const printed = [unfinishedLine + rest, ...more];
      unfinishedLine = printed.pop()!;
      for (const line of printed) console.log(line);
    },
    tick: () => onTick(),
    ask(what, args) {
      if (what !== "loop") return;
      // Python is too slow for a fixed count to tell a long loop from an endless one, so the longest is named.
      const [line, turns] = args.map((arg) => Number(session.python.objects.integer(arg)));
      if (turns > mostTurns) onLoop(line);
      mostTurns = Math.max(mostTurns, turns);
    },
  });
  const call = (path: string, text: string): string | CallFailed => {
    mostTurns = 0;
    const outcome = session.call(path, text);
    if (unfinishedLine) console.log(unfinishedLine);
    unfinishedLine = "";
    return outcome;
  };

  const leftOut: LeftOut[] = [];
  const load = (): number[] => {
    const handles = call("load.begin", JSON.stringify([standIns, files.map((file) => layout.moduleOf(file))]));
    for (const [index, piece] of program.entries()) {
      if (piece.programOnly || leftOut.some((left) => left.piece === piece)) continue;
      onPiece(piece);
      const outcome = call(
        "load.run_piece",
        JSON.stringify([
          layout.moduleOf(layout.fileOf(piece)),
          filenameOf(index),
          piece.code,
          piece.lines,
          Boolean(piece.loops?.length),
        ]),
      );
      if (!(outcome instanceof CallFailed)) continue;
      leftOut.push({ piece, cause: outcome.crash });
      if (outcome.spoils) return (session.restore(AS_BUILT), load());
    }
    return JSON.parse(String(handles));
  };
  const modules = load();
  const loaded = session.python.memory.save();

  const crossing = new Crossing((request) => {
    const outcome = call("crossing.answer", request);
    if (!(outcome instanceof CallFailed)) return outcome;
    if (outcome.spoils) session.restore(loaded);
    throw outcome;
  });
  const values = exports.map((name) => {
    const declares = (file: string): boolean =>
      program.some((piece) => layout.fileOf(piece) === file && piece.names.includes(name) && !isImport(piece));
    return [name, crossing.attribute(modules[Math.max(0, files.findIndex(declares))], [name])];
  });
  return {
    values: Object.fromEntries(values.filter(([, value]) => value !== undefined)),
    leftOut,
    crashOf: (error) => (error instanceof CallFailed ? error.crash : { kind: "threw", error: String(error) }),
  };
}
