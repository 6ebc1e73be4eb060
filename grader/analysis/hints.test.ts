import { expect, test } from "vitest";
import { BRIEF } from "../test/analysis.ts";
import { analyse } from "./analyse.ts";

const brief = { ...BRIEF, rules: ["no-globals"] };
const linesFor = (name, code) =>
  analyse(code, brief)
    .hints.get(name)
    .map(({ line }) => line);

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
