import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/analysis.ts";

const TODO = "// TODO: replace this line with a comment that says what wipe does.";

test.each([
  { name: "no comment", lines: [1], code: "function f() {}" },
  { name: "an arrow with none", lines: [1], code: "const f = () => 1;" },
  { name: "a required method with none", lines: [2], code: "class Timer {\nstart() { go(); } }" },
  { name: "the placeholder", lines: [2], code: `${TODO}\nfunction wipe() { go(); }` },
  { name: "the placeholder and a comment", lines: [3], code: `${TODO}\n// Wipes.\nfunction wipe() { go(); }` },
  { name: "only the body's TODO", lines: [1], code: "function cellAt() {\n// TODO: write this function.\nreturn 1; }" },
  { name: "a bare TODO", lines: [2], code: "// TODO\nfunction f() {}" },
  { name: "a reminder to comment", lines: [2], code: "// TODO: describe this function\nfunction f() {}" },
  { name: "a description after TODO", lines: [], code: "// TODO: returns the number of rows\nfunction f() {}" },
  { name: "a row of dashes", lines: [2], code: "// ------\nfunction f() {}" },
  { name: "the line before's comment", lines: [2], code: "const A = 1; // one\nfunction f() {}" },
  { name: "a comment deep in the body", lines: [1], code: "function f() {\ngo();\n// Done.\n}" },
  { name: "prose", lines: [], code: "// Goes.\nfunction f() {}" },
  { name: "JSDoc", lines: [], code: "/**\n * Goes.\n */\nexport const f = () => 1;" },
  { name: "a gap below the comment", lines: [], code: "const A = 1;\n// Goes.\n\n\nfunction f() {}" },
  { name: "first in the body", lines: [], code: "function f() {\n  /* Goes. */\n  go();\n}" },
  { name: "beside the brace", lines: [], code: "function f() { // Goes.\n}" },
  { name: "before the brace", lines: [], code: "function f()\n// Goes.\n{\n}" },
  { name: "after an arrow", lines: [], code: "const f = () =>\n  // Goes.\n  1;" },
  { name: "after a one-liner", lines: [], code: "const f = () => 1; // Goes." },
  { name: "on the same line", lines: [], code: "const A = 1; /* Goes. */ function f() {}" },
  { name: "above the overloads", lines: [], code: "// Goes.\nfunction f(a: 1): void;\nfunction f(a) {}" },
  { name: "another language", lines: [], code: "// 清空网格\nfunction wipe() { go(); }" },
  { name: "the student's own TODO", lines: [], code: "// Wipes. TODO: make it faster\nfunction wipe() { go(); }" },
  {
    name: "a comment, and the body's TODO",
    lines: [],
    code: "// Reads.\nfunction cellAt() {\n// TODO: write this function.\nreturn 1; }",
  },
  { name: "above the alias", lines: [], code: "function mine() { go(); }\n// Wipes.\nexport const wipe = mine;" },
  { name: "a stub", lines: [], code: `${TODO}\nexport function wipe(grid: Grid): void {\n}` },
  { name: "callbacks", lines: [], code: "// Goes.\nfunction f(a) { a.map((x) => x); }" },
  { name: "a helper method", lines: [], code: "class Timer { private tick() { go(); } }" },
])("$name", ({ code, lines }) => expect(linesFound("function-comments", code)).toEqual(lines));
