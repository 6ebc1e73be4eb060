import { Node, type BreakStatement } from "ts-morph";
import type { AnalysedFile } from "../analysed-file.ts";
import { findAll } from "../syntax/nodes.ts";
import { finding, type FindingAt } from "./rule.ts";

const BREAK = "This assignment allows no `break` in a loop. Put the reason to stop in the loop's condition, or return.";
const CONTINUE = "This assignment allows no `continue`. Put the rest of the loop's body inside an `if`.";

export function noBreakContinue({ file }: AnalysedFile): FindingAt[] {
  const breaks = findAll(file, Node.isBreakStatement).filter(leavesLoop);
  const continues = findAll(file, Node.isContinueStatement);
  return [...breaks.map((jump) => finding(jump, BREAK)), ...continues.map((jump) => finding(jump, CONTINUE))];
}

function leavesLoop(jump: BreakStatement): boolean {
  const label = jump.getLabel();
  const isTarget = (node: Node): boolean =>
    label
      ? Node.isLabeledStatement(node) && node.getLabel().getText() === label.getText()
      : Node.isSwitchStatement(node);
  return Node.isIterationStatement(jump.getFirstAncestor((node) => Node.isIterationStatement(node) || isTarget(node)));
}
