import type { Program } from "../../../core/model/program.ts";
import type { Broken } from "../../../core/model/result.ts";
import { declaredBy } from "../syntax/declarations.ts";
import { noteOf } from "../syntax/nodes.ts";
import type { Parser } from "../syntax/parser.ts";
import { onlyInProgram, pieceOf } from "./emit.ts";
import { statementsToLoad } from "./main-program.ts";
import { salvage } from "./salvage/salvage.ts";

/** For fixtures, whose every name may be wanted. Kits hold these programs, so docstrings go the way of comments. */
export function compile(parser: Parser, source: string): { program: Program; broken: Broken[] } {
  const file = salvage(parser, source);
  const names = file.statements.flatMap(declaredBy).map(({ name }) => name);
  const loaded = new Set(statementsToLoad(file, names, () => true));
  const program = file.statements.flatMap((statement) => {
    if (noteOf(statement) !== undefined) return [];
    const piece = pieceOf(file, statement, false);
    return loaded.has(statement) ? piece : onlyInProgram(piece);
  });
  return { program, broken: file.broken };
}
