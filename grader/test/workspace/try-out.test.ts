import { beforeAll, describe, expect, test } from "vitest";
import { tryOut } from "../../apps/workspace/worker/try-out.ts";
import { traceCase } from "../../core/checks/trace-case.ts";
import { nodeHost } from "../../hosts/node/host.ts";
import { languageNamed } from "../../languages/languages.ts";
import { UPLOAD_LIMITS } from "../../core/model/default-limits.ts";

const limits = { ...UPLOAD_LIMITS, fileKB: 64, memoryMB: 32, minSteps: 3e6, printedKB: 16 };

const CODE = {
  typescript: {
    file: "main.ts",
    starter: "export function mark(board: string[][]): void {}\n",
    functions: `import { readFileSync } from "node:fs";
      const SIGN = "x";
      function twice(n: number): number { return 2 * n; }
      export function mark(board: string[][]): void { board[0][1] = SIGN; }
      console.log("loaded");`,
    guessing: `import { createInterface } from "node:readline/promises";
      import { writeFileSync } from "node:fs";
      const terminal = createInterface({ input: process.stdin, output: process.stdout });
      console.log(Math.random(), process.argv[2]);
      const name = await terminal.question("Name? ");
      writeFileSync("out.txt", name + (await terminal.question("Age? ")));
      process.exit(3);`,
    stubborn: `import { readFileSync } from "node:fs";\nfor (;;) try { readFileSync(0); } catch {}`,
    changing: 'const board: string[][] = [["a", "b"]];\nconst size = twice(1);\nmark(board);\nsize + SIGN',
  },
  python: {
    file: "main.py",
    starter: "def mark(board):\n    pass\n",
    functions:
      'import os\nSIGN = "x"\ndef twice(n):\n    return 2 * n\ndef mark(board):\n    board[0][1] = SIGN\nprint("loaded")\n',
    guessing:
      'import random, sys\nprint(random.random(), sys.argv[1])\nname = input("Name? ")\n' +
      'open("out.txt", "w").write(name + input("Age? "))\nsys.exit(3)\n',
    stubborn: "while True:\n    try:\n        input()\n    except BaseException:\n        pass\n",
    changing: 'board = [["a", "b"]]\nsize = twice(1)\nmark(board)\nstr(size) + SIGN',
  },
};

describe.each(Object.entries(CODE))("the console in %s", (id, { file, starter, ...code }) => {
  const brief = {
    file,
    starter,
    earlierStarters: [],
    required: ["mark"],
    providedFiles: { "data.txt": "" },
    mustCall: {},
    rules: [],
  };
  const suite = { brief, limits, parts: [], drivers: [], judges: [] };
  let engine;
  beforeAll(async () => {
    const { load, start } = languageNamed(id);
    engine = { language: await load(nodeHost), runtime: await start(nodeHost, limits) };
  });
  const run = (text, more) =>
    tryOut(
      { sources: { [file]: text }, stdin: [], args: ["it"], files: {}, inputEnds: false, seed: 7, ...more },
      { suite, engine },
    );

  test("a program waits at each question, and goes the same way when it is run again", () => {
    const [first, second, last] = [[], ["Ada"], ["Ada", "36"]].map((stdin) => run(code.guessing, { stdin }));
    expect([first.waits, second.waits, last.waits]).toEqual([true, true, undefined]);
    expect(first.execution.printed).toMatch(/^0\.\d+ it\nName\? $/);
    expect(last.execution.dialogue.slice(0, 2)).toEqual(first.execution.dialogue);
    expect(last.execution).toMatchObject({ exit: 3, files: { "out.txt": "Ada36" } });
    expect(run(code.guessing, { seed: 8 }).execution.printed).not.toBe(first.execution.printed);
  });

  test("no code can catch the wait", () => expect(run(code.stubborn).waits).toBe(true));

  test("a flood of output ends the run", () => {
    const flood = id === "python" ? 'while True:\n    print("again")\n' : 'for (;;) console.log("again");';
    expect(run(flood)).toMatchObject({ waits: true, execution: { printedCut: true } });
  });

  test("the input can be ended", () => {
    const { waits, execution } = run(code.guessing, { inputEnds: true });
    expect([waits, execution.dialogue.at(-1).kind]).toEqual([undefined, "no-input"]);
  });

  test("a file that was given out empty may still be so", () => {
    const blank = file.replace("main", "extra");
    const withBlank = {
      ...suite,
      brief: { ...brief, otherFiles: [{ file: blank, starter: "", earlierStarters: [] }] },
    };
    const asked = { sources: { [file]: code.functions, [blank]: "" }, stdin: [], args: [], files: {}, seed: 7 };
    expect(tryOut(asked, { suite: withBlank, engine })).toMatchObject({ execution: { printed: "loaded\n" } });
  });

  test("a file of functions runs from its top", () => {
    expect(run(code.functions).execution).toMatchObject({ exit: 0, printed: "loaded\n" });
  });

  test("a few lines can name helpers, show what they changed, and be stepped through", () => {
    const { call, execution, broken } = run(code.functions, { code: code.changing });
    expect(broken).toEqual([]);
    expect(call.given).toEqual({ board: [["a", "b"]] });
    expect(execution).toMatchObject({ returned: "2x", after: [[["a", "x"]]], printed: "" });
    const traced = traceCase(
      engine,
      suite,
      { [file]: code.functions },
      { part: "", check: "", own: { call, seed: 7 } },
    );
    expect(traced.isChecked).toBe(false);
    expect(traced.failure).toBeUndefined();
    expect(JSON.stringify(traced.trace)).toContain("twice");
  });

  test("an error has its line, and lines that do not compile are refused", () => {
    expect(run(code.functions, { code: "mark([])" }).execution.crash).toMatchObject({
      kind: "threw",
      line: id === "python" ? 6 : 4,
    });
    expect(run(code.functions, { code: "twice(1)\nmark((" }).refusal).toMatch(
      /^Line 2 of the code to try does not compile/,
    );
  });
});
