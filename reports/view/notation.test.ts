import { expect, test } from "vitest";
import { check, failure, result } from "../../grader/test/support/made-up.ts";
import { renderReport } from "../report.ts";
import { renderTerminal } from "../terminal/terminal.ts";

const returns = (actual, right) => ({ kind: "returns", actual, accepted: [right], acceptedCount: 1, tolerance: 0 });
const tagged = ($, ...items) => ({ $, items });
const frames = (...lines) => lines.map((line) => ({ line, within: "f" }));

test.each([
  [returns(null, true), "Yours returned None. It should return True.", "Printing a value does not return it."],
  [returns(1, null), "It should return nothing."],
  [returns(1, true), "The result is the number 1, but should be the Boolean True."],
  [returns({ a: {} }, { a: { b: 1 } }), 'result["a"] has no key "b".'],
  [returns({ 1: 2 }, tagged("map", 1, 2)), "The result has no key 1."],
  [returns(tagged("map", tagged("tuple", 0), 1), tagged("map", [0], 2)), "has 1 for the key (0,), but should have 2."],
  [returns([[0], { $: "same", index: 1 }], [[0], [1]]), "are the same list"],
  [returns([1], tagged("tuple", 1)), "It should return (1,).", "The result is a list, but should be a tuple."],
  [returns(tagged("tuple", 1), tagged("list", 1)), "The result is a tuple, but should be a list."],
  [returns(tagged("tuple", { $: "float", text: "1.0" }, 3), [1, 2]), "(1.0, 3). It should return (1, 2). ", "[1] is 3"],
  [
    returns(tagged("set", tagged("tuple", 0, 1)), tagged("set", tagged("tuple", 1, 1))),
    "{(0, 1)}",
    "lacks (1, 1), and",
  ],
  [{ kind: "throws", expected: "" }, "Yours returned None. It should raise an error."],
  [{ kind: "threw", error: "KeyError: 3", line: 1 }, "does not hold that key"],
  [{ kind: "threw", error: "", line: 1, trace: frames(3, 2, 2, 1) }, "called from line 2: b called from line 3: c"],
  [{ kind: "out-of-memory" }, "adding to a list"],
])("a Python student is told of %j in Python's words", (mismatch, ...wanted) => {
  const checks = [check("a", { failure: failure(mismatch, { repeat: 12 }) })];
  const parts = [{ id: "f", points: 1, earned: 0, checks, diagnosis: "None is returned." }];
  const graded = result({ parts, language: "python", file: { name: "f.txt", text: "# mine\nb\nc" } });
  const terminal = (width) => renderTerminal(graded, { width, colour: false, command: "test" });
  const { html, markdown } = renderReport(graded);
  for (const text of [...wanted, "mistake: None is"]) expect(terminal(200).replace(/\s+/g, " ")).toContain(text);
  expect(terminal(40)).toContain("# The check runs this 12 times, as the answer can vary.");
  expect(html).toContain('<span class="comment"># mine');
  expect(markdown).toContain('```python\nboard = [["C ", "C "]]\n');
  expect(markdown + terminal(200)).not.toMatch(/undefined|array|null|thr[eo]w|const |\/\/|```ts/);
});
