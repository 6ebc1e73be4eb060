import type { Node } from "ts-morph";
import { likeliest, sharesWord } from "../../../core/style/lookalike.ts";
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
  return likeliest(name, unwritten, sparesFor(analysed, name), (required, spare) =>
    likeness(analysed, required, spare),
  );
}

/** How many signs there are that a function with the right signature is no helper. A helper may well show one. */
function likeness(analysed: AnalysedFile, name: string, spare: Declaration): number {
  const stub = analysed.starter.stubs.get(name)?.fn;
  if (!stub || !spare.fn || !sameSignature(spare.fn, stub)) return 0;
  const isCalled = [...analysed.uses.values()].some((used) => used.has(spare.name));
  // Beside a stub, a function that is in use is a helper of whatever uses it.
  if (isCalled && analysed.find(name)) return 0;
  return [sharesWord(spare.name, name), !isCalled, !spare.owner && isExported(spare)].filter(Boolean).length;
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
