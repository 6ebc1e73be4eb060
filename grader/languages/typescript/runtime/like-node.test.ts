// The same code runs in the sandbox and in a real Node, which says what is right.
import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { nodeHost } from "../../../hosts/node/host.ts";
import { startRuntime } from "./sandbox.ts";
import { longTest } from "../../../test/support/long.ts";

const LIMITS = { memoryMB: 64, minSteps: 3_000_000, printedKB: 16 };
const sandbox = await startRuntime(nodeHost, LIMITS);

function inSandbox(body, options = {}) {
  const program = [{ names: ["f"], code: `function f() { ${body}\n}`, lines: [1], from: 1, to: 1 }];
  const all = { steps: 3_000_000, seed: 1, wantPrinted: true, ...options };
  return sandbox.loadFixture(program).call("f", { given: {} }, all);
}

/** What each body prints, to either stream. */
function inNode(bodies) {
  const calls = bodies.map((body) => `(function () { ${body}\n})(); await new Promise(setImmediate); end();`);
  const input = `process.stderr.write = (...args) => process.stdout.write(...args);
    const end = () => process.stdout.write("<end>");\n${calls.join("\n")}`;
  const env = { TZ: "UTC", LC_ALL: "en_US.UTF-8" };
  return execFileSync(process.execPath, ["--input-type=module", "--no-warnings"], {
    input,
    env,
    encoding: "utf8",
  }).split("<end>");
}

