import { commentGaps, type Described } from "../../../core/style/comment-gaps.ts";
import type { AnalysedFile } from "../analysed-file.ts";
import { givenTo } from "../syntax/callables.ts";
import { ownName } from "../syntax/declarations.ts";
import { answersOf } from "../syntax/flow.ts";
import type { FunctionNode } from "../syntax/nodes.ts";
import { commentOf, needingComments } from "./function-comments.ts";
import type { FindingAt } from "./rule.ts";

export function commentDetails(analysed: AnalysedFile): FindingAt[] {
  return needingComments(analysed).flatMap((declaration) => {
    const name = ownName(declaration.name);
    const parameters = givenTo(declaration).map((parameter) => parameter.name);
    const returns = name === "__init__" ? undefined : resultToTell(declaration.fn!, analysed.brief.sayReturnsNothing);
    const message = commentGaps(commentOf(analysed, declaration), { name, parameters, returns });
    return message ? { node: declaration.holder, message } : [];
  });
}

function resultToTell(fn: FunctionNode, sayReturnsNothing = false): Described["returns"] {
  if (answersOf(fn).length > 0) return "something";
  return sayReturnsNothing ? "nothing" : undefined;
}
