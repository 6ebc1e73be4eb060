import { expect, test } from "vitest";
import { compare, looseActual, printedToStore } from "./compare.ts";

/** "?" opens a prompt, "<" a typed line and "!" standard error. */
function run(...turns) {
  const kinds = { "?": "prompt", "<": "typed", "!": "stderr" };
  const dialogue = turns.map((text) => ({
    kind: kinds[text[0]] ?? "printed",
    text: text.slice(kinds[text[0]] ? 1 : 0),
  }));
  const printed = dialogue.map(({ kind, text }) => (kind === "printed" || kind === "prompt" ? text : "")).join("");
  return { dialogue, printed };
}
const mismatchOf = (wanted, seen, ignore = []) =>
  compare({ tolerance: 0, anyOrder: false, ignore }, { given: {}, steps: 0, expect: wanted }, { printed: "", ...seen });
const ALL = ["case", "spaces", "punctuation", "prompts"];

test.each([
  ["a \r\nb\r\n\r\n", "a\nb", [], true],
  ["a\n\nb", "a\nb", [], false],
  [" a", "a", [], false],
  ["Hello", "hello", [], false],
  ["Hello", "hello", ["case"], true],
  ["  Total:5\n\n3-2", "Total: 5\n3 - 2", ["spaces"], true],
  ["*\n**", "***", ["spaces"], false],
  ["Hello, Bo!\n-----\n[1, 2]", "Hello Bo\n1,2", ["punctuation"], true],
  ["It is -5.", "It is: -5", ["punctuation"], true],
  ...[
    "-5|5",
    "1.5|15",
    "1.5|1 5",
    "1 23|12 3",
    ".5|5",
    "1,2|12",
    "x:-5|x:5",
    "-$5|$5",
    "1. 5|1.5",
    "3 -5|3 5",
    "-.5|.5",
  ].map((pair) => [...pair.split("|"), ALL, false]),
  ["1. 5", "1.5", ["spaces"], false],
  ...["15", "-5", "5.5", "0.5", "51", "-$5"].map((text) => [`is ${text}`, { contains: ["5"] }, ALL, false]),
  ...["5.", "5.00", "$5", "(5)", "1-5", "x5", "...5"].map((text) => [`is ${text}`, { contains: ["5"] }, [], true]),
  ["2.50", { contains: ["2.5"] }, [], true],
  ["invalid", { contains: ["valid"] }, ALL, false],
  ["It is VALID", { contains: ["valid"] }, ALL, true],
  ["sum =  3 eggs", { contains: ["sum=3", "egg"] }, ["spaces"], true],
  ["1 2", { contains: ["12"] }, ["spaces"], false],
  ["b a", { contains: ["a", "b"] }, [], false],
  ["a", { contains: ["a", "a"] }, [], false],
  ["x\r\nSum 12 \r\ny", { matches: "^sum \\d+$" }, ["case"], true],
  ["Sum 12", { matches: "(?i)sum \\d+\\n" }, [], true],
  ["Sum 12", { matches: "^\\d+$" }, [], false],
])("%j against %j, ignoring %j: %s", (printed, prints, ignore, right) => {
  expect(mismatchOf({ prints }, { printed }, ignore) === undefined).toBe(right);
});

test.each([
  [["?Name: ", "<Bo", "Hi Bo\n"], "Name: Hi Bo", [], true],
  [["?Name: ", "<Bo", "Hi Bo\n"], "Name:\nHi Bo", [], true],
  [["?Name: ", "<Bo", "Hi Bo\n"], "Hi Bo", [], false],
  [["Name:\n", "<Bo", "Hi Bo\n"], "Name:\nHi Bo", [], true],
  [["Name:\n", "<Bo", "Hi Bo\n"], "Name: Hi Bo", ["spaces"], true],
  [["<Bo"], "Bo", [], false],
  [["?Who? ", "<Bo", "!oops\n", "Hi Bo\n"], "Hi Bo", ["prompts"], true],
  [["Who? ", "<Bo", "\nHi Bo\n"], "Hi Bo", ["prompts"], true],
  [["Say who\n", "<Bo", "Hi Bo\n", "<Al", "Hi Al\n"], "Hi Bo\nHi Al", ["prompts"], true],
  [["a\n", "<x", "a\n"], "a", ["prompts"], true],
  [["Extra\n", "?Who? ", "<Bo", "Hi Bo\n"], "Hi Bo", ["prompts"], false],
  [["<1", "1\n", "<2", "2\n"], "2", ["prompts"], false],
  [["<ab", "ab\n", "<c", "c\n"], "c", ["prompts"], false],
  [["?yes or no? ", "<x"], { contains: ["yes"] }, ["prompts"], false],
])("the dialogue %j against %j, ignoring %j: %s", (turns, prints, ignore, right) => {
  expect(mismatchOf({ prints }, run(...turns), ignore) === undefined).toBe(right);
});

test("the reference's text is stored with its answers and without its prompts", () => {
  const seen = run("Enter a guess\n", "<1", "Too low\n", "<9", "Too high\n", "?Again? ", "<no");
  expect(printedToStore(seen, ["prompts"])).toBe("Too low\nToo high");
  expect(printedToStore(seen)).toBe(seen.printed);
});

test("one mistake looks the same whatever the prompts", () => {
  const runs = [run("?n: ", "<2", "Sum: 3\n"), run("Give a number\n", "<2", "sum 3\n")];
  expect(runs.map((seen) => looseActual(mismatchOf({ prints: "Sum: 4" }, seen, ALL)))).toEqual(["sum3", "sum3"]);
});

test("files, standard error, the exit status and assertions", () => {
  expect(mismatchOf({ writes: { "./Out.csv": "a\n" } }, { files: { "out.csv": "a\r\n" } })).toBeUndefined();
  expect(mismatchOf({ writes: { "out.csv": "" } }, { files: {} })).toMatchObject({ kind: "writes", absent: true });
  expect(mismatchOf({ stderr: "" }, run("!oops"))).toEqual({ kind: "stderr", actual: "oops", expected: "" });
  expect(mismatchOf({ exit: "failure" }, { exit: 2 })).toBeUndefined();
  expect(mismatchOf({ exit: "failure" }, { exit: 0 })).toMatchObject({ kind: "exit" });
  expect(mismatchOf({ exit: 1 }, { crash: { kind: "threw", error: "Error" } })).toMatchObject({ kind: "threw" });
  expect(mismatchOf({}, { assertion: { kind: "assertion", message: "no" } })).toMatchObject({ message: "no" });
});