/** A stack's frames name files, which differ. */
const withoutFrames = (text) => text.replace(/(\n +at [^\n{]*[^\n{ ])+/g, "\n<frames>");

function expectLikeNode(bodies) {
  const printed = inNode(bodies);
  for (const [index, body] of bodies.entries()) {
    const { crash, printed: ours } = inSandbox(body);
    expect.soft({ crash, printed: withoutFrames(ours) }, body).toEqual({ printed: withoutFrames(printed[index]) });
  }
}

const logOf = (expression) => `try { console.log(${expression}); } catch (error) { console.log("threw", error.name); }`;

describe("printed text", () => {
  test("of the values that a beginner prints", () => {
    expectLikeNode(
      [
        "[1, 2, 3, 4, 5, 6, 7, 8, 9, 10]",
        "Array.from({ length: 3000 }, (_, i) => i * i)",
        'Array.from({ length: 20 }, () => Array(20).fill("C "))',
        "[[1, [2, [3, [4]]]]], [], {}, [,,1], Array(5)",
        'new Map([["a", { b: 1 }]]), new Set("hello"), new Map(), new WeakMap() instanceof Map',
        "new (class Point { x = 1; y = 2; #z = 3; get sum() { return 3; } })(), class A {}, class B extends Array {}",
        "function named() {}, () => 1, Math.max, async function later() {}",
        '"plain", ["it\'s", \'"\', "a\\nb", "日本", "\\0"], -0, [-0], 1e21, 0.1 + 0.2, 10n, NaN, null, undefined, Symbol("s")',
        '{ "a-b": 1, get c() { return 1; } }, Object.create(null), Object.assign([1], { [-1]: 2 })',
        "(() => { const a = { name: 1 }; a.self = a; return a; })()",
        'new Date(0), /a+/g, new Uint8Array(3), new Number(1), "abc".match(/b/), { href: "x" }',
        '"%d of %s, %i%% %f %j %o %O %c.", 1.5, "two", 2.7, "3.5", { a: 1 }, "o", [1], "color: red", "more"',
        '"%d %d %s %s %s", "x", {}, [1, [2]], { toString: () => "own" }, 5n',
        '"%s and %s", "one"',
        '"100%", 5',
        "",
        "Promise.resolve('a'), new Promise(() => {}), [[[Promise.resolve(1)]]], Promise.resolve(Array(30).fill('long'))",
        "(() => { const keys = new Set('abc').keys(); keys.next(); console.log(keys); return [...keys]; })()",
        'new RangeError("too far")',
        'new (class Bad extends Error { name = "Bad"; code = 7; })("no")',
      ].map(logOf),
    );
  });

  test("of the console's methods and the streams", () => {
    expectLikeNode([
      'process.stdout.write("."); process.stderr.write("a\\0b"); process.stdout.write(new TextEncoder().encode("é\\n"));',
      logOf("process.stdout.write(5)"),
      'console.info(1); console.warn("%s", 2); console.error([3]); console.debug(4); console.clear();',
      'console.group("a", 1); console.log("b\\nc", [1]); console.group(); console.log(2); console.groupEnd(); console.groupEnd(); console.groupEnd(); console.log(3);',
      'console.count(); console.count("x"); console.count(); console.countReset(); console.count();',
      'console.assert(true, "no"); console.assert(false); console.assert(0, "%d left", 2);',
      "console.dir({ a: { b: { c: { d: 1 } } } }, { depth: null }); console.dir('text');",
      'console.table([["C ", "V*"], ["日本", 1]]); console.table([1, "a"]); console.table("text"); console.table([]);',
      "console.table([{ a: 1, b: [1, 2, 3, 4] }, { c: { x: 1, y: 2, z: 3 } }, 5]); console.table([{ a: 1, b: 2 }], ['b', 'c']);",
      'console.table({ ada: { age: 3 } }); console.table(new Map([["a", 1]])); console.table(new Set([[1], "b"]));',
      "queueMicrotask(() => console.log(2)); Promise.resolve(3).then(console.log); console.log(1);",
    ]);
  });

  test("of random values", () => {
    const key = fc.string({ maxLength: 6 }).filter((name) => name !== "__proto__");
    const anything = fc.anything({ key, maxDepth: 4, withBigInt: true, withMap: true, withSet: true });
    const cell = fc.oneof(fc.integer({ min: -50, max: 5000 }), fc.constantFrom("", "C ", "V*", "é"), fc.boolean());
    const list = (item) => fc.array(item, { maxLength: 130, size: "max" });
    const board = fc.array(fc.array(cell, { maxLength: 12 }), { maxLength: 12 });
    const sources = (values, numRuns) => fc.sample(values, { seed: 1, numRuns }).map((value) => fc.stringify(value));
    expectLikeNode([
      ...sources(fc.oneof(anything, list(cell), list(fc.nat(99)), board), 150).map(logOf),
      ...sources(fc.oneof(board, fc.array(fc.dictionary(key, cell, { maxKeys: 3 }))), 30).map(
        (source) => `console.table(${source});`,
      ),
    ]);
  });
});

test("what is left for later runs in Node's order", () => {
  const body = `const say = (text) => () => console.log(text);
    setTimeout(() => {
      setTimeout(say("timer"), 0); setImmediate(say("immediate")); queueMicrotask(say("microtask"));
      process.nextTick(() => { console.log("tick"); Promise.resolve().then(() => process.nextTick(say("last tick"))); });
      let turns = 0;
      const interval = setInterval((word) => { console.log(word); if (++turns === 2) clearInterval(interval); }, 30, "turn");
      clearTimeout(setTimeout(say("never"), 5));
    });`;
  expect(inSandbox(body).printed).toBe(execFileSync(process.execPath, ["-e", body], { encoding: "utf8" }));
});

test("built-ins answer as Node's do", () => {
  const words = '["b", "A", "a", "é", "Z", "item10", "item9", "_x", "e"]';
  expectLikeNode(
    [
      `${words}.sort((a, b) => a.localeCompare(b))`,
      `${words}.sort((a, b) => a.localeCompare(b, undefined, { numeric: true, caseFirst: "upper" }))`,
      `${words}.sort(new Intl.Collator("en", { numeric: true }).compare)`,
      '"a".localeCompare("Á", "en", { sensitivity: "base" }), "ä".localeCompare("z", "sv"), "ä".localeCompare("z", "xx")',
      '"a".localeCompare("b", "not a locale")',
      "(1234567.891).toLocaleString(), (-0).toLocaleString(), NaN.toLocaleString(), (10n ** 20n).toLocaleString()",
      '(0.256).toLocaleString("en-US", { style: "percent" }), (1234.5).toLocaleString("de-DE"), [1234, null].toLocaleString()',
      'Intl.NumberFormat("en-US", { style: "currency", currency: "USD" }).format(5)',
      '(1).toLocaleString("en", { style: "currency" })',
      "new Date(0).toLocaleString(), new Date(0).toLocaleTimeString(), new Date(NaN).toLocaleDateString()",
      'new Date(0).toLocaleDateString("en-US", { weekday: "long", timeZone: "America/Denver" })',
      'new Intl.DateTimeFormat("en-US", { month: "long" }).format(new Date(0))',
      '"I".toLocaleLowerCase("tr"), "i".toLocaleUpperCase()',
      'btoa("é\\0"), [atob("6QA=")]',
      'atob("*")',
      'btoa("日")',
      'new TextEncoder().encode("aé日😀\\ud800"), new TextDecoder().decode(new Uint8Array([0, 104, 195, 169, 255]).subarray(1))',
      'new TextDecoder("utf-8", { fatal: true }).decode(new Uint8Array([255]))',
      'structuredClone([[1, , "a"], Object.assign([{}], { [-1]: [2] }), new Map([[{}, new Set([1n])]]), new Date(0), /a/g])',
      "structuredClone([new (class P { x = 1; m() {} })(), new Uint8Array([1]), new String('s'), { toString: 1 }, null])",
      "(() => { const row = [1], rows = [row, row], copy = structuredClone(rows); copy[0][0] = 2; return [rows, copy]; })()",
      'String(structuredClone(new TypeError("bad")))',
      "structuredClone({ f() {} })",
      "structuredClone([Symbol()])",
      "typeof process, global === globalThis, process.env.DEBUG, process.argv.includes('--debug')",
      "Error.captureStackTrace(new Error())",
    ].map(logOf),
  );
});

test("a comparison that never says equal leaves ties as Node does", () => {
  const lists = fc.sample(fc.array(fc.nat(5), { maxLength: 63, size: "max" }), { seed: 1, numRuns: 12 });
  const comparisons = ["a[0] > b[0] ? 1 : -1", "a[0] >= b[0] ? 1 : -1", "a[0] > b[0]", "b[0] - a[0]"];
  const sorts = (list) =>
    comparisons.map((compare) => `[${list}].map((n, i) => [n, i]).sort((a, b) => ${compare}).join(" ")`);
  const others = ["[3, , 1, undefined].sort((a, b) => a - b)", "[10, 9].toSorted(), [1, 2].toSorted((a, b) => b - a)"];
  expectLikeNode([...lists.map(sorts), ...others].map(logOf));
});

describe("what the sandbox lacks", () => {
  longTest("every global of Node's, and each of their members, is either there or noted", () => {
    const list = `const paths = [];
      const add = (owner, path) => paths.push(...Object.getOwnPropertyNames(owner).map((name) => [...path, name]));
      add(globalThis, []);
      for (const [name] of [...paths]) {
        const value = globalThis[name];
        if (Object(value) !== value || value === globalThis) continue;
        add(value, [name]);
        if (value.prototype && /^[A-Z]/.test(name)) add(value.prototype, [name, "prototype"]);
      }
      console.log(JSON.stringify(paths.filter((path) => !/^_|^prototype$/.test(path.at(-1)))));`;
    const paths = JSON.parse(inNode([list])[0]);
    expect(paths.length).toBeGreaterThan(1000);
    const has = sandbox.loadFixture([
      {
        names: ["has"],
        code: `function has(path) {
          const name = path.pop(), owner = path.reduce((found, key) => found?.[key], globalThis);
          try { return owner[name] !== undefined || name in owner; } catch { return owner !== undefined; }
        }`,
        lines: [1],
      },
    ]);
    const silent = paths.filter((path) => {
      const { returned, lacks } = has.call("has", { given: { path } }, { steps: 1e6, seed: 1, wantReturned: true });
      return !returned && lacks.length === 0;
    });
    expect(silent.map((path) => path.join("."))).toEqual([]);
  });

  test.each([
    ["try { new Blob(); } catch {}", ["Blob"]],
    ['if (typeof require === "function") require("fs");', ["require"]],
    ["const { pid } = process; process.stdout.columns;", ["process.pid", "process.stdout.columns"]],
    ["new Intl.ListFormat();", ["Intl.ListFormat"]],
    ["new Intl.NumberFormat().formatToParts(1);", ["Intl.NumberFormat.prototype.formatToParts"]],
    ['/(a)/.test("a"); RegExp.$1;', ["RegExp.$1"]],
    ['(1).toLocaleString("fr-CA");', ["the locale fr-CA"]],
    ["console.log(new Map([[1, 2]]).entries());", ["the printing of an iterator of pairs"]],
    ['console.lg; [].lenght; misspelt; "a".localeCompare("b"); globalThis.Event = 1; Event;', []],
  ])("%s", (body, lacks) => expect(inSandbox(body).lacks).toEqual(lacks));
});

test("answers do not follow this computer's language or time zone", () => {
  const { TZ } = process.env;
  process.env.TZ = "Asia/Tokyo";
  try {
    const { returned } = inSandbox("return new Date(0).toLocaleString('xx', { hour12: false, hour: '2-digit' });", {
      wantReturned: true,
    });
    expect(returned).toBe(new Date(0).toLocaleString("en-US", { hour12: false, hour: "2-digit", timeZone: "UTC" }));
  } finally {
    if (TZ === undefined) delete process.env.TZ;
    else process.env.TZ = TZ;
  }
});
