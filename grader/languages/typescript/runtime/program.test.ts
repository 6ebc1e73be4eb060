// What is Dozen's own about programs, input and the disk. programs-like-node.test.ts has what is Node's.
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { loadCode, runFunction, runProgram } from "../../../test/support/typescript-program.ts";
import { compile } from "../compile/compile.ts";

const FS = 'import fs from "node:fs";\n';
const RL = `import { createInterface } from "node:readline/promises";
  const rl = createInterface({ input: process.stdin, output: process.stdout });\n`;

describe("a program", () => {
  test("has its prompts, typed lines and standard error told apart, and reads only what it asks for", () => {
    const code = `${RL}console.log(await rl.question("A? ")); console.error("oh"); rl.close();`;
    expect(runProgram(code, { stdin: ["a", "unread"] }).dialogue).toEqual([
      { kind: "prompt", text: "A? " },
      { kind: "typed", text: "a" },
      { kind: "printed", text: "a\n" },
      { kind: "stderr", text: "oh\n" },
    ]);
  });

  test("loses no line while it sleeps between questions", () => {
    const code = `${RL}for (const _ of "ab") { await new Promise((go) => setTimeout(go, 6e4)); console.log(await rl.question("")); }`;
    expect(runProgram(code, { stdin: ["1", "2"] })).toMatchObject({ printed: "1\n2\n", exit: 0 });
  });

  test("that runs out of input shows where", () => {
    const { dialogue, crash } = runProgram(`${RL}await rl.question("A? ");`);
    expect([dialogue.at(-1).kind, crash]).toEqual(["no-input", { kind: "never-settled" }]);
  });

  test.each([
    ["\nthrow new Error('top');", { kind: "threw", error: "Error: top", line: 2 }],
    ["setTimeout(() => {\nthrow new Error('late'); });", { kind: "threw", error: "Error: late", line: 2 }],
    ["process.on('exit', () => {\nthrow new Error('last'); });", { kind: "threw", error: "Error: last", line: 2 }],
    ["process.on('exit', () => process.exit(0));\nnull.x;", { kind: "threw", line: 2 }],
    ["process.on('uncaughtException', () => {});\nwhile (true) {}", { kind: "out-of-steps" }],
    ["setInterval(() => {}, 1000);", { kind: "out-of-steps" }],
    ["for (const all = []; ; ) all.push(Array(1e6).fill(0));", { kind: "out-of-memory" }],
  ])("%j crashes, and has no exit status", (code, crash) => {
    const execution = runProgram(code);
    expect(execution.crash).toMatchObject(crash);
    expect(execution.exit).toBeUndefined();
  });

  test("keeps as much of each stream as the limit says", () => {
    const flood = "for (let i = 0; i < 99; i++) { console.log('x'.repeat(999)); console.error('y'.repeat(999)); }";
    const { printed, printedCut, stderr, exit } = runProgram(flood);
    expect([printed.length, stderr.length, printedCut, exit]).toEqual([16_384, 16_384, true, 0]);
  });

  test.each([
    "for (;;) fs.appendFileSync('big', 'x'.repeat(9999));",
    "for (let i = 0; ; i++) fs.mkdirSync('folder' + i);",
    "fs.writeSync(fs.openSync('sparse', 'w'), 'x', 2 ** 40);",
  ])("finds the disk full: %s", (code) => expect(runProgram(FS + code).crash.error).toContain("ENOSPC"));

  test("sees no real file, and none of an earlier run", () => {
    const code = `${FS}console.log(fs.existsSync(process.argv[2]), fs.readdirSync("/"), fs.readdirSync("."));
      fs.writeFileSync("left", "");`;
    const loaded = loadCode(code, { program: true, required: [] });
    const call = { given: {}, program: true, args: [fileURLToPath(import.meta.url)] };
    for (let i = 0; i < 2; i++) {
      expect(loaded.call("", call, { steps: 1e6, seed: 1, wantPrinted: true }).printed).toBe(
        "false [ 'tmp', 'work' ] []\n",
      );
    }
  });

  test.each([
    ['import { execSync } from "child_process"; execSync("");', ["the module child_process"]],
    [`${FS}try { fs.watch("."); } catch {}`, ["fs.watch"]],
    ["process.stdin.setRawMode?.(true);", ["Readable.prototype.setRawMode"]],
    [`${FS}fs.readFileSync("my-words.txt");`, ["the file my-words.txt"]],
  ])("%j is noted as a lack", (code, lacks) => expect(runProgram(code).lacks).toEqual(lacks));

  test("finds each export of Node's modules, or has it noted", () => {
    const names = ["assert", "buffer", "events", "fs", "fs/promises", "os", "path", "readline", "url", "util"];
    for (const name of names) {
      const code = `import all from "${name}"; const f = (key) => all[key] !== undefined;`;
      const loaded = loadCode(code, { required: ["f"] });
      const isSilent = (key) => {
        const { returned, lacks } = loaded.call("f", { given: { key } }, { steps: 1e6, seed: 1, wantReturned: true });
        return !returned && lacks.length === 0;
      };
      const keys = Object.keys(createRequire(import.meta.url)(name)).filter((key) => !key.startsWith("_"));
      expect.soft(keys.filter(isSilent), name).toEqual([]);
    }
  });
});

