import type { SourceFile } from "ts-morph";
import { shorten } from "../../../core/text/words.ts";
import type { AnalysedFile } from "../analysed-file.ts";
import { mistakenAssignments, TO_COMPARE } from "../hints/comparisons.ts";
import { specifierOf } from "../syntax/imports.ts";
import { lineAt, lineOf } from "../syntax/parse.ts";
import { isCommonExport, isScript } from "../syntax/scripts.ts";
import type { FindingAt } from "./rule.ts";

/** A plain sentence for each of the errors that beginners meet most, by the compiler's codes. */
const SENTENCES: [number[], string][] = [
  [[2304, 2552], "Check its spelling and capitals. A variable exists only inside the { } where it is declared."],
  [[2584, 2591, 2580], "Your file runs both in a browser and in Node, so it can use what is special to neither."],
  [[2662, 2663], "Inside a class, write `this.` before its fields and methods."],
  [[2322], "The value is not of the type that is declared for it."],
  [[2345], "The function wants another type here. Check the order of the arguments too."],
  [[2554, 2555], "The call must give one argument for each parameter."],
  [[2339, 2551], "This kind of value has nothing of that name. Check the spelling, and what the value really is."],
  [[2355], "The function never gives its answer back. Write `return` before the answer."],
  [[2366], "The function can reach its closing } without meeting a `return`. Add one for that case."],
  [[2367], "These two can never be equal. Check both sides, quotes included."],
  [[2362, 2363, 2365], "This operator works on other types. Check what is on each side of it."],
  [
    [2531, 2532, 2533, 18047, 18048, 18049],
    "There may be no value here, as when pop() meets an empty list. Test for that first.",
  ],
  [
    [2488, 2461],
    "This must be a list, but it may be something else, such as the undefined from pop() on an empty list.",
  ],
  [[2448, 2454], "Declare it, and give it a value, above the line that first uses it."],
  [[2588], "A `const` keeps its first value. Declare it with `let` if it has to change."],
  [[2542, 2540], "This cannot be changed in place. For a string, build a new one and store that."],
  [[2564], "Give the field a first value, where it is declared or in the constructor."],
  [[2349], "This is not a function. An element of a list is picked with [ ], not ( )."],
  [[7005, 7006, 7008, 7031, 7034], "Write its type after its name, as in `count: number` or `names: string[]`."],
  [[7015, 7053], "What is in the [ ] is not a known index or key of this value."],
  [[2695], "A comma does not pick from a list of lists. Write [a][b], not [a, b]."],
  [[2774], "A function runs only when ( ) and its arguments follow its name."],
];

/** The errors that `=` in place of `===` leads to: storing into what cannot change, or a value of the wrong type. */
const FROM_ASSIGNING = [2322, 2540, 2542, 2588];

export function typeErrors({ file, types, starter }: AnalysedFile): FindingAt[] {
  const imports = file
    .getStatements()
    .filter(
      (statement) => specifierOf(statement) !== undefined || (isScript(starter.file) && isCommonExport(statement)),
    );
  // A wrong import is unused, or fails the code that uses it. Errors before the code are about /// references.
  const isInCode = (position: number): boolean =>
    position >= file.getStart() && !imports.some((node) => node.containsRange(position, position + 1));
  const errors = (types?.getSemanticDiagnostics(file) ?? []).filter((error) => isInCode(error.getStart() ?? -1));
  const mistaken = new Set(errors.length > 0 ? mistakenAssignments(file).map((node) => lineOf(node)) : []);
  return errors.map((error) => {
    const [position, code, text] = [error.getStart()!, error.getCode(), error.getMessageText()];
    const line = lineAt(file, position);
    const own = typeof text === "string" ? text : text.getMessageText();
    const usual = SENTENCES.find(([codes]) => codes.includes(code))?.[1];
    const plain = FROM_ASSIGNING.includes(code) && mistaken.has(line) ? TO_COMPARE : usual;
    // The compiler goes on to suggest settings, which a student cannot change.
    const words = shorten(own.replace(/ Do you need to .*/, ""), 240);
    const hidden = isHidden(file, line)
      ? "A @ts- comment hides this from your editor, but does not mend it."
      : undefined;
    return { line, message: [words, plain, hidden].filter(Boolean).join(" "), position };
  });
}

function isHidden(file: SourceFile, line: number): boolean {
  const [text, starts] = [file.getFullText(), file.compilerNode.getLineStarts()];
  const above = text.slice(starts[line - 2] ?? 0, starts[line - 1]);
  return /\/[/*]\s*@ts-(ignore|expect-error)/.test(above) || /\/\/\s*@ts-nocheck/.test(text.slice(0, file.getStart()));
}
