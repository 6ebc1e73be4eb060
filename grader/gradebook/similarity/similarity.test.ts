import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { variedClass } from "../../bench/class.ts";
import { sweep } from "../../test/support/long.ts";
import { projectFile, ROOT } from "../../test/support/run.ts";
import { findSimilar } from "./similarity.ts";

const HEAD = "export type Board = string[][];\n\n";
const stub = (name, body) => `export function ${name}(board: Board, row: number, col: number) {\n  ${body}\n}\n\n`;
const STARTER = HEAD + ["isMine", "numMines", "isVisible", "reveal"].map((name) => stub(name, "return 0;")).join("");

const numbered = (texts) => texts.map((text, index) => ({ id: `s${index}`, files: [{ text }] }));
const similar = (texts, starter = STARTER) => findSimilar(numbered(texts), [starter]);
const ids = (pair) => [pair.a, pair.b].sort().join(" ");
const upTo = (count) => [...Array(count).keys()];
const membersOf = (pairs) =>
  [...new Set(pairs.flatMap(({ a, b }) => [a, b]))].map((id) => Number(id.slice(1))).sort((x, y) => x - y);

/** The same program with other names, comments, quotes and layout, and its functions in the opposite order. */
function disguise(text) {
  const names = /\b(board|row|col|rows|cols|mines|r|c|i|j|k|x|y|dr|dc|square|count|total|queue|line|places)\b/g;
  const blocks = text.replace(/^(\/\/|\/\*).*\n/gm, "").split("\n\n");
  const renamed = blocks.reverse().join("\n\n/* my own work */\n").replace(names, "my_$1");
  return renamed.replaceAll('"', "'").replaceAll(" {\n", " // see below\r\n{\r\n").replace(/;$/gm, "");
}

sweep([1, 2, 3, 4, 5], 0)("a disguised copy is the top pair among 200 (class %i)", async (seed) => {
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
  expect(await similar([`// Ada\n${little}`, `// Bo\n${little}`])).toEqual([]);
  expect(await similar([little, little])).toMatchObject([{ score: 1, identical: true }]);
});

test("untouched starters are not copies", async () => {
  const signed = `// Name: TODO\n${STARTER}`;
  expect(await similar([STARTER, STARTER, signed, signed, "", "", "// None", "// None"])).toEqual([]);
});

test.each([
  [5, 12],
  [4, 13],
  [3, 3],
  [150, 150],
])("%i identical files in a class of %i are one group", async (copies, size) => {
  const [text, ...others] = variedClass(size - copies + 1, size);
  const pairs = await similar([...Array(copies).fill(text), ...others]);
  expect(membersOf(pairs)).toEqual(upTo(copies));
  const whole = [1, text.trimEnd().split("\n").length];
  for (const pair of pairs)
    expect(pair).toMatchObject({ score: 1, identical: true, group: 1, passages: [{ a: whole }] });
  expect(pairs).toHaveLength(copies > 4 ? copies - 1 : (copies * (copies - 1)) / 2);
});

test("identical files are listed however many pairs there are", async () => {
  const texts = Array.from({ length: 120 }, (_, index) => STARTER.replace("return 0", `return ${index + 1}`));
  expect(await similar([...texts, ...texts])).toHaveLength(120);
});

test.each([
  [4, 13],
  [5, 12],
  [40, 60],
])("a ring of %i near copies in a class of %i is one group", async (copies, size) => {
  const [source, ...texts] = variedClass(size + 1, 2);
  const withOwn = (text, name) => {
    const declaration = new RegExp(`export function ${name}[^]*?\\n}`);
    return source.replace(declaration, () => text.match(declaration)[0]);
  };
  const names = ["hasWon", "numMines", "createBoard", "isMine"];
  const ring = texts.slice(0, copies).map((text, index) => `// ${index}\n${withOwn(text, names[index % 4])}`);
  const pairs = await similar([...ring, ...texts.slice(copies)]);
  expect(membersOf(pairs)).toEqual(upTo(copies));
  expect(new Set(pairs.map(({ group }) => group))).toEqual(new Set([1]));
});

test("a large group leaves room in the list for a pair", async () => {
  const texts = variedClass(60, 13);
  const ring = Array.from({ length: 110 }, (_, index) => `// ${index}\n${texts[0]}`);
  const pairs = await similar([texts[1], disguise(texts[1]), ...ring, ...texts.slice(2)]);
  expect(pairs.filter(({ group }) => !group).map(ids)).toContain("s0 s1");
  expect(membersOf(pairs.filter(({ group }) => group === 1))).toHaveLength(110);
});

