import { expect, test } from "vitest";
import { Disk } from "../../../core/model/disk.ts";
import { nodeHost } from "../../../hosts/node/host.ts";
import { piecesOf } from "../../../test/support/python-runtime.ts";
import { runScript } from "./script.ts";

async function run(text, { typed = [], drivers, args = [], disk = new Disk({}, {}), standIns } = {}) {
  let printed = "";
  const beside = drivers ? piecesOf(drivers) : [];
  const script = { file: "work.py", text, args, disk, standIns, beside, steps: 20_000_000 };
  const ran = await runScript(nodeHost, script, {
    print: (more, isError) => (printed += isError ? more.toUpperCase() : more),
    clear: () => (printed += "(cleared)"),
    now: () => Date.UTC(2030, 4, 6),
    wait: (milliseconds) => (printed += `(${milliseconds} ms)`),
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
  ["exit('No good')", { status: 1, printed: "NO GOOD\n" }],
  ["input()", { error: "EOFError: EOF when reading a line", lacks: undefined }],
  ["import os\nos._exit(4)", { status: 4 }],
  ["import threading\nthreading.Thread().start()", { status: 1, lacks: "threads" }],
  ["import os, time\nos.system('cls')\ntime.sleep(2)", { status: 0, printed: "(cleared)(2000 ms)" }],
  ["import datetime\nprint(datetime.date.today())", { printed: "2030-05-06\n" }],
  ["n = 0\nwhile True: n += 1", { status: 1, stopped: { kind: "out-of-steps", line: 2 } }],
])("%j ends as it should", async (text, expected) => expect(await run(text)).toMatchObject(expected));

test("it has its arguments, and the files and modules on the disk", async () => {
  const files = { "in.txt": "a", "queue.py": "N = 1", "string.py": "N = 2", "lib/x.py": "N = 3", "pen.py": "1 / 0" };
  const disk = new Disk({ ...files, "bad.py": "\nabsent" }, {});
  const text = `import sys, queue, string, lib.x, pen
out = open(sys.argv[2], "w")
print(open(sys.argv[1]).read(), queue.N, string.N, lib.x.N, pen.N, file=out)
import bad`;
  const { traceback } = await run(text, { disk, args: ["in.txt", "out.txt"], standIns: { pen: "N = 4" } });
  expect(disk.texts()["out.txt"]).toBe("a 1 2 3 4\n");
  expect(traceback).toContain('File "bad.py", line 2, in <module>\n    absent');
});

test("a pasted case has the drivers, which do not clash with the student's names", async () => {
  const drivers = "def measure(n): return size(n)\ndef twice(n): return 2 * measure(n)";
  const text = "def measure(): return 10\ndef size(n): return n + measure()\nprint(twice(1))\nabsent";
  expect(await run(text, { drivers })).toMatchObject({
    printed: "22\n",
    error: "NameError: name 'absent' is not defined",
  });
});
