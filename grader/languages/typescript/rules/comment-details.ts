import { list } from "../../../core/model/words.ts";
import { wordsOf } from "../syntax/comments.ts";
import { ts } from "../syntax/compiler.ts";
import { shortName } from "../syntax/declarations.ts";
import { parametersOf, type FunctionNode } from "../syntax/nodes.ts";
import type { Submission } from "../analysed-file.ts";
import { commentOf, needingComments } from "./function-comments.ts";
import { breach, type Breach } from "./rule.ts";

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

export function commentDetails(submission: Submission): Breach[] {
  return needingComments(submission).flatMap((declaration) => {
    const comment = commentOf(submission, declaration);
    if (!declaration.fn || !ENGLISH.test(comment)) return [];
    const names = parametersOf(declaration.fn).flatMap(({ name }) => (ts.isIdentifier(name) ? [name.text] : []));
    const absent = names.filter((name) => !mentions(comment, name));
    const gaps = [...absent, ...resultGap(declaration.fn, comment, submission.brief.sayReturnsNothing)];
    if (gaps.length === 0) return [];
    return [
      breach(
        declaration.holder,
        `The comment for ${shortName(declaration.name)} does not seem to mention ${list(gaps)}.`,
      ),
    ];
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

function resultGap({ type }: FunctionNode, comment: string, sayReturnsNothing = false): string[] {
  if (!type) return [];
  if (type.kind !== ts.SyntaxKind.VoidKeyword) return RESULT.test(comment) ? [] : ["what it returns"];
  return sayReturnsNothing && !NO_RESULT.test(comment) ? ["that it returns nothing"] : [];
}
