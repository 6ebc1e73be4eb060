// Reports on programs, test files, several files and students' own tests.
import { describe, expect, test } from "vitest";
import { browserTest } from "../grader/test/support/browser.ts";
import { check, failure, HOSTILE, result } from "../grader/test/support/made-up.ts";
import { unfolded } from "../grader/test/support/text.ts";
import { renderReport } from "./report.ts";
import { renderTerminal } from "./terminal/terminal.ts";

const IN_KIT = { base: null, style: null, total: null, letter: null, hiddenCases: 0 };
const withPart = (part, more) =>
  result({ parts: [{ id: "main", points: 3, earned: 0, checks: [], ...part }], findings: [], ...more });
const failing = (found, kind, more) => withPart({ kind, checks: [check("a", { failure: found })] }, more);
const inTerminal = (graded, colour = false) => renderTerminal(graded, { width: 80, colour, command: "npm test" });

const turns = (...pairs) => pairs.map(([kind, text = ""]) => ({ kind, text }));
const ASKS = turns(["prompt", "Age? "], ["typed", "7"]);
const run = (mismatch, more) => failure(mismatch, { given: {}, program: true, stdin: ["7"], dialogue: ASKS, ...more });
const misprint = (text, expected, more) =>
  run(
    { kind: "prints", actual: `Age? ${text}`, expected, ...more },
    { dialogue: [...ASKS, ...turns(["printed", text])] },
  );
const TEST = {
  file: "sum.test.ts",
  from: 4,
  line: 5,
  code: '  test("adds", () => {\n    expect(sum(1)).toBe(2);\n  });',
};
const asserted = (more, test = TEST) => failure({ kind: "assertion", message: "", ...more }, { given: {}, test });

describe("a program's failure", () => {
  test("shows the dialogue beside the right text, with the first difference marked", () => {
    const found = misprint("You are 7.\nBye\n", "You are 7.\nGoodbye\n", { ignore: ["prompts"] });
    expect(inTerminal(failing(found, "program"))).toContain(
      [
        "    yours            should print",
        "      | Age? «7»       | You are 7.",
        "      | You are 7.   > | Goodbye",
        "    > | Bye",
      ].join("\n"),
    );
  });

  test.each([
    [run({ kind: "exit", actual: 0, expected: "failure" }), "It should end with any status but 0."],
    [run({ kind: "exit", actual: 1, expected: 0 }, { args: ["a b", "$x", "-n"] }), `node sweep.ts "a b" '$x' -n`],
    [run({ kind: "exit", actual: 1, expected: 0 }, { files: { "in.csv": "a,1" } }), "at the start, in.csv holds | a,1"],
    [run({ kind: "exit", actual: 1, expected: 0 }, { stdin: ["7", "8"] }), 'left 1 line of the input unread: "8".'],
    [run({ kind: "writes", path: "out.txt", absent: true, actual: "", expected: "a" }), "Yours did not write out.txt."],
    [run({ kind: "writes", path: "out.txt", actual: "a\nb", expected: "a" }), 'goes on with "b" where it should end.'],
    [run({ kind: "exit", actual: 1, expected: 0 }), 'Look at sweep.ts. In a kit, "npm run try" runs it for you'],
    [run({ kind: "stderr", actual: "", expected: "No." }), "Yours wrote nothing to standard error."],
    [run({ kind: "never-settled" }, { dialogue: turns(["no-input"]) }), "still waiting for something to be typed."],
    [misprint("17", "7", { by: "contains", after: "Age" }), 'should hold "7", somewhere after "Age".'],
    [misprint("x", "^\\d+$", { by: "matches" }), "should match the regular expression /^\\d+$/."],
    [misprint("a", "b", { ignore: ["case", "prompts"] }), "ignores capital letters and the words of prompts."],
  ])("%# says $1", (found, words) => expect(unfolded(inTerminal(failing(found, "program")))).toContain(words));

  test("says that it ran out of input, and blames input() only where a case has none to give", () => {
    const eof = { kind: "threw", error: "EOFError: EOF when reading a line" };
    const shown = (found) => unfolded(inTerminal(failing(found, "program", { language: "python" })));
    const program = shown(run(eof, { dialogue: [...ASKS, ...turns(["prompt", "Name? "], ["no-input"])] }));
    expect(program).toContain("Yours ran out of input: this case types only 1 line, and yours asked for more.");
    expect(program).not.toContain("nobody types");
    const call = shown(failure(eof, { dialogue: turns(["no-input"]) }));
    expect(call).toContain("nobody types");
    expect(call).not.toContain("ran out");
  });
});

test("a failed test shows its code, the line that failed and the difference", () => {
  const shown = inTerminal(failing(asserted({ actual: [1, 3], expected: [1, 2] }), "tests"));
  expect(shown).toContain(
    'main fails the test "handles a".\n    sum.test.ts\n      4 | test("adds", () => {\n    > 5 |   expect',
  );
  expect(unfolded(shown)).toContain("Yours gave [1, 3]. It should give [1, 2]. result[1] is 3, but should be 2.");
});

