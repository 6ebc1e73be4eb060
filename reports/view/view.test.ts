import { describe, expect, test } from "vitest";
import { check, failure, result } from "../../grader/test/support/made-up.ts";
import { failureView } from "./failure.ts";
import { view } from "./view.ts";

const returns = (actual, accepted, more) => ({
  kind: "returns",
  actual,
  accepted,
  acceptedCount: accepted.length,
  anyOrder: false,
  tolerance: 0,
  ...more,
});
const shown = (mismatch, more) => failureView(failure(mismatch, more), result());
const withPart = (part, more) =>
  view(result({ parts: [{ id: "f", points: 1, earned: 0, ...part }], findings: [], ...more }));

describe("a failing case", () => {
  test.each([
    [returns(0, [1]), "Yours returned 0. It should return 1."],
    [returns(0, [1, 2], { acceptedCount: 5 }), "Yours returned 0. It should return 1, 2 or one of 3 more."],
    [returns(true, [{ $: "undefined" }]), "Yours returned true. It should return nothing."],
    [returns({ $: "undefined" }, [false]), "Yours returned undefined. It should return false. A function gives"],
    [returns("3", [3]), 'It should return 3. The result is the string "3", but should be the number 3.'],
    [returns(1, [2], { tolerance: 0.5 }), "A number may be off by up to 0.5."],
    [returns([[0], { $: "same", index: 1 }], [[[0], [1]]]), "result[0] and result[1] are the same array"],
    [
      { kind: "after", argument: "board", actual: [["V ", "C "]], expected: [["C ", "C "]] },
      "should leave board as it was",
    ],
    [
      { kind: "after", argument: "board", actual: [["C ", "C "]], expected: [["V ", "C "]] },
      "Yours left board as it was",
    ],
    [{ kind: "prints", actual: "", expected: "hi" }, 'Yours printed nothing. Line 1, "hi", is missing.'],
    [
      { kind: "prints", actual: "a\nb  c", expected: "a\nb c" },
      'In line 2, the third character is a space in yours, not "c".',
    ],
    [{ kind: "prints", actual: "a\nb", expected: "a" }, 'Line 2, "b", should not be printed.'],
    [{ kind: "throws", expected: "", actual: 1 }, "Yours returned 1. It should throw an error."],
    [
      { kind: "throws", expected: "empty", error: "Error: no" },
      'threw "Error: no". It should throw an error that says "empty".',
    ],
    [{ kind: "judged", message: "All 9 calls gave one board" }, "All 9 calls gave one board."],
    [
      { kind: "threw", error: "TypeError: cannot read property '0' of undefined" },
      "an index is below 0 or past the end",
    ],
    [{ kind: "too-deep" }, "Yours kept calling itself"],
    [{ kind: "out-of-steps" }, "a loop that never ends"],
    [{ kind: "out-of-memory" }, "keeps adding to an array"],
  ])("%j is put into words", (mismatch, words) => {
    const { summary, notes } = shown(mismatch);
    expect([summary, ...notes].join(" ")).toContain(words);
  });

  test("is ready to paste, as a call or as a script", () => {
    expect(shown(returns(0, [1])).code).toBe('const board = [["C ", "C "]];\nreveal(board, 0);');
    const script = shown(returns(0, [1]), { given: { size: 2 }, script: "new Game(size).width;\n" });
    expect(script.code).toBe("const size = 2;\nnew Game(size).width;");
    expect(script.summary).toBe("The last line gave 0. It should give 1.");
  });

  test("says why a case is repeated", () => {
    expect(shown(returns(0, [1]), { given: {}, repeat: 3 }).code).toBe(
      "// The check runs this 3 times, as the answer can vary.\nreveal();",
    );
  });

  test("quotes the student's own line", () => {
    expect(shown({ kind: "out-of-steps", line: 2 }).place).toMatchObject({ line: 2, source: "let turns = 0;" });
  });

  test("draws boards before and after, and never a list of positions", () => {
    const after = { kind: "after", argument: "board", actual: [["V ", "C "]], expected: [["V ", "V "]] };
    expect(shown(after).boards.map(({ label }) => label)).toEqual(["board before", "yours", "should be"]);
    expect(shown(returns([[0, 1]], [[[1, 1]]], { anyOrder: true }), { given: {} }).boards).toEqual([]);
  });
});

describe("a part", () => {
  const failed = check("a", { failure: failure(returns(0, [1])) });
  const blocked = check("a", { verdict: "blocked" });

  test.each([
    [{ checks: [check("a")] }, "passed", "passed"],
    [{ checks: [failed, check("b")] }, "failed", "1 of 2 checks passed"],
    [{ checks: [failed], notStarted: true }, "not-started", "not started"],
    [{ checks: [blocked], blockedBy: ["g", "h"] }, "blocked", "blocked: fix g and h first"],
    [{ checks: [check("a", { verdict: "missing" })], problem: "f is missing." }, "missing", "could not be run"],
    [{ checks: [{ ...failed, bonus: true }] }, "optional", "optional bonus, not passed"],
    [{ checks: [] }, "failed", "marked by a TA"],
  ])("%# is %s", (part, state, label) => expect(withPart(part).parts[0]).toMatchObject({ state, label }));

  test("says why a check that the stub passes is not counted", () => {
    expect(withPart({ checks: [failed, blocked] }).parts[0].checks[1].note).toMatch(
      /always gives the same answer. It counts only if f also/,
    );
  });

  test("shows nothing of a second run but its verdicts", () => {
    const [part] = withPart({ checks: [failed], retriedWith: ["g"] }).parts;
    expect(part.checks[0]).toMatchObject({ label: "wrong answer" });
    expect(part.checks[0].failure).toBeUndefined();
    expect(part.notes[0]).toMatch(/checked again with a working g/);
  });

  test("has a bonus to fix only once it is claimed", () => {
    const part = { checks: [check("b"), { ...failed, bonus: true }] };
    expect(withPart(part, { bonus: { passed: false, claimed: false } }).toFix).toBe(false);
    expect(withPart(part, { bonus: { passed: false, claimed: true } })).toMatchObject({ toFix: true, next: "f" });
  });
});

test("the first part to work on is not one that waits for another", () => {
  const parts = [
    { id: "f", points: 1, earned: 0, checks: [check("a", { verdict: "blocked" })], blockedBy: ["g"] },
    { id: "g", points: 1, earned: 0, checks: [check("a", { verdict: "wrong" })] },
  ];
  expect(view(result({ parts })).next).toBe("g");
});

test("advice is nothing to fix, but a rule that is merely free here is", () => {
  const found = (rule) => withPart({ checks: [check("a")] }, { findings: [{ rule, line: 1, cost: 0, message: "" }] });
  expect(found("names").toFix).toBe(false);
  expect(found("signature").toFix).toBe(true);
});
