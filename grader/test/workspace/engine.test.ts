// Code that would freeze a page, or overflow a browser's stack.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect } from "vitest";
import { view } from "../../../reports/view/view.ts";
import { browserTest, longBrowserTest } from "../support/browser.ts";
import { scratch } from "../support/run.ts";
import { openFile, openWorkspace, resultIn, workspaceFile } from "../support/workspace.ts";

const FIXTURES = `
format: 1
parts:
  count:
    points: 8
    checks:
      small: { title: counts a few, cases: [{ given: { n: 3 }, returns: 3 }, { given: { n: 4 } }] }
      large: { title: counts many, cases: [{ given: { n: 900 }, returns: 900 }, { given: { n: 901 } }] }
  twice:
    points: 4
    checks:
      any: { title: doubles, cases: [{ given: { n: 3 }, returns: 6 }, { given: { n: 4 } }] }
`;
const WRITE = {
  "sum.ts": (body, top = "", twice = "2 * n") =>
    `${top}\nexport function count(n: number): number {\n  ${body}\n}\nexport function twice(n: number): number {\n  return ${twice};\n}\n`,
  "sum.py": (body, top = "", twice = "2 * n") =>
    `${top}\ndef count(n):\n    ${body}\ndef twice(n):\n    return ${twice}\n`,
};
const argsFor = (file) => {
  const course = scratch({
    [`starter/sum/${file}`]: WRITE[file]("return 0", "", "0"),
    [`reference/sum/${file}`]: WRITE[file]("return n"),
    "fixtures/sum/assignment.yaml": FIXTURES,
  });
  return ["sum", "--course", course];
};
const verdictsOf = ({ parts }) => parts.flatMap(({ checks }) => checks.map(({ verdict }) => verdict)).join(" ");

const THROUGH_CACHE = "import functools\n@functools.cache";
const TROUBLE = {
  "sum.ts": [
    ["passed unchecked", "return n && 1 + [n - 1].map((m) => [m].map(count)[0])[0];"],
    ["unchecked unchecked", "return count(n + 1);"],
    ["unchecked unchecked", "try { return count(n + 1); } catch { return -1; }"],
    ["wrong unchecked", "return n < 9 ? -n : count(n + 1);"],
    ["out-of-steps out-of-steps", "while (true) {}"],
    ["out-of-steps out-of-steps", 'while (true) console.log("x".repeat(999));'],
    ["out-of-memory out-of-memory", "const all = []; while (true) all.push(new Array(1e6).fill(n));"],
    ["passed passed", "return n;"],
  ],
  "sum.py": [
    ["passed unchecked", "return n and 1 + count(n - 1)", THROUGH_CACHE],
    ["passed passed", "return n and 1 + count(n - 1)"],
    ["threw threw", "return count(n + 1)"],
    ["out-of-steps out-of-steps", "while True: print('x' * 999)"],
    ["out-of-memory out-of-memory", "return [[n] * 10**6 for _ in range(10**6)]"],
    ["passed passed", "return n"],
  ],
};

describe.each(Object.keys(WRITE))("the workspace of %s", (file) => {
  (file === "sum.ts" ? browserTest : longBrowserTest)("gives each trouble its verdict, and goes on", async (page) => {
    await openWorkspace(page, argsFor(file));
    for (const [verdicts, ...code] of TROUBLE[file]) {
      const result = await resultIn(page, { [file]: WRITE[file](...code) });
      expect(verdictsOf(result), code[0]).toBe(`${verdicts} passed`);
      if (verdicts !== "passed unchecked") continue;
      const { headline, parts } = view(result);
      expect(headline).toContain("This browser cannot check all of count.");
      expect(parts[0].checks[1].failure).toMatchObject({
        summary: expect.stringContaining("This browser cannot check this case"),
        notes: [expect.stringContaining("calls itself and never stops"), expect.any(String)],
      });
    }
  });
});

const typescript = (...code) => ({ "sum.ts": WRITE["sum.ts"](...code) });

longBrowserTest("an overflow before any case is run fails nothing", async (page) => {
  await openWorkspace(page, argsFor("sum.ts"));
  const deep = "function depth(n: number): number { return n && 1 + depth(n - 1); }\nconst MOST = depth(9000);";
  expect(await resultIn(page, typescript("return Math.min(n, MOST);", deep))).toMatchObject({
    status: "grader-error",
    problem: expect.stringContaining("This browser cannot check your code: line 2 of sum.ts"),
  });
  const nested = `return ${"(".repeat(3000)}n${")".repeat(3000)};`;
  expect((await resultIn(page, typescript(nested))).problem).toContain("nested more deeply than a browser");
  expect(verdictsOf(await resultIn(page, typescript("return n;")))).toBe("passed passed passed");
});

const SLOW_TYPES = [
  'type Grow<T, N extends unknown[] = []> = N["length"] extends 40 ? T : Grow<[T, N], [...N, 0]> | Grow<[N, T], [...N, 0]>;',
  ...Array.from({ length: 300 }, (_, n) => `export type Use${n} = Grow<${n}>;`),
].join("\n");

longBrowserTest("a type check that hangs is passed over, or gives way to a newer edit", async (page) => {
  const path = await workspaceFile(argsFor("sum.ts"));
  const withWatchdog = (seconds) => {
    const copy = join(scratch(), "sum.html");
    writeFileSync(copy, readFileSync(path, "utf8").replace(/"watchdogSeconds":\d+/, `"watchdogSeconds":${seconds}`));
    return copy;
  };
  await openFile(page, withWatchdog(8));
  const skipped = await resultIn(page, typescript("return n;", SLOW_TYPES));
  expect(skipped.review).toEqual([expect.stringContaining("had to stop the type check")]);
  expect(verdictsOf(skipped)).toBe("passed passed passed");

  // The page opens on the work that was kept, and lets its first check end.
  await resultIn(page, typescript("return n;"));
  await page.locator('#kept[aria-busy="false"]').waitFor();
  await openFile(page, withWatchdog(1e6));
  await resultIn(page);
  await page.evaluate((files) => globalThis.workspace.edit(files), typescript("return +n;", SLOW_TYPES));
  await page.waitForTimeout(1000);
  expect(verdictsOf(await resultIn(page, typescript("return -n;")))).toBe("wrong wrong passed");
});

longBrowserTest("a worker has no way to the network or to what the page stores", async (page) => {
  await openWorkspace(page, argsFor("sum.ts"));
  await resultIn(page);
  const found = await page.workers()[0].evaluate(() => {
    const ways = ["fetch", "XMLHttpRequest", "WebSocket", "importScripts", "Worker", "BroadcastChannel", "document"];
    return [...ways, "indexedDB", "caches", "navigator", "localStorage"].filter((name) => name in globalThis);
  });
  expect(found).toEqual([]);
});
