import { describe, expect, test } from "vitest";
import { nodeHost } from "../../../hosts/node/host.ts";
import { LIMITS, piecesOf } from "../../../test/support/python-runtime.ts";
import { startRuntime } from "./runtime.ts";
import { longTest } from "../../../test/support/long.ts";

const runtime = await startRuntime(nodeHost, { ...LIMITS, diskKB: 64 });
const OPTIONS = { steps: 3_000_000, seed: 1, wantPrinted: true, wantFiles: true, wantReturned: true };
const load = (source, brief = {}, swap = undefined) =>
  runtime.load(piecesOf(source), { brief: { file: "main.py", required: [], ...brief }, drivers: [] }, swap);
const run = (source, call = {}) => load(source).call("", { given: {}, program: true, ...call }, OPTIONS);
const callOf = (loaded, call = {}) => loaded.call("f", { given: {}, ...call }, OPTIONS);
const loadFunction = (source, brief = {}, swap = undefined) => load(source, { required: ["f"], ...brief }, swap);

describe("the terminal", () => {
  test("the dialogue has prompts, lines, errors and the end of the input, in order", () => {
    const source = "import sys\nprint('Hi', input('Name? '))\nprint('oh', file=sys.stderr)\ninput('More? ')";
    const { dialogue, printed, crash, exit } = run(source, { stdin: ["Zoë"] });
    expect(dialogue.map(({ kind, text }) => `${kind}:${text}`)).toEqual(
      ["prompt:Name? ", "typed:Zoë", "printed:Hi Zoë\n", "stderr:oh\n", "prompt:More? ", "no-input:"], //
    );
    expect([printed, exit]).toEqual(["Name? Hi Zoë\nMore? ", undefined]);
    expect(crash).toMatchObject({ error: "EOFError: EOF when reading a line", line: 4 });
  });

  test("a line is read only when it is asked for", () =>
    expect(run("input()", { stdin: ["a", "b"] }).dialogue).toEqual([{ kind: "typed", text: "a" }]));

  test.each([
    "sys.stdin.read()",
    "''.join(sys.stdin)",
    "input() + '\\n' + sys.stdin.readline()",
    "sys.stdin.buffer.read().decode()",
    "''.join(fileinput.input())",
    "open(0).read()",
    "open('/dev/stdin').read()",
  ])("%s", (code) => {
    const stdin = ["é".repeat(100_000), "b"];
    expect(run(`import sys, fileinput\ntext = ${code}\nprint(len(text), text[-4:])`, { stdin }).printed).toBe(
      "100003 é\nb\n\n",
    );
  });

  longTest("a loop that catches the end of the input runs out of steps, and little is kept", () => {
    const { crash, dialogue } = run("while True:\n    try: input('?')\n    except EOFError: print('no')");
    expect(crash).toEqual({ kind: "out-of-steps", line: 1 });
    expect(dialogue.length).toBeLessThan(1024);
  });
});

describe("the end", () => {
  test.each([
    ["pass", 0],
    ["exit()", 0],
    ["quit(3)", 3],
    ["sys.exit(-1)", 255],
    ["sys.exit(True)", 1],
    ["raise SystemExit('Bad')", 1],
    ["os._exit(4)", 4],
    ["1 / 0", undefined],
    ["x = (", undefined],
  ])("%s has the status %s", (code, status) => {
    const { exit, crash } = run(`import os, sys\n${code}`);
    expect([exit, Boolean(crash)]).toEqual([status, status === undefined]);
  });

  test("a message goes to standard error, then come atexit, __del__ and the files left open", () => {
    const { dialogue, files } = run(`import atexit, sys
class A:
    def __del__(self): print("gone")
a = A()
a.log = sys.kept = open("log.txt", "w")
a.log.write("kept")
atexit.register(print, "bye")
sys.exit("Bad")`);
    expect(dialogue).toEqual([
      { kind: "stderr", text: "Bad\n" },
      { kind: "printed", text: "bye\ngone\n" },
    ]);
    expect(files).toEqual({ "log.txt": "kept" });
  });

  test("clearing the screen does nothing, and any other command is lacked", () => {
    expect(run("import os\nprint(os.system('cls'))")).toMatchObject({ printed: "0\n", lacks: [] });
    expect(run("import os\nos.system('dir')").lacks).toEqual(["the operating system"]);
  });

  test("it is the main module, with its arguments", () =>
    expect(run("import sys\nprint(__name__, sys.argv)", { args: ["a b"] }).printed).toBe(
      "__main__ ['main.py', 'a b']\n",
    ));
});

