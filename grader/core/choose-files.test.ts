import { expect, test } from "vitest";
import { traits } from "../languages/typescript/file-traits.ts";
import { baseOf } from "./choose-file.ts";
import { chooseFiles } from "./choose-files.ts";

const wanted = (file, starter) => ({ file, starter, earlierStarters: [] });
const [CART, MONEY] = ["export function total() {}", "export function cents() {}"];
const [cart, money] = [CART, MONEY].map((starter) => starter.replace("{}", "{ return 1; }"));
const TESTS = 'test("adds", () => {\n  const total = 1;\n});';
const LIST = "export function cents() { return 0; }\nexport class List {}";
const SHOP = {
  ...wanted("cart.ts", CART),
  otherFiles: [wanted("money.ts", MONEY)],
  studentTests: [wanted("cart.test.ts", "")],
  providedFiles: { "lib/list.ts": LIST },
  required: ["total", "cents"],
  rules: [],
};
const HEADER = "// Asks for a name, and greets it.\n";
const PROGRAM = { ...wanted("greet.ts", HEADER), required: [], program: true };

function choose(brief, texts) {
  const files = Object.keys(texts).map((path) => ({ name: baseOf(path), path }));
  const { chosen, spare } = chooseFiles(files, { brief, traits, read: ({ path }) => texts[path] });
  return [
    ...[...chosen].map(([name, { file, by, rivals }]) => `${name}: ${file.path} by ${by}${"!".repeat(rivals.length)}`),
    ...spare.map(({ file, kind }) => `spare ${kind}: ${file.path}`),
  ];
}

test.each([
  [
    { "Cart-1.ts": cart, "a/money (2).ts.txt": money, "cart.test-1.ts": TESTS },
    ["cart.ts: Cart-1.ts by name", "money.ts: a/money (2).ts.txt by name", "cart.test.ts: cart.test-1.ts by name"],
  ],
  [{ "b.ts": cart, "a.ts": money }, ["cart.ts: b.ts by content", "money.ts: a.ts by content"]],
  [{ "cart.ts": cart + money }, ["cart.ts: cart.ts by name"]],
  [{ "all.ts": cart + money }, ["spare code: all.ts"]],
  [{ "cart.ts": CART, "money.ts": money }, ["cart.ts: cart.ts by name", "money.ts: money.ts by name"]],
  [{ "cart.ts": CART, "mine.ts": cart }, ["cart.ts: mine.ts by content"]],
  [{ "cart.ts": cart, "list.ts": `${LIST};`, "copy.ts": LIST }, ["cart.ts: cart.ts by name"]],
  [{ "mine.test.ts": TESTS }, ["cart.test.ts: mine.test.ts by ending"]],
  [{ "cart.test.ts": cart }, ["cart.test.ts: cart.test.ts by name"]],
  [{ "cart.ts": cart, "x.ts": "1", "vitest.config.ts": "2" }, ["cart.ts: cart.ts by name", "money.ts: x.ts by ending"]],
  [{ "a/cart.ts": cart, "b/cart.ts": `${cart};` }, ["cart.ts: a/cart.ts by name!"]],
])("several files among %j", (texts, expected) => expect(choose(SHOP, texts)).toEqual(expected));

test.each([
  [{ "greet.ts": "1", "notes.txt": "2", README: "3" }, ["greet.ts: greet.ts by name"]],
  [{ "greet.ts": HEADER, "ada_greet_v2.ts": "1" }, ["greet.ts: ada_greet_v2.ts by content"]],
  [{ "lab.ts": `${HEADER}1`, "scratch.ts": "2" }, ["greet.ts: lab.ts by content", "spare code: scratch.ts"]],
  [{ "lab.ts": "1", "greet.txt": "2", "a.test.ts": TESTS }, ["greet.ts: lab.ts by ending", "spare tests: a.test.ts"]],
  [{ "notes.txt": HEADER }, []],
])("a program among %j", (texts, expected) => expect(choose(PROGRAM, texts)).toEqual(expected));

test("a wanted name is not taken for a copy of another, and folders tell namesakes apart", () => {
  const names = ["q.ts", "q_2.ts", "a/index.ts", "b/index.ts"];
  const brief = {
    ...wanted(names[0], ""),
    otherFiles: names.slice(1).map((name) => wanted(name, "")),
    required: [],
    rules: [],
  };
  const texts = Object.fromEntries(names.map((name) => [`kit/${name}`, name]));
  expect(choose(brief, texts)).toEqual(names.map((name) => `${name}: kit/${name} by name`));
});
