import { type Mutant, IN_NO_DECLARATION } from "../../../core/model/analysis.ts";
import { applyEdits } from "../../../core/text/edits.ts";
import { quote } from "../../../core/text/words.ts";
import { declaredBy, isMainGuard } from "../syntax/declarations.ts";
import { is, noteOf, textOf, type Node } from "../syntax/nodes.ts";
import type { SourceFile } from "../syntax/source-file.ts";
import { mutationsAt } from "./operators.ts";

/** The small wrong versions of a file, all different: those of its declarations, and then of its other statements. */
export function mutants(file: SourceFile, isWanted: (name: string) => boolean = () => true): Mutant[] {
  const original = file.text;
  const seen = new Set([original]);
  const made: Mutant[] = [];
  const loose = file.statements
    .flatMap((node) => (is(node, "If") && isMainGuard(node) ? node.body : node))
    .filter((node) => !is(node, "FunctionDef", "ClassDef", "Import", "ImportFrom"));
  const places = [
    ...file.statements.flatMap(declaredBy),
    ...loose.map((value) => ({ name: IN_NO_DECLARATION, value })),
  ];
  for (const { name, value } of places) {
    if (!value || is(value, "ClassDef") || !isWanted(name) || isAboutTheFile(value)) continue;
    for (const node of changeableIn(value)) {
      for (const { start, end, text, change } of mutationsAt(file, node)) {
        const old = original.slice(start, end);
        // All that follows stays on its line.
        const lost = old.split("\n").length - text.split("\n").length;
        const source = applyEdits(original, [
          { start, end, text: " \\\n".repeat(Math.max(lost, 0)).trimStart() + text },
        ]);
        if (seen.has(source)) continue;
        seen.add(source);
        const line = original.slice(0, start).split("\n").length;
        made.push({ source, line, within: name, change: change ?? `${quote(old)} became ${quote(text)}` });
      }
    }
  }
  return made;
}

const isAboutTheFile = (node: Node): boolean =>
  [node, node.parent].some((each) => is(each, "Assign", "AnnAssign") && /^__\w+__\b/.test(textOf(each)));

/** No case can show a change to a type hint, a docstring, an assertion or the whole wording of an error. */
function changeableIn(node: Node): Node[] {
  if (
    ["annotation", "returns", "decorator_list", "pattern"].includes(node.field) ||
    noteOf(node) !== undefined ||
    is(node, "Assert")
  )
    return [];
  if (is(node, "JoinedStr", "TemplateStr"))
    return node.children.flatMap(({ children }) => children.slice(0, 1)).flatMap(changeableIn);
  return [node, ...(is(node, "Raise") ? [] : node.children.flatMap(changeableIn))];
}
