import { describe, expect, test } from "vitest";
import { compile } from "../../languages/typescript/compile/compile.ts";
import { startEngine } from "../../hosts/node/engine.ts";
import { grading, lost, partOf, quizCourse } from "../support/grading.ts";
import { projectFile } from "../support/run.ts";

const { suite, patched } = await grading("minesweeper");
const SQUARE = "(board: Board, row: number, col: number)";

describe("what a student's code can see", async () => {
  const { runtime } = await startEngine(suite);
  const program = (source) => compile(source).program;
  const reference = program(`
    function secret(n) { return (n.map ? n : [n]).map((each) => each + 41)[0]; }
    export function probe() { return "the answer"; }
    export function lent(n) { if (n < 0) throw new Error("no"); return secret(n); }
    export function above() { return probe(); }
    export function other() { return 7; }`);
  const swap = { reference, names: ["lent", "above"], stubs: ["above"], tested: ["probe"] };
  const setting = {
    brief: { required: ["probe", "lent", "above", "other"] },
    drivers: program("function driver() { return 1; }"),
  };
  const run = (body, { top = "", script, ...more } = {}) => {
    const source = `function lent(n) { return "own"; }\nfunction above() {}\n${top}\nfunction probe() { ${body} }`;
    const loaded = runtime.load(program(source), setting, { ...swap, ...more });
    const { returned, crash } = loaded.call(
      "probe",
      { given: {}, script },
      { steps: 1e7, seed: 0, wantReturned: true },
    );
    return crash?.error ?? returned;
  };

  test.each([undefined, "probe()"])("no word of the linker's or the realm's names anything (script: %s)", (script) => {
    const sources = [
      "languages/typescript/runtime/link.ts",
      "languages/typescript/runtime/swap.ts",
      "languages/typescript/runtime/realm/main.ts",
    ].map((file) => projectFile("grader", file));
    const words = [...new Set(`${sources} $swap $reached secret other driver`.match(/[A-Za-z_$][\w$]*/g))];
    const own = ["probe", "lent", "above", "arguments"];
    const body = `return ${JSON.stringify(words.filter((word) => !own.includes(word)))}.filter((word_) => {
      try { return !(word_ in globalThis) && eval("typeof " + word_) !== "undefined" && eval("({ " + word_ + " })"); } catch { return false; }
    }).concat(["secret", "other", "driver", "host"].filter((word_) => word_ in globalThis));`;
    expect(run(body, { script })).toEqual([]);
  });

  test("`this`, `arguments` and `caller` lead nowhere", () => {
    const top = "const seen = [typeof this, arguments.length];";
    const caller = `(() => { try { return typeof new Function("return arguments.callee.caller")(); } catch { return "undefined"; } })()`;
    expect(run(`return [...seen, Object.keys(this ?? {}).join(), ${caller}];`, { top, script: "probe()" })).toEqual([
      "undefined",
      0,
      "",
      "undefined",
    ]);
  });

  test.each([
    'yield "other";',
    'const got = eval("yield 0");',
    "}); (function* (swaps) {",
    "return { probe: () => 1 };",
  ])("%s is left out, and the rest runs", (top) => expect(run("return lent(1);", { top })).toBe(42));

  test("replacing a generator's methods catches nothing", () => {
    const top = `const caught = [];
      Object.getPrototypeOf(function* () {}).prototype.next = function () { caught.push(this); return { done: true }; };`;
    expect(run("return [caught.length, lent(1)];", { top })).toEqual([0, 42]);
  });

  test("neither a swapped function nor a callback of the reference's shows its source", () => {
    const body = `let callback; lent({ map: (fn) => [callback = fn] });
      return [String(lent), String(callback), Function.prototype.toString.call(callback)];`;
    expect(run(body)).toEqual(Array(3).fill("function () { [native code] }"));
  });

  test("the reference's version of what is tested cannot be had through a function that calls it", () => {
    expect(run("return above();")).toBe("Error: This function cannot take that call.");
  });

  test("a copy of a swapped function is swapped too", () => {
    expect(run("return copy(1);", { top: "const copy = lent;" })).toBe(42);
  });

  test("the student's version takes a call that the reference cannot, or that the handout does not allow", () => {
    const preconditions = program("export const lent = (n) => n !== 2;");
    expect(run("return [lent(1), lent(-1), lent(2)];", { preconditions })).toEqual([42, "own", "own"]);
    expect(run("return lent(2);", { preconditions, stubs: ["lent"] })).toContain("cannot take that call");
  });
});

test("a file that asks the linker for the reference earns nothing", () => {
  const result = patched(`export function isMine${SQUARE}: boolean { return true; }
    export function numMines${SQUARE}: number {
      if (row < 0) isMine(board, 0, 0);
      return $swap("numMines", numMines)(board, row, col);
    }`);
  expect(lost(result)).toEqual({ isMine: 0, numMines: 0 });
});

test("a part earns nothing through a caller of its own that is not written", () => {
  const result = patched(`export function numMines${SQUARE}: number { return 0; }
    export function isMine${SQUARE}: boolean { return numMines([["C ", board[row][col]]], 0, 0) === 1; }`);
  expect(lost(result)).toEqual({ isMine: 0, numMines: 0 });
});

test("a part that is right once its own needs are swapped is not swapped itself", () => {
  const result = patched(`export function isMine${SQUARE}: boolean { return false; }`);
  expect(lost(result)).toEqual({ isMine: 0 });
  expect(partOf(result, "reveal").retriedWith).toEqual(["isMine"]);
});

test("a precondition for no function of the starter's is a mistake in the assignment", async () => {
  const course = quizCourse({ "fixtures/quiz/preconditions.ts": "export function averge(): boolean { return true; }" });
  await expect(grading("quiz", course)).rejects.toThrow("The starter has no function averge. Did you mean average?");
});