describe("a function", () => {
  test("reads input, the provided files and the case's own, and writes", () => {
    const code = `${FS}${RL}async function f() {
      const name = await rl.question("File? ");
      fs.writeFile("out.txt", fs.readFileSync("A.txt", "utf8") + fs.readFileSync(name), () => {});
    }`;
    const call = { stdin: ["b.txt"], files: { "b.txt": "b" } };
    const { files } = runFunction(code, call, { wantPrinted: false }, { providedFiles: { "a.txt": "a" } });
    expect(files["out.txt"]).toBe("ab");
  });

  test("finds the case's file in what was read as its module loaded", () => {
    const code = `${FS}const text = fs.readFileSync("in.txt", "utf8");\nconst f = () => text;`;
    expect(loadCode(code, { required: ["f"] }).broken).toEqual([]);
    expect(runFunction(code, { files: { "in.txt": "own" } })).toMatchObject({ returned: "own", lacks: [] });
  });

  test("is held if its module took the input as it loaded", () => {
    const code = `${FS}const text = fs.readFileSync(0, "utf8");\nconst f = () => text;`;
    expect(runFunction(code, { stdin: ["a"] }).lacks).toEqual(["input that is read as the file loads"]);
  });

  test("has standard error counted as printed, unless the case looks at it", () => {
    const code = "function f() { console.log(1); console.error(2); }";
    expect(runFunction(code)).toMatchObject({ printed: "1\n2\n", stderr: "" });
    expect(runFunction(code, {}, { wantStderr: true })).toMatchObject({ printed: "1\n", stderr: "2\n" });
  });

  test("that exits has neither an answer nor an error that a case could ask for", () => {
    const { crash } = runFunction("function f() {\ntry { process.exit(0); } finally { return 1; } }");
    expect(crash).toMatchObject({ kind: "uncaught", error: expect.stringContaining("process.exit(0)"), line: 2 });
  });

  test("and a program can use the library in a second run, where the built-ins are locked", () => {
    const code = `${FS}function g() { return 1; }\nconsole.log(g(), fs.readFileSync(0, "utf8"), process.argv[2]); process.exitCode = 3;`;
    const swap = { reference: compile("function g() { return 2; }").program, names: ["g"], stubs: [], tested: [] };
    const loaded = loadCode(code, { program: true, required: ["g"] }, swap);
    const call = { given: {}, program: true, stdin: ["a"], args: ["b"] };
    expect(loaded.call("", call, { steps: 1e6, seed: 1, wantPrinted: true })).toMatchObject({
      printed: "2 a\n b\n",
      exit: 3,
    });
  });

  test("can use util.inspect when nothing listens", () => {
    const code = 'import { inspect } from "util"; const f = () => inspect(new Set([1]));';
    expect(runFunction(code, {}, { wantPrinted: false }).returned).toBe("Set(1) { 1 }");
  });
});
