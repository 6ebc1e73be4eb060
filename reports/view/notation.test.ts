import { expect, test, vi } from "vitest";
import { check, failure, result } from "../../grader/test/support/made-up.ts";
import { renderReport } from "../report.ts";
import { renderTerminal } from "../terminal/terminal.ts";

vi.mock("../../grader/languages/languages.ts", () => {
  const show = (value) => (value === null ? "None" : value === true ? "True" : JSON.stringify(value));
  const notation = {
    name: "other",
    lineComment: "#",
    isComment: (line) => line.startsWith("#"),
    caseCode: (name) => `${name}() # a comment, which is long, and has commas, but must stay whole`,
    show,
    kindOf: (value) => (Array.isArray(value) ? "a list" : "a thing"),
    withKind: show,
    member: (path, key) => `${path}['${key}']`,
    nothing: null,
    explainNothing: () => ["It has no return."],
    explainError: (error) => `That is what ${error} means.`,
    words: { array: "list", property: "key", throw: "raise", threw: "raised" },
  };
  return { languageOf: () => ({ notation }) };
});

const returns = (actual, right) => ({ kind: "returns", actual, accepted: [right], acceptedCount: 1, tolerance: 0 });

test.each([
  [returns(null, true), "Yours returned None. It should return True.", "It has no return."],
  [returns(1, null), "It should return nothing."],
  [returns({ a: {} }, { a: { b: 1 } }), `result['a'] has no key "b".`],
  [returns([[0], { $: "same", index: 1 }], [[0], [1]]), "are the same list"],
  [{ kind: "throws", expected: "" }, "Yours returned None. It should raise an error."],
  [{ kind: "threw", error: "KeyError", line: 1 }, "That is what KeyError means."],
  [{ kind: "out-of-memory" }, "adding to a list"],
])("another language's notation words %j", (mismatch, ...wanted) => {
  const parts = [{ id: "f", points: 1, earned: 0, checks: [check("a", { failure: failure(mismatch) })] }];
  const graded = result({ parts, file: { name: "f.other", text: "# mine" } });
  const terminal = (width) => renderTerminal(graded, { width, colour: false, command: "test" });
  const { html, markdown } = renderReport(graded);
  for (const text of wanted) expect(terminal(200)).toContain(text);
  expect(terminal(40)).toContain("# a comment, which is long, and has commas, but must stay whole");
  expect(html).toContain('<code class="comment"># mine');
  expect(markdown).toContain("```other\nreveal() #");
  expect(markdown).not.toMatch(/undefined|array|const |```ts/);
});
