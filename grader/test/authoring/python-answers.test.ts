// Python's functions that take or give something other than plain data.
import { expect, test } from "vitest";
import { smallCourse } from "../support/small-course.ts";

const REFERENCE = {
  keep: "def keep(items, wanted):\n    return [item for item in items if wanted(item)]",
  adder: "def adder(n):\n    return lambda m: n + m",
  evens: "def evens(list):\n    if not list:\n        raise ValueError\n    yield from (n for n in list if n % 2 == 0)",
  apply: "def apply(change, items):\n    return map(change, items)",
  ticks: "async def ticks(n):\n    for i in range(n):\n        yield await asyncio.sleep(60, i)",
  point: "def point(n):\n    return Point(n, Side(n))",
};
const TOP = `import asyncio, dataclasses, enum
Side = enum.Enum("Side", "LEFT RIGHT")
Point = dataclasses.make_dataclass("Point", ["x", "side"])
`;
const CASES = {
  keep: [
    '{ given: { items: [1, 2], wanted: !function "lambda n: n > 1" }, returns: [2] }',
    '{ given: { items: [a, B], wanted: !function { python: str.islower, typescript: "(s) => s > `Z`" } } }',
  ],
  adder: ["{ script: adder(2)(3), returns: 5 }", "{ script: adder(1)(1) }"],
  evens: [
    "{ given: { list: [1, 2] }, returns: [2] }",
    "{ given: { list: [4, 6] } }",
    "{ given: { list: [] }, throws: ValueError }",
  ],
  apply: ["{ given: { change: !function abs, items: [-1] } }", "{ given: { change: !function str, items: [2] } }"],
  ticks: ["{ given: { n: 2 }, returns: [0, 1] }", "{ given: { n: 3 } }"],
  point: ["{ given: { n: 1 }, returns: { x: 1, side: { name: LEFT, value: 1 } } }", "{ given: { n: 2 } }"],
};

const fileOf = (functions) => `${TOP}${Object.values(functions).join("\n")}\n`;
const parts = Object.entries(CASES).map(
  ([name, cases]) => `  ${name}: { points: 2, checks: { all: { title: works, cases: [${cases.join(", ")}] } } }`,
);
const { suite, mark } = await smallCourse({
  "starter/lab.py": fileOf(Object.values(REFERENCE).map((code) => `${code.split("\n")[0]}\n    pass`)),
  "reference/lab.py": fileOf(REFERENCE),
  "fixtures/assignment.yaml": `format: 1\nparts:\n${parts.join("\n")}`,
});
const failing = (changed) =>
  mark({ "lab.py": fileOf({ ...REFERENCE, ...changed }) }).parts.flatMap(({ id, earned }) => (earned < 2 ? id : []));

test("a generator's cases list its items", () =>
  expect(suite.parts.slice(2, 5).map(({ checks }) => checks[0].cases[0].script)).toEqual([
    "[*evens(list)]",
    "list(apply(str, items))",
    "[item async for item in ticks(n)]",
  ]));

test.each([
  [{}, []],
  [{ apply: "def apply(change, items):\n    return [change(item) for item in items]" }, []],
  [{ keep: "def keep(items, wanted):\n    return filter(wanted, items)" }, ["keep"]],
  [{ adder: "def adder(n):\n    return lambda m: n * m" }, ["adder"]],
  [{ evens: REFERENCE.evens.replace("== 0", "== 1") }, ["evens"]],
  [{ ticks: REFERENCE.ticks.replace("range(n)", "range(1, n)") }, ["ticks"]],
  [{ point: REFERENCE.point.replace("Side(n)", "Side(3 - n)") }, ["point"]],
])("with %j, what fails is %j", (changed, ids) => expect(failing(changed)).toEqual(ids));
