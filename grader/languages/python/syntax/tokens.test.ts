import { expect, test } from "vitest";
import { tokenizer } from "./tokens.ts";

const tokenize = tokenizer(["def total(prices): pass"]);
const live = (code) =>
  tokenize(code)
    .split()
    .live.map(({ tokens }) => tokens.join(" "));
const ORIGINAL = "def total(prices):\n  n = 0\n  for p in prices:\n    n += p\n  return f'{n} in all'";

test.each([
  { name: "other names and quotes", code: 'def total(a):\n\ts = 0\n\tfor x in a:\n\t\ts += x\n\treturn f"{s} in all"' },
  { name: "comments and a docstring", code: ORIGINAL.replace("\n", '  # Adds.\n  """Adds\n  up."""\n') },
  {
    name: "type hints",
    code: ORIGINAL.replace("(prices)", "(prices: dict[str, int]) -> str").replace("n =", "n: int ="),
  },
  { name: "an unused function", code: `def pad(a):\n  return more(a)\ndef more(a): return a\n${ORIGINAL}` },
  { name: "an unused variable", code: ORIGINAL.replace("  for", "  spare = [1, 2]\n  pass\n  for") },
  {
    name: "code that never runs",
    code: `${ORIGINAL.replace("  for", "  if False:\n    print(1)\n  for")}\n  print(2)`,
  },
])("a copy is not hidden by $name", ({ code }) => expect(live(code)).toEqual(live(ORIGINAL)));

test("other code has other tokens", () => expect(live(ORIGINAL.replace("+=", "*="))).not.toEqual(live(ORIGINAL)));

test("each function and method is a unit, even in a file that does not compile", () => {
  const units = tokenize("def a(:\n  go(\nclass C:\n  def b(self): go()\n  def c(self):\n    go()").all();
  expect(units.map(({ lines }) => [...new Set(lines)])).toEqual([[1, 2], [3], [4], [5, 6]]);
});
