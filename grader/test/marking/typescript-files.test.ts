import { describe, expect, test } from "vitest";
import { smallCourse } from "../support/small-course.ts";

const pointsOf = ({ parts }) => Object.fromEntries(parts.map(({ id, earned }) => [id, earned]));
const edited = (text, passage, replacement) => (expect(text).toContain(passage), text.replace(passage, replacement));
const RULES =
  "rules: { header-comment: off, function-comments: off, comment-details: off, magic-numbers: off, names: off }";
const part = (id, ...cases) =>
  `  ${id}:\n    points: 3\n    checks:\n      works:\n        title: works\n        cases: [${cases.join(", ")}]\n`;
const script = (code) => `{ script: ${JSON.stringify(code)} }`;

describe("two files on a provided library", async () => {
  const LINK = "export class Link {\n  constructor(public value: number, public next?: Link) {}\n}\n";
  const LIST = `import { Link } from "./lib/link.js";
export function fromArray(values: number[]): Link | undefined {
  return values.reduceRight<Link | undefined>((next, value) => new Link(value, next), undefined);
}
export function double(n: number): number {
  return n * 2;
}
`;
  const MAIN = `import { fromArray } from "./list";
import { Link } from "./lib/link.ts";
export function total(values: number[]): number {
  let sum = 0;
  for (let link = fromArray(values); link instanceof Link; link = link.next) sum += link.value;
  return sum;
}
export function negate(n: number): number {
  return 0 - n;
}
`;
  const stubbed = (text) => text.replace(/\{\n {2}[^]*?\n\}/g, '{\n  throw new Error("TODO");\n}');
  const { mark } = await smallCourse({
    "fixtures/assignment.yaml": `files: [lab.ts, list.ts]\nprovided: [lib/link.ts]\n${RULES}\nparts:\n${[
      part("total", "{ given: { values: [1, 2] } }", "{ given: { values: [5] } }"),
      part("negate", "{ given: { n: 1 } }", "{ given: { n: 2 } }"),
      part("fromArray", script("fromArray([1, 2]).next.value"), script("fromArray([4]) instanceof Link")),
      part("double", "{ given: { n: 1 } }", "{ given: { n: 2 } }"),
    ].join("")}`,
    ...{ "starter/lab.ts": stubbed(MAIN), "starter/list.ts": stubbed(LIST), "starter/lib/link.ts": LINK },
    ...{ "reference/lab.ts": MAIN, "reference/list.ts": LIST },
  });
  const ALL = { total: 3, negate: 3, fromArray: 3, double: 3 };

  test("the reference has nothing against it", () => {
    const result = mark({});
    expect(pointsOf(result)).toEqual(ALL);
    expect(result).toMatchObject({ findings: [], broken: [] });
  });

  test.each([
    ["is missing", undefined, { fromArray: 0, double: 0 }],
    ["has a function that does not compile", edited(LIST, "undefined);", "undefined;"), { fromArray: 0 }],
    ["has a wrong function", edited(LIST, "Link(value,", "Link(0,"), { fromArray: 0 }],
  ])("a file that %s costs only its own parts, and no type error elsewhere", (_, list, lost) => {
    const result = mark({ "list.ts": list });
    expect(pointsOf(result)).toEqual({ ...ALL, ...lost });
    expect(result.findings).toEqual([]);
  });

  test("a crash, a hint and broken code know their file", () => {
    const list = edited(LIST, "return n * 2;", "if (n = 1) throw new Error();\n  return n * 2;") + "function spare( {";
    const { parts, broken } = mark({ "list.ts": list });
    expect(parts[3].checks[0].failure.mismatch).toMatchObject({ kind: "threw", file: "list.ts", line: 6 });
    expect(parts[3].hints).toMatchObject([{ file: "list.ts", line: 6 }]);
    expect(broken).toMatchObject([{ file: "list.ts", from: 9 }]);
  });

  test("types are checked across files", () => {
    const { findings } = mark({
      "lab.ts": edited(MAIN, "return 0 - n;", 'if (n > 9) fromArray(["a"]);\n  return 0 - n;'),
      "list.ts": edited(LIST, "return n * 2;", "return new Link(n).size ?? n * 2;"),
    });
    expect(findings.map(({ rule, file, line }) => [rule, file, line])).toEqual([
      ["type-errors", undefined, 9],
      ["type-errors", "list.ts", 6],
    ]);
  });

  test("a package holds the mark of a part that needs it", () => {
    const result = mark({ "list.ts": `import _ from "lodash";\n${edited(LIST, "n * 2", "_.add(n, n)")}` });
    expect(result.doubts).toMatchObject([{ kind: "not-in-sandbox", message: expect.stringContaining("lodash") }]);
  });
});

