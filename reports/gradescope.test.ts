import { expect, test } from "vitest";
import { result } from "../grader/test/support/made-up.ts";
import { gradescopeResults, staffNotes } from "./gradescope.ts";

test("a mark in doubt tells the student that a person will look, and only staff why", () => {
  const message = "reveal needs fetch.";
  const inDoubt = result({ review: ["Two files.", message], doubts: [{ kind: "not-in-sandbox", message }] });
  const shown = gradescopeResults(inDoubt, result());
  expect(shown.output).toContain("a person will look");
  expect(JSON.stringify(shown)).not.toMatch(/Two files|needs fetch|"visibility":"hidden"/);
  expect(staffNotes(inDoubt)).toEqual([
    `CHECK THIS MARK before you publish it: ${message}`,
    "Worth a look: Two files.",
  ]);
});
