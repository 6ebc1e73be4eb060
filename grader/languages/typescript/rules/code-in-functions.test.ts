import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/analysis.ts";

test.each([
  { name: "a leftover call", lines: [2], code: "function play() {}\nplay();" },
  { name: "a loop and a test", lines: [1, 2], code: "for (;;) {}\nif (true) {}" },
  { name: "a stray semicolon", lines: [], code: "function play() {};" },
  { name: "a let, which no-globals charges", lines: [], code: "let turns = 0;" },
  { name: "a computed constant", lines: [], code: "const SIDES = [1, 2].map((n) => n * 2);" },
  { name: "a guarded start", lines: [], code: "function main() {}\nif (import.meta.main) main();" },
  { name: "use strict", lines: [], code: '"use strict";' },
  {
    name: "imports and exports",
    lines: [],
    code: 'import "x";\nimport { a } from "y";\nconst b = 1;\nexport { b };\nexport default b;',
  },
  { name: "types", lines: [], code: "type A = 1;\ninterface B {}\nenum C {}\nnamespace D {}\nclass E {}" },
])("$name", ({ code, lines }) => expect(linesFound("code-in-functions", code)).toEqual(lines));

test.each(["main();", "await main();", "main().catch(console.error);"])("a program may start with one %s", (start) => {
  const code = `async function main() {}\nconsole.log(1);\nmain();\n${start}`;
  expect(linesFound("code-in-functions", code, { program: true })).toEqual([2, 3]);
});