test.each([
  ["typescript", "expected 1 to be 2 // Object.is equality", false],
  ["typescript", "for n = 3: expected 1 to be 2", true],
  ["python", "Lists differ: [1] != [2]", false],
  ["python", "assert 1 == 2", false],
  ["python", "1 != 2 : for n = 3", true],
  ["python", "1 != 2 (n=3)", true],
  ["python", "1 != 2 [three]", true],
])("in %s, whether %j is shown beside the values is %s", (language, message, isShown) => {
  const shown = inTerminal(failing(asserted({ message, actual: 1, expected: 2 }), "tests", { language }));
  expect(shown.includes(message)).toBe(isShown);
});

test("a hidden test shows its title and verdict", () => {
  const shown = inTerminal(withPart({ kind: "tests", checks: [check("a", { verdict: "wrong", hidden: true })] }));
  expect(shown).toContain('main fails the test "handles a" (wrong answer).\nThis test is hidden.');
});

test("a place in another file names it, quotes it and links to it", () => {
  const otherFiles = [{ name: "utils.ts", text: "// Helps.\nthrow 1;" }];
  const graded = failing(failure({ kind: "threw", error: "1", file: "utils.ts", line: 2 }), undefined, { otherFiles });
  expect(inTerminal(graded)).toContain("utils.ts, line 2: throw 1;");
  const { html } = renderReport(graded);
  expect(html).toContain(
    `id="${/href="#([^"]+)">utils.ts, line 2/.exec(html)[1]}"><span>2</span><code><span class="keyword">throw`,
  );
});

test("a part that passes its checks and breaks its restriction is still to be fixed", () => {
  const restricted = { cost: 3, places: [{ line: 2, message: "main may not use sort." }] };
  const shown = unfolded(inTerminal(withPart({ checks: [check("a")], restricted })));
  expect(shown).toContain("FAIL main 0/3 1 of 1 checks passed, but not written as asked");
  expect(shown).toMatch(/which cost 3 points\. main may not use sort\. line 2: let turns = 0;/);
});

describe("a student's own tests", () => {
  const sound = { name: "adds", line: 4, passed: true };
  const wrong = { name: "rounds", line: 9, passed: false };

  test("when marked, are named with whether they counted, beside the faults that they catch", () => {
    const checks = [check("a"), check("b", { verdict: "wrong" })];
    const { markdown } = renderReport(withPart({ kind: "own-tests", checks, tests: [sound, wrong] }));
    const wanted = ["1 of 2 known faults caught", "✗ not caught", "right code fails them: “rounds” (line 9)"];
    for (const text of [...wanted, "right code passes them: “adds” (line 4)"]) expect(markdown).toContain(text);
  });

  test("in a kit, show one that fails, or else a planted mistake that they miss", () => {
    const mutants = { total: 3, caught: 2, missed: { line: 2, change: "0 becomes 1", code: "let turns = 1;" } };
    const shown = (tests) => unfolded(inTerminal(withPart({ kind: "own-tests", tests, mutants }, IN_KIT)));
    expect(shown([sound])).toMatch(/catching 2 of 3 planted mistakes.*line 2: let turns = 1;/);
    const failed = shown([sound, { ...wrong, failure: asserted({ actual: 1, expected: 2 }) }]);
    expect(failed).toMatch(/Your code fails your test "rounds".*Yours gave 1\. It should give 2\./);
    expect(failed).not.toContain("let turns");
  });
});

describe("a student's text stays text", () => {
  const text = `${HOSTILE}\x1b[2J\r\u202e\n\`\`\`\n${"x".repeat(2000)}`;
  const dialogue = turns(["prompt", text], ["typed", HOSTILE], ["stderr", text], ["printed", text]);
  const checks = [
    run({ kind: "prints", actual: text, expected: "a" }, { dialogue }),
    run({ kind: "writes", path: "out.txt", actual: text, expected: "a" }, { dialogue }),
    asserted({ message: text }, { ...TEST, code: text }),
  ].map((found, index) => check(`c${index}`, { failure: found }));
  const hostile = withPart({ checks, tests: [{ name: text, line: 1, passed: false }] });

  test("in a terminal", () => {
    const shown = renderTerminal(hostile, { width: 80, colour: true, command: "", only: "main" });
    expect(shown).toContain("\\u001b[2J");
    // eslint-disable-next-line no-control-regex
    expect(shown.replace(/\x1b\[\d+m/g, "")).not.toMatch(/[\x1b\r\u202e]/);
  });

  test("in Markdown", () => {
    const prose = renderReport(hostile).markdown.replace(/^(`{3,})\w+\n[^]*?\n\1$/gm, "");
    expect(prose).toContain("&lt;img");
    expect(prose).not.toMatch(/<img|<\/script|(?<!\\)(`|\[)|\*\*bold/m);
  });

  browserTest("on the page, which it does not widen", async (page) => {
    await page.setViewportSize({ width: 400, height: 800 });
    await page.setContent(renderReport(hostile).html);
    expect(await page.locator("img, script").count()).toBe(0);
    expect(await page.locator("kbd").first().innerText()).toBe(HOSTILE);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(400);
  });
});
