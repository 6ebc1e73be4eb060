import { expect, test } from "vitest";
import { BRIEF, edited, STARTER } from "../../../test/support/analysis.ts";
import { analyse } from "../analyse.ts";

const brief = { ...BRIEF, rules: ["no-globals"] };
const hintsFor = (name, code, kind) =>
  analyse(code, brief)
    .hints.get(name)
    .filter(({ only }) => only === kind);
const linesFor = (...args) => hintsFor(...args).map(({ line }) => line);

test.each([
  ["if (a = 1) {}", true],
  ["if (a = 1 && b === 2) {}", true],
  ["while (a = b) {}", true],
  ["do {} while (a = b);", true],
  ["for (; a = b; ) {}", true],
  ["return a[0] = 1;", true],
  ["return (a = 1);", true],
  ["if (b && (a = 1)) {}", true],
  ["const c = (a = 1) || b;", true],
  ["if (!(a = 1)) {}", true],
  ["const c = (a = 1) ? 2 : 3;", true],
  ["b.every((c) => c = 1);", true],
  ["while ((a = b.pop())) {}", false],
  ["while ((a = b.pop()) !== undefined) {}", false],
  ["if (b && ((a = b.pop()))) {}", false],
  ["for (a = 0; a < 1; a = a + 1) {}", false],
  ["if (b) a = 1;", false],
  ["a = b = 0;", false],
  ["b ? (a = 1) : (a = 2);", false],
  ["return a += 1;", false],
  ["b.forEach((c) => a = c);", false],
])("%s is suspect: %s", (body, suspect) => {
  expect(linesFor("cellAt", `function cellAt(a, b) {\n${body}\n}`)).toEqual(suspect ? [2] : []);
});

test("an assignment is laid to the function that holds it or whose helper does", () => {
  const code =
    "const help = (a) => a[0] = 1;\nfunction cellAt(a) { return help(a); }\nfunction wipe(a) { cellAt(a); }\n" +
    "class Timer {\nstart() { if (this.on = true) {} }\nelapsed() { return new Timer(); } }";
  const names = ["cellAt", "wipe", "Timer.start", "Timer.elapsed"];
  expect(names.map((name) => linesFor(name, code))).toEqual([[1], [], [5], []]);
});

test.each([
  ["let kept = 0;", "kept++;", [1]],
  ["const kept = [];", "kept.push(1);", [1]],
  ["let kept = 0;", "return kept;", []],
  ["let kept = 0;", "let kept = 0; kept++;", []],
])("%s with %s, through another required function", (top, body, lines) => {
  const code = `${top}\nfunction cellAt() { ${body} }\nfunction wipe() { cellAt(); }\nclass Timer { start() {} }`;
  expect([linesFor("wipe", code), linesFor("Timer.start", code)]).toEqual([lines, []]);
});

test.each([
  ["void", "a[0][1] === BLANK;", /write one =/],
  ["void", "if (b) { a.n == 1; }", /write one =/],
  ["void", "a.forEach((_, c) => a[c] === BLANK);", /write one =/],
  ["void", "b && (a[0] === 1);", /write one =/],
  ["boolean", "for (const c of a) if (c) b === true; return b;", /write one =/],
  ["boolean", "if (b) { a[0] === 1; }", /write `return`/],
  ["void", "b(a.some((c) => { c > 1; }));", /write `return`/],
  ["void", "a + 1 === b;", /its answer\.$/],
  ["void", "a !== b;", /its answer\.$/],
  ["void", "a === b && b();", undefined],
  ["void", "a === b ? a() : b();", undefined],
  ["void", "a[0] = a[1] === b;", undefined],
  ["void", "b(a.map((c) => c === 1), a === b);", undefined],
  ["boolean", "return b && a === b;", undefined],
])("a comparison in a %s function: %s", (type, body, says) => {
  const hints = hintsFor("cellAt", `function cellAt(a, b): ${type} {\n${body}\n}`);
  expect(hints).toEqual(says ? [{ line: 2, message: expect.stringMatching(says) }] : []);
});

test.each([
  ["if (a) return true;", [3]],
  ["for (const c of a) { if (c) return true; }", [3]],
  ["if (a) return; return true;", [2]],
  ["return a[b - 1] && a[b - 1][0] === 1;", [2]],
  ["return b === 1 || a[b]?.includes(1);", [2]],
  ["return a[b]?.[0] === 1;", []],
  ["return a[b] || false;", []],
  ["if (a) return true; else { return false; }", []],
  ["while (true) if (a.pop()) return true;", []],
  ["a.forEach((c) => { return true; });", []],
])("where %s can give undefined: %j", (body, lines) => {
  expect(linesFor("cellAt", `function cellAt(a, b) {\n${body}\n}`, "undefined-for-false")).toEqual(lines);
});

const WIPE = "export function wipe(grid: Grid): void {}";

test.each([
  ["export function erase(grid: Grid): void {}", true],
  ["function wipeGrid(cells) {}", true],
  ["function erase(grid: Grid): void {}", false],
  ["export function wipeRow(grid: Grid, row: number): void {}", false],
  ["export function wipeCopy(grid: Grid): Grid { return grid; }", false],
  ["export function erase(grid: Grid): void {}\nexport function print(grid: Grid): void {}", false],
  ["export function print(grid: Grid): void {}\nfunction show() { print([]); }", false],
])("%s may be wipe under another name: %s", (code, likely) => {
  const problem = analyse(edited(WIPE, code, STARTER), brief).unusable.get("wipe");
  expect(problem).toContain(likely ? "If that is your wipe, rename it" : "Copy its stub back");
  expect(linesFor("wipe", `${code}\n${STARTER}`)).toEqual(likely ? [1] : []);
});
