import { Node, SyntaxKind } from "ts-morph";
import { shortName } from "../../../core/model/analysis.ts";
import { list } from "../../../core/text/words.ts";
import type { AnalysedFile } from "../analysed-file.ts";
import { wordsOf } from "../syntax/comments.ts";
import { nameNodeOf, parametersOf, type FunctionNode } from "../syntax/nodes.ts";
import { commentOf, needingComments } from "./function-comments.ts";
import { finding, type FindingAt } from "./rule.ts";

const ENGLISH = /\b(the|of|if|and|to|with|every|all|two|returns?)\b/i;
const RESULT =
  /\b(return|result|output|give|yield|true|false|whether|check|tell|decide|determine|count|number of|how many|find|get|list|create|make|build|generate|compute|calculate|pick|choose)/i;
const NO_RESULT = /\b(return|nothing|none|void|undefined|no (value|result|output))/i;

/** Parameters whose names match the first are covered by a comment that matches the second. */
const OTHER_WORDS: [RegExp, RegExp][] = [
  [/^(row|col|column)$/, /\b(position|location|coordinate|given|specified|square|cell|tile|spot)/i],
  [/^(board|grid|view)$/, /\b(board|grid|game|square|cell|tile|spot)/i],
  [/^(rows|cols|columns|width|height)$/, /\b(size|dimension)/i],
];

export function commentDetails(analysed: AnalysedFile): FindingAt[] {
  return needingComments(analysed).flatMap((declaration) => {
    const comment = commentOf(analysed, declaration);
    if (!declaration.fn || !ENGLISH.test(comment)) return [];
    const names = parametersOf(declaration.fn)
      .map(nameNodeOf)
      .filter(Node.isIdentifier)
      .map((name) => name.getText());
    const absent = names.filter((name) => !mentions(comment, name));
    const gaps = [...absent, ...resultGap(declaration.fn, comment, analysed.brief.sayReturnsNothing)];
    if (gaps.length === 0) return [];
    const message = `The comment for ${shortName(declaration.name)} does not seem to mention ${list(gaps)}.`;
    return [finding(declaration.holder, message)];
  });
}

function mentions(comment: string, name: string): boolean {
  const parts = wordsOf(name.replace(/(?<=\p{Ll})(?=\p{Lu})|\d/gu, " ")).filter((part) => part.length > 2);
  const words = wordsOf(comment);
  const isNamed = (part: string): boolean =>
    words.some((word) => word.includes(part.replace(/s$/, "").slice(0, 4))) ||
    OTHER_WORDS.some(([names, others]) => names.test(part) && others.test(comment));
  // A name as short as r1 could be described in any words.
  return parts.length === 0 || parts.some(isNamed);
}

function resultGap(fn: FunctionNode, comment: string, sayReturnsNothing = false): string[] {
  const type = fn.getReturnTypeNode();
  if (!type) return [];
  if (type.getKind() !== SyntaxKind.VoidKeyword) return RESULT.test(comment) ? [] : ["what it returns"];
  return sayReturnsNothing && !NO_RESULT.test(comment) ? ["that it returns nothing"] : [];
}