describe("constants, closures, generators and classes", async () => {
  const SOLUTION = `export const COLOURS = ["red", "green"];
export const codeOf = (colour: string): number => COLOURS.indexOf(colour);
export function* upTo(last: number): Generator<number> {
  for (let n = 1; n <= last; n++) yield n;
}
export default class Tank {
  #litres = 0;
  static full(): Tank { const tank = new Tank(); tank.litres = 50; return tank; }
  get litres(): number { return this.#litres; }
  set litres(value: number) { this.#litres = value; }
}
`;
  const STARTER = `export const COLOURS: string[] = [];
export const codeOf = (colour: string): number => 0;
export function* upTo(last: number): Generator<number> {}
export default class Tank {
  static full(): Tank { return new Tank(); }
  get litres(): number { return 0; }
  set litres(value: number) {}
}
`;
  const { mark, suite } = await smallCourse({
    "fixtures/assignment.yaml": `${RULES}\nparts:\n${[
      part("COLOURS", script("COLOURS")),
      part("codeOf", "{ given: { colour: green } }", "{ given: { colour: blue } }"),
      part("upTo", script("[...upTo(3)]"), script("[...upTo(1)]")),
      part("Tank", script("Tank.full().litres"), script("const tank = new Tank(); tank.litres = 2; tank.litres")),
    ].join("")}`,
    ...{ "starter/lab.ts": STARTER, "reference/lab.ts": SOLUTION },
  });
  const ALL = { COLOURS: 3, codeOf: 3, upTo: 3, Tank: 3 };
  const ACCESSORS = / {2}get litres.*\n.*\n/;

  test("are required with no driver, and the starter earns nothing", () => {
    expect(suite.brief.required).toEqual(["COLOURS", "codeOf", "upTo", "Tank.full", "Tank.litres"]);
    expect(mark({ "lab.ts": STARTER })).toMatchObject({ total: 0, findings: [] });
  });

  test.each([
    ["as the reference has them", SOLUTION],
    ["with the setter first", SOLUTION.replace(/( {2}get .*\n)(.*\n)/, "$2$1")],
    ["with a field", SOLUTION.replace(ACCESSORS, "  litres = 0;\n")],
    ["with a parameter property", SOLUTION.replace(ACCESSORS, "  constructor(public litres = 0) {}\n")],
  ])("earn all %s", (_, text) => {
    const result = mark({ "lab.ts": text });
    expect([pointsOf(result), result.findings]).toEqual([ALL, []]);
  });

  test("a wrong constant is charged once", () => {
    expect(pointsOf(mark({ "lab.ts": edited(SOLUTION, '"green"', '"gren"') }))).toEqual({ ...ALL, COLOURS: 0 });
  });
});

describe("a program whose functions are checked too", async () => {
  const SQUARE = "export function square(n: number): number { return n * n; }\n";
  const MAIN = `import { createInterface } from "node:readline/promises";
import { square } from "./square.js";
export function fourth(n: number): number { return square(square(n)); }
const terminal = createInterface({ input: process.stdin, output: process.stdout });
console.log(fourth(Number(await terminal.question("n? "))));
terminal.close();
`;
  const calls = ["{ given: { n: 2 } }", "{ given: { n: 3 } }"];
  const run = part("run", '{ stdin: ["2"] }', '{ stdin: ["3"] }').replace("points: 3", "points: 6\n    program: true");
  const { mark } = await smallCourse({
    "fixtures/assignment.yaml": `files: [lab.ts, square.ts]\n${RULES}\nparts:\n${part("square", ...calls)}${part("fourth", ...calls)}${run}`,
    "starter/lab.ts": "export function fourth(n: number): number { return 0; }",
    "starter/square.ts": edited(SQUARE, "n * n", "0"),
    ...{ "reference/lab.ts": MAIN, "reference/square.ts": SQUARE },
  });

  test.each([
    ["nothing is wrong", SQUARE, {}, []],
    ["a function is wrong", edited(SQUARE, "*", "+"), { square: 0 }, []],
    ["an export is forgotten", edited(SQUARE, "export ", ""), {}, ["signature"]],
    ["a file does not compile", `${SQUARE}function spare( {`, { run: 0 }, []],
  ])("is charged no more than once where %s", (_, square, lost, rules) => {
    const result = mark({ "square.ts": square });
    expect(pointsOf(result)).toEqual({ square: 3, fourth: 3, run: 6, ...lost });
    expect(result.findings.map(({ rule }) => rule)).toEqual(rules);
  });
});

test("in work that waits, a leftover top-level await is loose code and no more", async () => {
  const solution = "export async function next(n: number): Promise<number> { return n + 1; }\n";
  const next = part("next", "{ given: { n: 1 } }", "{ given: { n: 2 } }").replace("points: 3", "points: 12");
  const { mark } = await smallCourse({
    "fixtures/assignment.yaml": `${RULES}\nparts:\n${next}`,
    ...{ "starter/lab.ts": edited(solution, "n + 1", "0"), "reference/lab.ts": solution },
  });
  const result = mark({ "lab.ts": `${solution}const two = await next(1);\nconsole.log(two);` });
  expect(result).toMatchObject({ total: 11, broken: [], findings: [{ rule: "code-in-functions", line: 3 }] });
});
