import { expect, test } from "vitest";
import { findLevel, levelsIn } from "./levels.ts";

test.each([
  '<meta name="levels" content="easy hard" />',
  "<META content='easy, hard' NAME='levels'>",
  '<meta name="viewport" content="width=1"><meta\r\n  name=levels\r\n  content = " easy\r\n hard ">',
])("reads the levels of %j", (html) => expect(levelsIn(html)).toEqual(["easy", "hard"]));

test("finds a level in any letter case", () => expect(findLevel("HARD", ["easy", "hard"])).toBe("hard"));

test("says so when a game has no levels", () => {
  expect(() => findLevel("easy", levelsIn("<title>levels</title>"))).toThrow("This game has no levels.");
});
