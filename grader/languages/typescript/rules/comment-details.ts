import { Node } from "ts-morph";
import { shortName } from "../../../core/model/analysis.ts";
import { commentGaps, type Described } from "../../../core/style/comment-gaps.ts";
import type { AnalysedFile } from "../analysed-file.ts";
import { nameNodeOf, parametersOf, type FunctionNode } from "../syntax/nodes.ts";
import { commentOf, needingComments } from "./function-comments.ts";
import { finding, type FindingAt } from "./rule.ts";

export function commentDetails(analysed: AnalysedFile): FindingAt[] {
  return needingComments(analysed).flatMap((declaration) => {
    const { name, fn, holder } = declaration;
    if (!fn) return [];
    const parameters = parametersOf(fn)
      .map(nameNodeOf)
      .filter(Node.isIdentifier)
      .map((each) => each.getText());
    const returns = resultToTell(fn, analysed.brief.sayReturnsNothing);
    const message = commentGaps(commentOf(analysed, declaration), { name: shortName(name), parameters, returns });
    return message ? [finding(holder, message)] : [];
  });
}

function resultToTell(fn: FunctionNode, sayReturnsNothing = false): Described["returns"] {
  const type = fn.getReturnTypeNode();
  if (!type) return undefined;
  if (!/^(void|Promise<void>)$/.test(type.getText())) return "something";
  return sayReturnsNothing ? "nothing" : undefined;
}
