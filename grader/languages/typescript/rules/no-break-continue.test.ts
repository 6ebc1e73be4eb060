import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/analysis.ts";

test.each([
  { name: "break", lines: [2], code: "while (true) {\nbreak; }" },
  { name: "continue in a switch", lines: [2], code: "for (;;) switch (1) { default:\ncontinue; }" },
  { name: "a loop in a switch", lines: [2], code: "switch (1) { default: do {\nbreak; } while (1); }" },
  { name: "a label past a switch", lines: [2], code: "all: for (;;) switch (1) { default:\nbreak all; }" },
  { name: "a switch", lines: [], code: "switch (1) { case 1: break; }" },
  { name: "a switch in a loop", lines: [], code: "for (;;) { switch (1) { case 1: if (1) { break; } } }" },
  { name: "a labelled block in a loop", lines: [], code: "for (;;) { step: { break step; } }" },
  { name: "a return from a loop", lines: [], code: "for (;;) return;" },
  { name: "the words", lines: [], code: 'for (;;) log("break"); /* continue; */' },
])("$name", ({ code, lines }) => expect(linesFound("no-break-continue", `function f() { ${code} }`)).toEqual(lines));
