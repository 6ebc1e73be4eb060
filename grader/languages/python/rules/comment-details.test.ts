import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/python-analysis.ts";

test.each([
  {
    name: "a parameter left out",
    lines: [2],
    code: "# Returns the sum of the prices.\ndef f(prices, discount): return 1",
  },
  { name: "the result left out", lines: [2], code: "# Works on the prices.\ndef f(prices): return 1" },
  { name: "all of it", lines: [], code: "# Returns the sum of the prices.\ndef f(prices): return 1" },
  { name: "snake case", lines: [], code: "# Prints the number of mines.\ndef f(num_mines): print(1)" },
  {
    name: "self",
    lines: [],
    code: "class Timer:\n  # Keeps the clock, now.\n  def __init__(self, now): self.now = now",
  },
  { name: "another language", lines: [], code: "# Somme des prix.\ndef f(prices): return 1" },
])("$name", ({ code, lines }) => expect(linesFound("comment-details", code)).toEqual(lines));
