import { ts } from "ts-morph";
import type { Piece } from "../../../core/model/program.ts";
import { applyEdits, type Edit, insertion } from "../../../core/text/edits.ts";
import { LOOP_HOOK } from "./loop-hook.ts";

/** A loop reports its line once in this many turns. It is a power of two, so that the test is one `&`. */
const TURNS = 1024;

/**
 * Makes each loop that goes round many times report its line, so that the one that never ends can be named.
 * Each run of a loop counts for itself: short loops inside an endless one stay silent. No line is added.
 */
export function traceLoops(piece: Piece): Piece {
  const file = ts.createSourceFile("piece.js", piece.code, ts.ScriptTarget.Latest, true);
  const edits: Edit[] = [];
  const insert = (position: number, text: string): void => void edits.push(insertion(position, text));

  const visit = (node: ts.Node): void => {
    const { parent } = node;
    // The counter goes outside any labels, because `continue label` needs its label directly on the loop.
    const needsCounter = ts.isIterationStatement(node, true) && !ts.isLabeledStatement(parent);
    const isBody = ts.isIterationStatement(parent, false) && parent.statement === node;
    if (isBody) {
      const line = piece.lines[file.getLineAndCharacterOfPosition(parent.getStart()).line];
      insert(node.getStart(), `{if ((++$dozenTurns & ${TURNS - 1}) === 0) ${LOOP_HOOK}(${line});`);
    }
    if (needsCounter) insert(node.getStart(), "{let $dozenTurns = 0;");
    node.forEachChild(visit);
    if (needsCounter) insert(node.end, "}");
    if (isBody) insert(node.end, "}");
  };
  file.forEachChild(visit);
  return { ...piece, code: applyEdits(piece.code, edits) };
}
