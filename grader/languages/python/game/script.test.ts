import { expect, test } from "vitest";
import { nodeHost } from "../../../hosts/node/host.ts";
import { piecesOf } from "../../../test/support/python-runtime.ts";
import { runScript } from "./script.ts";

async function run(text, { typed = [], drivers } = {}) {
  let printed = "";
  const script = { file: "work.py", text, beside: drivers ? piecesOf(drivers) : [], steps: 20_000_000 };
  const ran = await runScript(nodeHost, script, {
    print: (more) => (printed += more),
    read: () => ((printed += "|"), new TextEncoder().encode(typed.shift() ?? "")),
  });
  return { ...ran, printed };
}

test("the file is the main module, and reads each line after its prompt", async () => {
  const text = 'if __name__ == "__main__":\n  print(input("Who? "), int(input("Age? ")) + 1)';
  expect(await run(text, { typed: ["Zoë\r\n", "7\n"] })).toEqual({
    status: 0,
    printed: "Who? |Age? |Zoë 8\n",
  });
});

test("a traceback has the student's lines and no others", async () => {
  const { status, traceback, error } = await run("import random\ndef pick():\n  return random.choice([])\npick()");
  expect(traceback.match(/File .*/g)).toEqual([
    'File "work.py", line 4, in <module>',
    'File "work.py", line 3, in pick',
  ]);
  expect(traceback).toContain("return random.choice([])");
  expect([status, error]).toEqual([1, "IndexError: Cannot choose from an empty sequence"]);
});

test.each([
  ["print(1)\ndef f()\n  pass", { status: 1, printed: "", traceback: expect.stringMatching(/line 2[^]*expected ':'/) }],
  ["import sys\nsys.exit(3)", { status: 3 }],
  ["exit('No good')", { status: 1, traceback: "No good\n" }],
  ["input()", { error: "EOFError: EOF when reading a line", reachedOut: false }],
  ["open('words.txt')", { status: 1, reachedOut: true }],
  ["n = 0\nwhile True: n += 1", { status: 1, stopped: { kind: "out-of-steps", line: 2 } }],
])("%j ends as it should", async (text, expected) => expect(await run(text)).toMatchObject(expected));

test("a pasted case has the drivers, which do not clash with the student's names", async () => {
  const drivers = "def measure(n): return size(n)\ndef twice(n): return 2 * measure(n)";
  const text = "def measure(): return 10\ndef size(n): return n + measure()\nprint(twice(1))\nabsent";
  expect(await run(text, { drivers })).toMatchObject({
    printed: "22\n",
    error: "NameError: name 'absent' is not defined",
  });
});
