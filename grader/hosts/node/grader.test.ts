import { afterAll, describe, expect, test } from "vitest";
import { compile } from "../../languages/typescript/compile/compile.ts";
import { overlay } from "../../languages/typescript/compile/overlay.ts";
import { grading, lost } from "../../test/support/grading.ts";
import { Grader } from "./grader.ts";
import { longTest } from "../../test/support/long.ts";

const { suite, reference } = await grading("minesweeper");
const graders = [];
const start = (on, options) => graders[graders.push(new Grader(on, options)) - 1];
const grader = start(suite, { jobs: 1 });
const file = (content, encoding) => ({ name: "minesweeper.ts", bytes: Buffer.from(content, encoding) });
afterAll(() => Promise.all(graders.map((each) => each.close())));

describe("reading a file", () => {
  const accented = reference.replace(/Name: .*/, "Name: Zoë Brontë");

  test.each([
    ["UTF-8", file(accented)],
    ["UTF-8 with a BOM", file(`\uFEFF${accented}`)],
    ["UTF-16", file(`\uFEFF${accented}`, "utf16le")],
    ["Windows-1252 with CRLF", file(accented.replaceAll("\n", "\r\n"), "latin1")],
    ["exactly 256 KB", file(reference.padEnd(256 * 1024))],
  ])("%s gets the same mark", async (_, submitted) => {
    expect(await grader.grade(submitted)).toMatchObject({ status: "graded", total: 12, findings: [], review: [] });
  });

  test.each([
    ["empty", file(" \n")],
    ["not plain text", file("PK\x03\x04\0\0\0\x08\0")],
    ["not plain text", file("{\\rtf1 export function}")],
    ["larger than the limit of 256 KB", file(reference.padEnd(256 * 1024 + 1))],
  ])("one that is %s is unreadable", async (cause, submitted) => {
    const result = await grader.grade(submitted);
    expect(result).toMatchObject({ status: "unreadable", total: null, problem: expect.stringContaining(cause) });
  });
});

describe("the watchdog", () => {
  const impatient = { ...suite, limits: { ...suite.limits, watchdogSeconds: 3 } };

  test("a type that hangs the checker costs nothing, and is flagged", async () => {
    const hang = `type Grow<T, N extends unknown[] = []> = N["length"] extends 40 ? T : Grow<[T, N], [...N, 0]> | Grow<[N, T], [...N, 0]>;`;
    const uses = Array.from({ length: 300 }, (_, n) => `export type Use${n} = Grow<${n}>;`).join("\n");
    const result = await start(impatient).grade(file(`${reference}\n${hang}\n${uses}`));
    expect(result).toMatchObject({ base: 12, review: [expect.stringContaining("stop the type check")] });
    expect(result.doubts).toBeUndefined();
  });

  longTest(
    "a part that outlasts it is lost and in doubt, the others are graded, and the worker is replaced",
    async () => {
      const endless = structuredClone(impatient);
      endless.parts.find(({ id }) => id === "hasWon").checks[0].cases[0].steps = 2 ** 31;
      const patient = start(endless);
      const result = await patient.grade(
        file(reference.replace(/function hasWon\(.*/, "$& const a = Array(1e6).fill(0); while (!a.includes(1));")),
      );
      expect(lost(result)).toEqual({ hasWon: 0 });
      expect(result.review).toEqual([expect.stringContaining("stop hasWon")]);
      expect(result.doubts).toEqual([{ kind: "stopped", message: result.review[0] }]);
      expect((await patient.grade(file(reference))).total).toBe(12);
    },
  );
});

test("a worker that dies costs nobody anything", async () => {
  const pool = start(suite, { jobs: 1 });
  const results = Promise.all([pool.grade(file(reference)), pool.grade(file(reference))]);
  for (const busy of pool.busy) await busy.worker.terminate();
  expect(await results).toMatchObject([
    { total: 12, review: [] },
    { total: 12, review: [] },
  ]);
});

test("a judge that throws is a grader-error, not a zero", async () => {
  const result = await start({ ...suite, judges: compile("").program }).grade(file(reference));
  expect(result).toMatchObject({ status: "grader-error", base: null, total: null });
  expect(result.review).toHaveLength(1);
});

test("the stack is deep enough for a right recursive reveal on an empty 16x32 board", async () => {
  const large = structuredClone(suite);
  const fill = (square) => Array.from({ length: 16 }, () => Array(32).fill(square));
  const given = { board: fill("C "), row: 0, col: 0 };
  large.parts.at(-1).checks[1].cases = [{ given, steps: 1e8, expect: { after: { board: fill("V ") } } }];
  const recursive = `export function reveal(board: Board, row: number, col: number): void {
    if (board[row]?.[col] === undefined || isVisible(board, row, col)) return;
    board[row][col] = "V ";
    if (numMines(board, row, col) > 0) return;
    [-1, 0, 1].forEach((r) => [-1, 0, 1].forEach((c) => reveal(board, row + r, col + c)));
  }`;
  expect((await start(large).grade(file(overlay(reference, recursive)))).base).toBe(12);
});

test("plain recursion 5,000 deep returns", async () => {
  const one = structuredClone(suite);
  const part = one.parts.find(({ id }) => id === "isMine");
  one.parts = [part];
  for (const check of part.checks) check.cases = [{ ...check.cases[0], steps: 1e8 }];
  const deep = `export function isMine(board: Board, row: number, col: number, depth: number = 5000): boolean {
    return depth > 0 ? !!isMine(board, row, col, depth - 1) : board[row][col][1] === "*";
  }`;
  const { parts } = await start(one).grade(file(overlay(reference, deep)));
  expect(parts[0].earned).toBe(part.points);
});

longTest("deep nesting costs only its own declaration", async () => {
  const result = await grader.grade(file(`${reference}\nconst DEEP = ${"[".repeat(60_000)}${"]".repeat(60_000)};`));
  expect(result).toMatchObject({ status: "graded", base: 12 });
});

longTest("results are the same byte for byte with any number of workers, in any order", async () => {
  const files = [
    reference,
    suite.brief.starter,
    `${reference}\nArray.prototype.push = () => 0;`,
    reference.replace(/function numMines\(.*/, "$& while (true) console.log(Math.random(), Date.now());"),
    reference.replace(/function isMine\(.*/, "$& if (Math.random() < 0.02) return true;"),
  ].map((text) => file(text));
  const pool = start(suite, { jobs: 3 });
  const forwards = await Promise.all(files.map((each) => grader.grade(each)));
  const backwards = await Promise.all(files.toReversed().map((each) => pool.grade(each)));
  expect(JSON.stringify(backwards.toReversed())).toBe(JSON.stringify(forwards));
});

longTest("a slow but right file gets the same result beside files that keep the machine busy", async () => {
  const slow = file(reference.replace(/function hasWon\(.*/, "$& for (let i = 0; i < 20_000; i++);"));
  const endless = file(reference.replace(/function numMines\(.*/, "$& while (true) {}"));
  const alone = await grader.grade(slow);
  const pool = start(suite, { jobs: 3 });
  const [crowded] = await Promise.all([slow, endless, endless].map((each) => pool.grade(each)));
  expect(alone).toMatchObject({ total: 12, review: [] });
  expect(crowded).toEqual(alone);
});
