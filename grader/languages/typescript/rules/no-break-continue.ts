import { ts } from "../syntax/compiler.ts";
import { findAll } from "../syntax/nodes.ts";
import type { Submission } from "../analysed-file.ts";
import { breach, type Breach } from "./rule.ts";

const BREAK = "This assignment allows no `break` in a loop. Put the reason to stop in the loop's condition, or return.";
const CONTINUE = "This assignment allows no `continue`. Put the rest of the loop's body inside an `if`.";

export function noBreakContinue({ file }: Submission): Breach[] {
  return [
    ...findAll(file, ts.isBreakStatement)
      .filter(leavesLoop)
      .map((jump) => breach(jump, BREAK)),
    ...findAll(file, ts.isContinueStatement).map((jump) => breach(jump, CONTINUE)),
  ];
}

function leavesLoop({ label, parent }: ts.BreakStatement): boolean {
  const isLoop = (node: ts.Node): boolean => ts.isIterationStatement(node, false);
  const isTarget = (node: ts.Node): boolean =>
    label ? ts.isLabeledStatement(node) && node.label.text === label.text : ts.isSwitchStatement(node);
  const nearest = ts.findAncestor(parent, (node) => isLoop(node) || isTarget(node));
  return nearest !== undefined && isLoop(nearest);
}
