import { expect, test } from "vitest";
import { usesOf } from "./references.ts";
import { declarationsOf } from "./declarations.ts";
import { parse } from "./parse.ts";

test("among hundreds of methods of one name, a call means only a few, the required one included", () => {
  const classes = Array.from({ length: 300 }, (_, n) => `class C${n} { go(other) { other.go(); } }`).join("\n");
  const used = usesOf(declarationsOf(parse(classes)), ["C299.go"]).get("C100.go");
  expect(used).toContain("C299.go");
  expect(used.size).toBeLessThan(20);
});
