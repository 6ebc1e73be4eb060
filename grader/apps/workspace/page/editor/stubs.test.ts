import { expect, test } from "vitest";
import { stubInsertion } from "./stubs.ts";
import { SYNTAX } from "./syntax.ts";

const TS = { language: "typescript", stub: "  b() {}", starter: "export class A {\n  a() {}\n\n  b() {}\n}\n" };
const PY = {
  language: "python",
  stub: "    def b(self):\n        pass",
  starter: "class A:\n    def b(self):\n        pass\n",
};

test.each([
  { ...TS, name: "f", stub: "function f() {}", text: "let a;\n", after: "let a;\n\nfunction f() {}\n" },
  {
    ...TS,
    text: "class AA {}\nclass A {\n  a() {}\n}\nlet z;",
    after: "class AA {}\nclass A {\n  a() {}\n\n  b() {}\n}\nlet z;",
  },
  { ...TS, text: "let z;\n", after: `let z;\n\n${TS.starter}` },
  {
    ...PY,
    text: "class A:\n\tx = 1\n\n\nz = 2\n",
    after: "class A:\n\tx = 1\n\n\tdef b(self):\n\t\tpass\n\n\nz = 2\n",
  },
  { ...PY, text: "z = 2\n", after: `z = 2\n\n\n${PY.starter}` },
])("a stub goes in its place in $text", ({ language, name = "A.b", stub, starter, text, after }) => {
  const { from, insert } = stubInsertion(name, stub, text, starter, SYNTAX[language]);
  expect(text.slice(0, from) + insert + text.slice(from)).toBe(after);
});
