import { cached } from "../../../core/model/cached.ts";
import type { RuleId } from "../../../core/model/rules.ts";
import { isGiven, type AnalysedFile } from "../analysed-file.ts";
import { isStatement, isUnderMainGuard } from "../syntax/declarations.ts";
import { ancestorsOf, is, nodesIn, type Node } from "../syntax/nodes.ts";
import { shapeOf } from "../syntax/shape.ts";
import { looseStatements } from "./code-in-functions.ts";

const shapesWithin = cached((holder: Node) => new Set(nodesIn(holder).filter(standsAlone).map(shapeOf)));

/** A statement that holds no others or is a function itself, or what an `if` or a loop looks at on its first line. */
function standsAlone(node: Node): boolean {
  if (is(node.parent, "If", "While", "For") && ["test", "iter"].includes(node.field)) return true;
  return isStatement(node) && (is(node, "FunctionDef") || !node.children.some(isStatement));
}

/** Tells the code in which a rule stays silent, because it is not the student's or its mistake is charged elsewhere. */
export function exemptions(analysed: AnalysedFile): (rule: RuleId, node: Node) => boolean {
  const { brief, starter, starters, declarations, replaced } = analysed;
  const names = new Map(declarations.map(({ holder, name }) => [holder, name]));
  const unused = new Set(replaced.map(({ holder }) => holder));
  const loose = new Set(brief.rules.includes("code-in-functions") ? looseStatements(analysed) : []);

  return (rule, node) => {
    if (rule === "provided-code") return false;
    const around = [node, ...ancestorsOf(node)];
    const top = around.at(-2)!;
    if (isGiven(starters, top) || around.some((each) => unused.has(each))) return true;
    if (rule !== "code-in-functions" && loose.has(top)) return true;
    // The checks never run it, and a main program has habits of its own.
    if (rule !== "no-globals" && isUnderMainGuard(node)) return true;

    const name = names.get(around.find((each) => names.has(each))!);
    if (name === undefined) return false;
    // Whatever was done to provided code is one mistake.
    if (brief.rules.includes("provided-code") && starter.provided.has(name)) return true;
    if (analysed.isStub(name)) return true;
    const line = around.find((each) => isStatement(each) || standsAlone(each))!;
    const versions = starters.flatMap((each) => each.declarations.get(name) ?? []);
    return standsAlone(line) && versions.some(({ holder }) => shapesWithin(holder).has(shapeOf(line)));
  };
}