describe("the disk", () => {
  const files = { "data/a.txt": "one\ntwo\n" };
  test.each([
    ["open('no.txt')", "FileNotFoundError 2 [Errno 2] No such file or directory: 'no.txt'"],
    ["open('data')", "IsADirectoryError 21 [Errno 21] Is a directory: 'data'"],
    ["open('data/a.txt', 'x')", "FileExistsError 17 [Errno 17] File exists: 'data/a.txt'"],
    ["os.rmdir('data')", "OSError 39 [Errno 39] Directory not empty: 'data'"],
    ["open('big', 'wb', 0).write(bytes(70_000))", "OSError 28 [Errno 28] No space left on device"],
    ["open('big', 'wb').truncate(10 ** 12)", "OSError 28 [Errno 28] No space left on device"],
    ["for i in range(999): open(str(i), 'w')", "OSError 28 [Errno 28] No space left on device: '195'"],
  ])("%s", (code, error) => {
    const source = `import os\ntry:\n    ${code}\nexcept OSError as e: print(type(e).__name__, e.errno, e)`;
    expect(run(source, { files }).printed).toBe(`${error}\n`);
  });

  test.each([
    ["f = open('data/a.txt', 'r+')\nf.seek(4)\nf.write('2')\nf.truncate()", { "data/a.txt": "one\n2" }],
    ["open('data/a.txt', 'a').write('3')", { "data/a.txt": "one\ntwo\n3" }],
    ["shutil.copytree('data', 'b')\nshutil.rmtree('data')", { "b/a.txt": "one\ntwo\n" }],
    ["f = open('data/a.txt', 'w')\nos.rename('data', 'b')\nf.write('x')", { "b/a.txt": "x" }],
    ["open('t', 'w').write('x')\nos.replace('t', 'data/a.txt')", { "data/a.txt": "x" }],
    ["(Path(__file__).resolve().parent / 'data/a.txt').unlink()", {}],
    [
      "os.chdir('data')\nPath('a.txt').write_text(str(list(Path('..').rglob('*.txt'))[0]))",
      { "data/a.txt": "../data/a.txt" },
    ],
    ["with tempfile.TemporaryFile('w+') as f:\n    f.write('x'); f.seek(0); assert f.read() == 'x'", files],
    ["with tempfile.TemporaryDirectory() as d:\n    shutil.copy('data/a.txt', d)", files],
  ])("%j", (code, after) => {
    const execution = run(`import os, shutil, tempfile\nfrom pathlib import Path\n${code}`, { files });
    expect([execution.crash, execution.lacks, execution.files]).toEqual([undefined, [], after]);
  });

  test.each([
    ["open('mine.txt')", {}, ["the file mine.txt"]],
    ["open('mine.txt')", { files: {} }, []],
    ["open(input() + '.txt')", { stdin: ["mine"] }, []],
    ["try: open('mine.txt')\nexcept OSError: open('mine.txt', 'w')", {}, []],
  ])("whether %j with %j may want a file of the student's own", (code, call, lacks) =>
    expect(run(code, call).lacks).toEqual(lacks),
  );
});

describe("a function's case", () => {
  test("has input, arguments and files, and no case sees another's", () => {
    const loaded = loadFunction("import sys\ndef f():\n    open('a', 'a').write(input() + sys.argv[1])");
    const call = { stdin: ["x"], args: ["y"], files: { a: "w" } };
    for (let i = 0; i < 2; i++) expect(callOf(loaded, call).files).toEqual({ a: "wxy" });
  });

  test("what it wrote to a file that stays open is there", () =>
    expect(callOf(loadFunction("log = open('log', 'w')\ndef f():\n    log.write('x')")).files).toEqual({ log: "x" }));

  test("a file that is opened as the module loads is the provided one, or the case's", () => {
    const source =
      "file = open('words.txt', 'rb', 0)\nFIRST = file.read(1)\ndef f():\n    return (FIRST + file.read()).decode()";
    const loaded = loadFunction(source, { providedFiles: { "words.txt": "abc" } });
    const calls = [{}, { files: { "words.txt": "xyz" } }, {}];
    expect(calls.map((call) => callOf(loaded, call).returned)).toEqual(["abc", "xyz", "abc"]);
  });

  test("the reference of a second run has the same terminal and disk", () => {
    const reference = piecesOf("def g():\n    open('a', 'a').write(input('2? '))");
    const swap = { reference, names: ["g"], stubs: [], tested: ["f"] };
    const source = "def g():\n    pass\ndef f():\n    open('a', 'w').write(input('1? '))\n    g()\n    return input()";
    const execution = callOf(loadFunction(source, { required: ["f", "g"] }, swap), { stdin: ["x", "y", "z"] });
    expect(execution).toMatchObject({ printed: "1? 2? ", returned: "z", files: { a: "xy" }, lacks: [] });
  });
});

describe("async", () => {
  const loaded = loadFunction(`import asyncio
async def f(seconds=3600):
    return await asyncio.wait_for(asyncio.sleep(seconds, "woke"), 7200)`);

  test("a coroutine is awaited, and so is its error", () => {
    expect(callOf(loaded)).toMatchObject({ returned: "woke", lacks: [] });
    expect(callOf(loaded, { given: { seconds: 9000 } }).crash).toMatchObject({ error: "TimeoutError", line: 3 });
  });

  test.each(["f()", "await f()", "x = await f()\nx", "await f()\nf()"])("the script %j", (script) =>
    expect(callOf(loaded, { script }).returned).toBe("woke"),
  );

  test("tasks wake in the order of a real clock, which has then moved on", () => {
    const { printed } = run(`import asyncio, time
async def say(word, seconds):
    await asyncio.sleep(seconds)
    print(word, end="")
async def main():
    await asyncio.gather(*[say(letter, 2) for letter in "cdefgh"], say("b", 0.002), say("a", 0.001))
start = time.time()
asyncio.run(main())
print(round(time.time() - start, 1))`);
    expect(printed).toBe("abcdefgh2.0\n");
  });

  test("waiting for what never comes runs out of steps", () =>
    expect(run("import asyncio\nasyncio.run(asyncio.Queue().get())").crash).toEqual({ kind: "out-of-steps", line: 2 }));
});
