import { Node, ts } from "ts-morph";
import { type Mutant, IN_NO_DECLARATION } from "../../../core/model/analysis.ts";
import { classOf, declarationsOf, isDeclaration } from "../syntax/declarations.ts";
import { applyEdits, inPlace } from "../../../core/text/edits.ts";
import { requestOf } from "../syntax/imports.ts";
import { lineOf, parse } from "../syntax/parse.ts";
import { quote } from "../syntax/wording.ts";
import { mutationsAt, type Mutation } from "./operators.ts";

/** The small wrong versions of a file, all different: those of its declarations, and then of its other statements. */
export function mutants(source: string, isWanted: (name: string) => boolean = () => true): Mutant[] {
  const file = parse(source);
  const original = file.getFullText();
  const seen = new Set([original]);
  const made: Mutant[] = [];
  const loose = file.getStatements().filter((each) => !isDeclaration(each) && !Node.isVariableStatement(each));
  const places = [
    ...declarationsOf(file).filter((found) => !classOf(found)),
    ...loose.map((node) => ({ name: IN_NO_DECLARATION, node })),
  ];
  for (const declaration of places.filter(({ name }) => isWanted(name))) {
    for (const { node, text, change } of mutationsIn(declaration.node)) {
      // The space keeps `a-0` from becoming `a--1`.
      const spaced = text.startsWith("-") && original[node.getStart() - 1] === "-" ? ` ${text}` : text;
      const mutated = applyEdits(original, [inPlace(original, node.getStart(), node.getEnd(), spaced)]);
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

function mutationsIn(node: Node): Mutation[] {
  if (ts.isPartOfTypeNode(node.compilerNode) || requestOf(node) !== undefined) return [];
  return [...mutationsAt(node), ...node.forEachChildAsArray().flatMap(mutationsIn)];
}
