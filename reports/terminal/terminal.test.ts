import { expect, test } from "vitest";
import { check, failure, result } from "../../grader/test/support/made-up.ts";
import { renderTerminal } from "./terminal.ts";

const IN_KIT = { base: null, style: null, total: null, letter: null, hiddenCases: 40 };
const render = (more, options) =>
  renderTerminal(result(more), { width: 80, colour: false, command: "npm test", ...options });
const failing = (found, more) => ({
  parts: [{ id: "reveal", points: 1, earned: 0, checks: [check("a", { failure: found })] }],
  ...more,
});

test("a student sees the parts, then one thing to work on, and no mark", () => {
  expect(render(IN_KIT)).toMatchInlineSnapshot(`
    "Sweep: sweep.ts

      PASS  isMine  passed
      FAIL  reveal  1 of 3 checks passed
    1 of 2 parts passes the visible checks.

    reveal fails the check "handles edges".
        const board = [["C ", "C "]];
        reveal(board, 0);
    Afterwards, board does not hold what it should.
    board[0][1] is "C ", but should be "V ": the first character is "C" in yours,
    not "V".

        board before   yours       should be
            0  1           0  1        0  1
        0 | .  .       0 | o [.]   0 | o [o]
        Key: . is "C ", o is "V ", [ ] marks a difference

    In this case your code printed:
        | looking at 0 0
        It printed more, and the rest was cut.

    Your answers match a common mistake: only one square is opened.
    Look at reveal (sweep.ts).

    "npm test reveal" shows that part in full.
    "npm test style" shows 1 broken style rule.
    "
  `);
});

test("staff see the marks and every finding", () => {
  const text = render({});
  expect(text).toMatch(/FAIL {2}reveal {2}1\/3/);
  expect(text).toContain("line 2: turns is a global variable.");
  expect(text).toContain("Total: 9 out of 12 (B).");
});

test("one part in full has every check, and only the verdict of a hidden case", () => {
  const text = render({}, { only: "reveal" });
  expect(text).toContain("PASS  handles corners\n  FAIL  handles edges\n  FAIL  handles rows\n");
  expect(text).toContain('reveal fails the check "handles rows" (wrong answer).\nIt fails on a hidden case.');
});

test.each([{}, IN_KIT])("no control character of a student's reaches the terminal", (marks) => {
  const text = "\x1b[2J\x07\r\x9b31m\u202e";
  const more = {
    findings: [{ rule: "no-globals", line: 1, cost: 1, message: text }],
    file: { name: text, text: `${text}\n` },
    review: [text],
    ...marks,
  };
  const mismatches = [
    { kind: "threw", error: text, line: 1 },
    { kind: "after", argument: "board", actual: [[text, { [text]: 1 }]], expected: [["V ", "V "]] },
    { kind: "prints", actual: text, expected: "a" },
    { kind: "judged", message: text, actual: text },
  ];
  const broken = [{ from: 1, to: 1, line: 1, names: [text], message: text }];
  const screens = [
    ...mismatches.map((mismatch) => render(failing(failure(mismatch, { printed: text }), more))),
    render({ ...more, broken }),
    render({ ...more, parts: [], status: "unreadable", problem: text, total: null }),
  ];
  for (const screen of screens) {
    expect(screen).toContain("\\u001b[2J");
    expect(screen.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]/u);
  }
});

test.each([60, 80])("a wide case fits %i columns, and can still be pasted", (width) => {
  const row = (square) => new Array(14).fill(square);
  const board = [row("C "), row("a, b")];
  const mismatch = { kind: "after", argument: "board", actual: [row("C ")], expected: [row("V ")] };
  const lines = render(failing(failure(mismatch, { given: { board }, printed: "x".repeat(500) })), { width }).split(
    "\n",
  );
  expect(lines.filter((line) => line.length > width && !/^\s+(\d+ \||0 )/.test(line))).toEqual([]);
  const pasted = lines.slice(lines.indexOf("    const board = ["), lines.indexOf("    reveal(board);")).join("\n");
  expect(new Function(`${pasted}; return board`)()).toEqual(board);
});

test("colour adds nothing that the plain text lacks", () => {
  const coloured = render({}, { colour: true });
  expect(coloured).toContain("\x1b[31m[o]\x1b[0m");
  // eslint-disable-next-line no-control-regex
  expect(coloured.replace(/\x1b\[\d+m/g, "")).toBe(render({}));
});
