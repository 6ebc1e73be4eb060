import { expect, test } from "vitest";
import { anchorAt, followAnchor } from "./anchors.ts";

const BODY = "  a = 0\n  b = 1\n  c = 2\n";
const [F, G] = [`def f():\n${BODY}`, `def g():\n${BODY}`];
const braced = (name) => `function ${name}(\n  x,\n) {\n${BODY}}\n`;

test.each([
  { name: "the same file, among twins", before: F + F, line: 7, after: F + F, now: 7 },
  { name: "lines added above", before: F, line: 3, after: `import x\n\n${F}`, now: 5 },
  { name: "functions swapped", before: F + G, line: 3, after: G + F, now: 7 },
  { name: "indented afresh", before: F, line: 3, after: F.replaceAll("  ", "\t"), now: 3 },
  { name: "the line changed", before: F, line: 3, after: F.replace("1", "9") },
  { name: "its neighbour changed", before: F, line: 3, after: F.replace("2", "9") },
  { name: "the same lines in another function", before: F, line: 3, after: G },
  { name: "the same under a long heading", before: braced("f"), line: 5, after: braced("g") },
  { name: "a twin added", before: F, line: 3, after: F + F },
  { name: "one of two twins left", before: F + F, line: 3, after: F },
  { name: "a blank line", before: `${F}\n${G}`, line: 5, after: `${F}\n${G}x` },
])("$name", ({ before, line, after, now }) => expect(followAnchor(anchorAt(before, line), line, after)).toBe(now));
