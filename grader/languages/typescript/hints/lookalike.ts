import type { Node } from "ts-morph";
import { shortName } from "../../../core/model/analysis.ts";
import type { AnalysedFile } from "../analysed-file.ts";
import { classOf, isExported, type Declaration } from "../syntax/declarations.ts";
import { parametersOf, shapeOf, type FunctionNode } from "../syntax/nodes.ts";

/** The functions and classes, or else the members, that are the student's own idea. */
export function sparesFor({ declarations, starter }: AnalysedFile, name: string): Declaration[] {
  return declarations.filter((found) => {
    const isSpare = !starter.stubs.has(found.name) && !starter.provided.has(found.name);
    return isSpare && (found.fn ?? classOf(found)) && Boolean(found.owner) === name.includes(".");
  });
}

/** The one function that seems to be a required one under another name, where that is missing or still a stub. */
export function lookalikeOf(analysed: AnalysedFile, name: string): Declaration | undefined {
  const unwritten = analysed.brief.required.filter((each) => !analysed.find(each) || analysed.isStub(each));
  if (!unwritten.includes(name)) return undefined;
  const spares = sparesFor(analysed, name);
  const score = (required: string, spare: Declaration): number => likeness(analysed, required, spare);
  const scores = spares.map((spare) => score(name, spare));
  const best = scores.reduce((most, each) => Math.max(most, each), 0);
  if (best < 2 || scores.indexOf(best) !== scores.lastIndexOf(best)) return undefined;
  const spare = spares[scores.indexOf(best)];
  return unwritten.some((other) => other !== name && score(other, spare) >= best) ? undefined : spare;
}

/** How many signs there are that a function with the right signature is no helper. A helper may well show one. */
function likeness(analysed: AnalysedFile, name: string, spare: Declaration): number {
  const stub = analysed.starter.stubs.get(name)?.fn;
  if (!stub || !spare.fn || !sameSignature(spare.fn, stub)) return 0;
  const isCalled = [...analysed.uses.values()].some((used) => used.has(spare.name));
  // Beside a stub, a function that is in use is a helper of whatever uses it.
  if (isCalled && analysed.find(name)) return 0;
  const sharesWord = wordsOf(spare.name).some((word) => wordsOf(name).includes(word));
  return [sharesWord, !isCalled, !spare.owner && isExported(spare)].filter(Boolean).length;
}

/** A type that is not written fits any. */
function sameSignature(a: FunctionNode, b: FunctionNode): boolean {
  const [ours, theirs] = [a, b].map((fn) => [
    fn.getReturnTypeNode(),
    ...parametersOf(fn).map((one) => one.getTypeNode()),
  ]);
  const fits = (type?: Node, other?: Node): boolean => !type || !other || shapeOf(type) === shapeOf(other);
  return ours.length === theirs.length && ours.every((type, index) => fits(type, theirs[index]));
}

/** The words of a name, less those that any name might have. */
function wordsOf(name: string): string[] {
  const words = shortName(name)
    .split(/_|(?=\p{Lu})/u)
    .map((word) => word.toLowerCase());
  return words.filter((word) => word.length > 3).map((word) => word.replace(/s$/, ""));
}
