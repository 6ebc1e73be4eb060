import { ownerOf } from "../../core/model/analysis.ts";
import type { Program } from "../../core/model/program.ts";
import type { Code } from "../fixtures/code.ts";
import { withText } from "../fixtures/edition.ts";
import type { Case } from "../../core/model/suite.ts";
import type { Terms } from "../../core/values/terms.ts";
import type { Value } from "../../core/values/value.ts";

/** Answers that take no work, besides none at all. */
export const USUAL_CONSTANTS = [true, false, 0, null];
const MOST_CONSTANTS = 16;

/** The constant answers that have a chance of passing one of these checks. */
export function constantsFor(checks: Case[][], terms: Terms): (Value | undefined)[] {
  const answers = checks.flatMap(([first]) => first?.expect.returns ?? []);
  const shared = answers.filter((answer) =>
    checks.some((cases) => cases.every(({ expect }) => expect.returns?.some((other) => sameText(other, answer)))),
  );
  // A script may gather several of a method's answers, or a judge may accept one answer for every case.
  const inside = checks.flatMap(([first]) => (first?.script ? leaves(first.expect.returns ?? []) : []));
  const judged = checks.flatMap(([first]) => [first?.expect.judge?.data ?? []].flat().slice(0, 1));
  const texts = [...USUAL_CONSTANTS, ...shared, ...inside, ...judged, ...answers].map((answer) =>
    JSON.stringify(answer),
  );
  return [undefined, ...writable(texts, terms).map((text) => JSON.parse(text))].slice(0, MOST_CONSTANTS);
}

/** Those of the values, as JSON, that a function could have written in it, once each. */
export function writable(texts: string[], { exact }: Terms): string[] {
  const unwritable = exact ? /"\$":"(same|other)"/ : /"\$"/;
  return [...new Set(texts)].filter((text) => !unwritable.test(text));
}

/** A program in which the function or member `name` only returns this constant. */
export function withConstant(
  { language, reference, callables }: Code,
  name: string,
  constant: Value | undefined,
): Program {
  const patch = language.constantPatch(name, constant);
  const { file } = callables.find((each) => each.name === name)!;
  const names = Object.keys(reference.sources);
  if (name === ownerOf(name) && names.length === 1) return language.compile(patch).program;
  return withText(language, reference, file, language.overlay(reference.sources[file], patch));
}

const sameText = (a: Value, b: Value): boolean => JSON.stringify(a) === JSON.stringify(b);

function leaves(value: Value): Value[] {
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(leaves) : [value];
}
