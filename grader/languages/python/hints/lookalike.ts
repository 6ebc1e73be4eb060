import { likeliest, sharesWord } from "../../../core/style/lookalike.ts";
import type { AnalysedFile } from "../analysed-file.ts";
import { givenTo } from "../syntax/callables.ts";
import type { Declaration } from "../syntax/declarations.ts";
import { is } from "../syntax/nodes.ts";

/** The functions and classes, or else the methods, that are the student's own idea. */
export function sparesFor({ declarations, starters }: AnalysedFile, name: string): Declaration[] {
  return declarations.filter((found) => {
    const isSpare = starters.every((starter) => !starter.declarations.has(found.name));
    return isSpare && (found.fn ?? is(found.value, "ClassDef")) && Boolean(found.owner) === name.includes(".");
  });
}

/** The one function that seems to be a required one under another name, where that is missing or still a stub. */
export function lookalikeOf(analysed: AnalysedFile, name: string): Declaration | undefined {
  const unwritten = analysed.brief.required.filter((each) => !analysed.find(each) || analysed.isStub(each));
  const called = new Set([...analysed.uses.values()].flatMap((used) => [...used]));
  /** How many signs there are that a function with the right parameters is no helper. A helper may well show one. */
  const signs = (required: string, spare: Declaration): number => {
    const stub = analysed.starter.stubs.get(required);
    if (!stub || !spare.fn || givenTo(spare).length !== givenTo(stub).length) return 0;
    // Beside a stub, a function that is in use is a helper of whatever uses it.
    if (called.has(spare.name) && analysed.find(required)) return 0;
    return (
      Number(sharesWord(spare.name, required)) +
      Number(!called.has(spare.name)) +
      Number(isRespelt(spare.name, required))
    );
  };
  return likeliest(name, unwritten, sparesFor(analysed, name), signs);
}

/** Python's custom is `num_mines`, whatever the starter says. */
export function isRespelt(name: string, other: string): boolean {
  const letters = (word: string): string => word.replaceAll("_", "").toLowerCase();
  return letters(name) === letters(other);
}
