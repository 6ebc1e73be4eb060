import { expect, test } from "vitest";
import { variedClass } from "../../bench/class.ts";
import { findSimilar } from "./similarity.ts";

const HEAD = "export type Board = string[][];\n\n";
const stub = (name, body) => `export function ${name}(board: Board, row: number, col: number) {\n  ${body}\n}\n\n`;
const STARTER = HEAD + ["isMine", "numMines", "isVisible", "reveal"].map((name) => stub(name, "return 0;")).join("");

const numbered = (texts) => texts.map((text, index) => ({ id: `s${index}`, text }));
const similar = (texts, starter = STARTER) => findSimilar(numbered(texts), [starter]);
const ids = (pair) => [pair.a, pair.b].sort().join(" ");

/** The same program with other names, comments, quotes and layout, and its functions in the opposite order. */
function disguise(text) {
  const names = /\b(board|row|col|rows|cols|mines|r|c|i|j|k|x|y|dr|dc|square|count|total|queue|line|places)\b/g;
  const blocks = text.replace(/^(\/\/|\/\*).*\n/gm, "").split("\n\n");
  const renamed = blocks.reverse().join("\n\n/* my own work */\n").replace(names, "my_$1");
  return renamed.replaceAll('"', "'").replaceAll(" {\n", " // see below\r\n{\r\n").replace(/;$/gm, "");
}

test.each([1, 2, 3, 4, 5])("a disguised copy is the top pair among 200 (class %i)", async (seed) => {
  const texts = variedClass(199, seed);
  const [top, next] = await similar([...texts, disguise(texts[seed * 30])]);
  expect(ids(top)).toBe(ids({ a: "s199", b: `s${seed * 30}` }));
  expect(top.score).toBe(1);
  expect(next?.score ?? 0).toBeLessThan(0.7);
});

test("a copy with one function rewritten is still the top pair", async () => {
  const texts = variedClass(200, 6);
  const hasWon = /export function hasWon[^]*?\n}/;
  const copy = texts[7].replace(hasWon, () => texts[8].match(hasWon)[0]);
  const [top] = await similar([...texts, disguise(copy)]);
  expect(ids(top)).toBe("s200 s7");
  expect(top.score).toBeLessThan(1);
});

test.each([2, 3, 5, 10, 20])("in a class of %i, the copy is the only close pair", async (size) => {
  const texts = variedClass(size - 1, size);
  const pairs = await similar([...texts, disguise(texts[0])]);
  expect(pairs.filter(({ score }) => score > 0.5).map(ids)).toEqual([`s0 s${size - 1}`]);
});

test("everyone in a ring of ten copies is listed", async () => {
  const texts = variedClass(60, 7);
  const pairs = await similar([...Array(10).fill(texts[0]), ...texts.slice(1)]);
  const listed = pairs.filter(({ score }) => score === 1).flatMap(({ a, b }) => [a, b]);
  expect(new Set(listed).size).toBe(10);
});

test("two students who wrote little beyond the starter are no pair", async () => {
  const little = STARTER.replace("return 0;", 'return board[row][col][1] === "*";').replace(
    "return 0;",
    'if (board[row][col].charAt(0) === "V") {\n return true;\n }\n return false;',
  );
  expect(await similar([little, little])).toEqual([]);
  expect(await similar([STARTER, STARTER, "", ""])).toEqual([]);
});

test("the starter's code counts on neither side of a pair", async () => {
  const [starter, own] = variedClass(2, 8);
  expect(await similar([starter, starter + own], starter)).toEqual([]);
  expect(await similar([starter + own, starter], starter)).toEqual([]);
  expect(await similar([starter + own, own], starter)).toMatchObject([{ score: 1 }]);
});

test("what much of the class shares does not count", async () => {
  const [lecture, ...texts] = variedClass(21, 9);
  const pairs = await similar([...texts.slice(8), ...Array(8).fill(lecture)]);
  expect(pairs.flatMap(({ a, b }) => [a, b]).filter((id) => Number(id.slice(1)) >= 12)).toEqual([]);
});

test("the order of a class's methods does not matter, and a template does not hide what follows", async () => {
  const functions = variedClass(1, 10)[0].match(/(?<=export function )[^]*?\n}/g);
  const methods = ["show() { return `${this.a} and ${{ b: 1 }.b}`; }", ...functions];
  const inClass = (members) => `export class Game {\n#size = 0;\n${members.join("\n")}\n}`;
  expect(await similar([inClass(methods), inClass(methods.toReversed())])).toMatchObject([{ score: 1 }]);
});

test("the result does not depend on the order of the files", async () => {
  const texts = variedClass(40, 11);
  const files = numbered([...texts, texts[3], texts[3], disguise(texts[9])]);
  const pairs = await findSimilar(files, [STARTER]);
  expect(pairs.length).toBeGreaterThanOrEqual(4);
  expect(await findSimilar(files.toReversed(), [STARTER])).toEqual(pairs);
});

test("passages give the lines of the shared code in each file", async () => {
  const [text] = variedClass(1, 12);
  const [{ passages }] = await similar([text, "\r\n\r\n\r\n" + text]);
  const lines = text.split("\n");
  const starts = passages.map(({ a }) => lines[a[0] - 1]);
  expect(starts).toEqual(expect.arrayContaining(lines.filter((line) => /function (reveal|numMines)/.test(line))));
  for (const { a, b } of passages) expect(b).toEqual([a[0] + 3, a[1] + 3]);
});
