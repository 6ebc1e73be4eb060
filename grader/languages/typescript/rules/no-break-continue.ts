import { Node, type BreakStatement } from "ts-morph";
import { MESSAGES } from "../../../core/style/messages.ts";
import type { AnalysedFile } from "../analysed-file.ts";
import { findAll } from "../syntax/nodes.ts";
import { finding, type FindingAt } from "./rule.ts";

export function noBreakContinue({ file }: AnalysedFile): FindingAt[] {
  const breaks = findAll(file, Node.isBreakStatement).filter(leavesLoop);
  return [
    ...breaks.map((jump) => finding(jump, MESSAGES.break)),
    ...findAll(file, Node.isContinueStatement).map((jump) => finding(jump, MESSAGES.continue)),
  ];
}

function leavesLoop(jump: BreakStatement): boolean {
  const label = jump.getLabel();
  const isTarget = (node: Node): boolean =>
    label
      ? Node.isLabeledStatement(node) && node.getLabel().getText() === label.getText()
      : Node.isSwitchStatement(node);
  return Node.isIterationStatement(jump.getFirstAncestor((node) => Node.isIterationStatement(node) || isTarget(node)));
}
