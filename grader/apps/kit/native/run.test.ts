import { expect, test } from "vitest";
import { compile } from "../../../languages/typescript/compile/compile.ts";
import { firstFailure } from "./run.ts";

const JUDGE = 'function even(answers) { if (answers.some((n) => n % 2)) return { reason: "odd", message: "Odd." }; }';
const suite = {
  limits: { printedKB: 1 },
  drivers: compile("function twice(n) { return f(f(n)); }").program,
  judges: compile(JUDGE).program,
  brief: { required: ["f"] },
};
const run = (source, ...cases) => firstFailure(suite, "f", { cases }, { program: compile(source).program });
const returning = (n, answer) => ({ given: { n }, expect: { returns: [answer] } });

test("a case hears the console and both streams, once, and they are put back afterwards", () => {
  const before = [console, process.stdout, process.stderr];
  const source =
    'console.log("top"); function f() { process.stdout.write("a"); process.stderr.write("b"); console.log([1]); }';
  expect(run(source, { given: {}, expect: { prints: "nothing like it" } }).failure.printed).toBe("ab[ 1 ]\n");
  expect([console, process.stdout, process.stderr].map((each, index) => each === before[index])).not.toContain(false);
});

test("each case starts clean, without the statements that fail to load", () => {
  const source = "let sum = 0;\nnull.length;\nfunction f(n) { return (sum += n); }";
  expect(run(source, returning(1, 1), returning(2, 2), { ...returning(1, 2), script: "twice(n);" })).toEqual({});
});

test("the first failing case ends the check, and comes with what it threw", () => {
  const source = "function f(n) {\nif (n > 0) throw new RangeError(`not ${n}`);\nreturn n;\n}";
  const { failure, thrown } = run(source, returning(0, 0), returning(1, 1), returning(2, 2));
  expect(failure).toMatchObject({ given: { n: 1 }, mismatch: { kind: "threw", error: "RangeError: not 1", line: 2 } });
  expect(thrown).toEqual(new RangeError("not 1"));
});

test("a judge sees all the answers of a repeated call", () => {
  const judged = { given: {}, repeat: 2, expect: { judge: { name: "even", data: null } } };
  expect(run("let n = 0; function f() { return (n += 2); }", judged)).toEqual({});
  expect(run("let n = 0; function f() { return n++; }", judged).failure.mismatch.message).toBe("Odd.");
});
