import type { Mutant } from "../../../core/model/analysis.ts";
import { ts } from "../syntax/compiler.ts";
import { classOf, declarationsOf } from "../syntax/declarations.ts";
import { applyEdits, inPlace } from "../syntax/edits.ts";
import { mutationsAt, type Mutation } from "./operators.ts";
import { lineOf, normalise, parse } from "../syntax/parse.ts";
import { quote } from "../syntax/wording.ts";

/** The small wrong versions of a file, all different, in the order of its declarations. */
export function mutants(source: string): Mutant[] {
  const file = parse(normalise(source));
  const seen = new Set([file.text]);
  const made: Mutant[] = [];
  for (const declaration of declarationsOf(file).filter((found) => !classOf(found))) {
    for (const { node, text, change } of mutationsIn(declaration.node)) {
      // The space keeps `a-0` from becoming `a--1`.
      const spaced = text.startsWith("-") && file.text[node.getStart() - 1] === "-" ? ` ${text}` : text;
      const mutated = applyEdits(file.text, [inPlace(file.text, node.getStart(), node.end, spaced)]);
      if (seen.has(mutated)) continue;
      seen.add(mutated);
      made.push({
        source: mutated,
        line: lineOf(node),
        within: declaration.name,
        change: change ?? `${quote(node)} became ${quote(text)}`,
      });
    }
  }
  return made;
}

function mutationsIn(node: ts.Node): Mutation[] {
  if (ts.isPartOfTypeNode(node)) return [];
  const mutations = mutationsAt(node);
  ts.forEachChild(node, (child) => void mutations.push(...mutationsIn(child)));
  return mutations;
}
