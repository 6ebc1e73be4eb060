import { expect, test } from "vitest";
import { argumentsIn, asArguments, asLines, linesIn } from "./typed-words.ts";

test.each([
  ["", []],
  ["  a   b ", ["a", "b"]],
  [`--name="Ada L" '' x`, ["--name=Ada L", "", "x"]],
  ["it's C:\\data", ["it's", "C:\\data"]],
])("the arguments in %j", (line, words) => expect(argumentsIn(line)).toEqual(words));

test.each([[[]], [[""]], [["a b", ""]], [[`say "it's"`, "'", '"']]])("%j comes back from a field", (words) => {
  expect(argumentsIn(asArguments(words))).toEqual(words);
  expect(linesIn(asLines(words))).toEqual(words);
});
