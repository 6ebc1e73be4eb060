import { compile } from "../../languages/typescript/compile/compile.ts";
import { overlay } from "../../languages/typescript/compile/overlay.ts";
import type { Program } from "../../core/model/program.ts";
import type { Case } from "../../core/model/suite.ts";
import type { Value } from "../../core/model/value.ts";

/** Answers that take no work, as JavaScript. */
const USUAL_CONSTANTS = ["undefined", "true", "false", "0", "null"];
const MOST_CONSTANTS = 16;

/** The constant answers that have a chance of passing one of these checks. */
export function constantsFor(checks: Case[][]): string[] {
  const answers = checks.flatMap(([first]) => first?.expect.returns ?? []);
  const shared = answers.filter((answer) =>
    checks.some((cases) => cases.every(({ expect }) => expect.returns?.some((other) => sameText(other, answer)))),
  );
  // A script may gather several of a method's answers, or a judge may accept one answer for every case.
  const inside = checks.flatMap(([first]) => (first?.script ? leaves(first.expect.returns ?? []) : []));
  const judged = checks.flatMap(([first]) => [first?.expect.judge?.data ?? []].flat().slice(0, 1));
  const texts = [...shared, ...inside, ...judged, ...answers].map((answer) => JSON.stringify(answer));
  return [...new Set([...USUAL_CONSTANTS, ...texts.filter((text) => !text.includes('"$"'))])].slice(0, MOST_CONSTANTS);
}

const sameText = (a: Value, b: Value): boolean => JSON.stringify(a) === JSON.stringify(b);

function leaves(value: Value): Value[] {
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(leaves) : [value];
}

/** A function that only returns a constant, or the reference with such a method. */
export function withConstant(reference: string, name: string, constant: string): Program {
  const [owner, member] = name.split(".");
  const body = `() { return ${constant}; }`;
  if (!member) return compile(`function ${owner}${body}`).program;
  return compile(overlay(reference, `export class ${owner} { ${member}${body} }`)).program;
}