describe("a padded copy", () => {
  const texts = variedClass(12, 14);
  const repeat = (times, make) => Array.from({ length: times }, (_, index) => make(index)).join("\n");
  const sum = (n) => repeat(12, (at) => `${n * 100 + at} ${"+-*"[(n + at) % 3]}`) + " 1";
  const afterEach = (pattern, make) => (text, from) => text.replace(pattern, (found) => `${found}\n${make(from++)}`);
  const atEnd = (make) => (text, from) => text + repeat(37, (n) => make(from + n));

  test.each([
    ["unused constants", atEnd((n) => `export const PAD${n} = ${sum(n)};`)],
    ["functions that only call each other", atEnd((n) => `function pad${n}() { return pad${n + 1}() + ${sum(n)}; }`)],
    ["unused variables between its lines", afterEach(/\{$/gm, (n) => `const pad${n} = ${sum(n)};`)],
    ["branches that never run", afterEach(/\{$/gm, (n) => `if (false) { console.log(${sum(n)}); }`)],
    ["code after a return", afterEach(/^\s*return.*;$/gm, (n) => `console.log(${sum(n)});`)],
  ])("with %s scores as a plain copy does, even if both are padded", async (_, pad) => {
    for (const source of [texts[0], pad(texts[0], 500)]) {
      const pairs = await similar([source, pad(texts[0], 0), ...texts.slice(1)]);
      expect(pairs).toMatchObject([{ a: "s0", b: "s1", score: 1 }]);
    }
  });

  test("with code that may run is still listed", async () => {
    const pad = atEnd((n) => `export function pad${n}() { return ${sum(n)} + ${sum(n + 50)}; }`);
    expect(await similar([texts[0], pad(texts[0], 0), ...texts.slice(1)])).toMatchObject([{ a: "s0", score: 0.5 }]);
  });
});

test("a copy of code that nothing uses counts", async () => {
  const [unused, ...texts] = variedClass(12, 15);
  const dead = unused.replaceAll("export ", "").replace(/\b(?<!\.)(?!if|for|while|return|of)(\w+)\(/g, "old_$1(");
  expect((await similar([texts[0] + dead, texts[1] + dead, ...texts.slice(2)])).map(ids)).toEqual(["s0 s1"]);
});

test("code that is nested too deep to parse stops nothing", async () => {
  expect(await similar([`export function f() { return ${"(".repeat(50_000)}`, STARTER])).toEqual([]);
});

test.each(["minesweeper", "codecrusher", "mslogic", "solver"])("the corpus of %s has no pair", async (assignment) => {
  const textsIn = (...folder) =>
    readdirSync(join(ROOT, ...folder))
      .filter((name) => name.endsWith(".ts"))
      .map((name) => projectFile(...folder, name));
  const corpus = textsIn("grader", "test", "data", "corpus", assignment);
  expect(await findSimilar(numbered(corpus), textsIn("starter", assignment))).toEqual([]);
});

test("the starter's code counts on neither side of a pair", async () => {
  const [starter, own] = variedClass(2, 8);
  expect(await similar([starter, starter + own], starter)).toEqual([]);
  expect(await similar([starter + own, starter], starter)).toEqual([]);
  expect(await similar([starter + own, own], starter)).toMatchObject([{ score: 1 }]);
});

test("what much of the class shares beside code of their own does not count", async () => {
  const [lecture, ...texts] = variedClass(21, 9);
  expect(await similar(texts.map((text, index) => (index < 9 ? text + lecture : text)))).toEqual([]);
});

test("nor does code that nearly all of it was given", async () => {
  const [lecture] = variedClass(1, 9);
  expect(await similar(upTo(20).map((index) => `${lecture}\nconsole.log(${index});`))).toEqual([]);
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

test("code is found in whichever file it was moved to, and each passage names its files", async () => {
  const [text, other] = variedClass(2, 12);
  const cut = text.indexOf("export function reveal");
  const students = [
    { id: "whole", files: [{ text }] },
    { id: "moved", files: [{ text: text.slice(0, cut) }, { file: "more.ts", text: text.slice(cut) }] },
    { id: "apart", files: [{ text: other }, { file: "more.ts", text: STARTER }] },
  ];
  const [pair] = await findSimilar(students, [STARTER]);
  expect(pair).toMatchObject({ a: "moved", b: "whole", score: 1, identical: undefined });
  const moved = pair.passages.find(({ aFile }) => aFile === "more.ts");
  expect([moved.a[0], moved.b[0], moved.bFile]).toEqual([1, text.slice(0, cut).split("\n").length, undefined]);
});
