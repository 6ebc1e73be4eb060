import { expect, test } from "vitest";
import { nodeHost } from "../../../hosts/node/host.ts";
import { compile } from "../compile/compile.ts";
import { NativeEngine } from "./native.ts";
import { runtimeOn } from "./runtime.ts";
import { startRuntime } from "./sandbox.ts";

const sandbox = await startRuntime(nodeHost, { memoryMB: 64, minSteps: 3_000_000, printedKB: 16 });
const runtimes = [sandbox, runtimeOn(new NativeEngine({}))];

function callOn(runtime, main, others) {
  const code = Object.entries(others).filter(([file]) => file.endsWith(".ts"));
  const program = code.flatMap(([file, text]) => compile(text).program.map((piece) => ({ ...piece, file })));
  const otherFiles = code.map(([file]) => ({ file, starter: "" }));
  const brief = { file: "main.ts", required: ["f"], otherFiles, providedFiles: { "data.json": '\uFEFF{ "n": 7 }' } };
  const loaded = runtime.load([...compile(main).program, ...program], { brief, drivers: [] });
  return { loaded, ...loaded.call("f", { given: {} }, { steps: 1_000_000, seed: 1, wantReturned: true }) };
}

const SEVEN = "export const n = 7;";

test.each([
  ...["./a", "./a.js", "./a.ts", "./A", "./lib/../a"].map((from) => [
    `import { n } from "${from}";`,
    "n",
    { "a.ts": SEVEN },
  ]),
  ['import { n as m } from "./lib";', "({ m }).m", { "lib/index.ts": SEVEN }],
  ['import * as a from "./a";', "a.n", { "a.ts": SEVEN }],
  ['import a = require("./a");', "a.n", { "a.ts": SEVEN }],
  ['const { n } = require("./a");', "n", { "a.ts": "module.exports = { n: 7 };" }],
  ['import seven from "./a";', "seven()", { "a.ts": "export default function () { return 7; }" }],
  ['import seven from "./a";', "seven", { "a.ts": "export default 3 + 4;" }],
  ['import Box from "./a";', "new Box().n", { "a.ts": "class Box { n = 7; }\nexport default Box;" }],
  ['import * as a from "./a";', "new a.Box().n", { "a.ts": "export class Box { n = 7; }" }],
  ['import { Box } from "./a"; class Big extends Box {}', "new Big().n", { "a.ts": "export class Box { n = 7; }" }],
  ['import { m } from "./lib/b";', "m", { "a.ts": SEVEN, "lib/b.ts": 'export { n as m } from "../a";' }],
  ['import { n } from "./b";', "n", { "a.ts": SEVEN, "b.ts": 'export * from "./a";' }],
  ['import { a } from "./b";', "a.n", { "a.ts": SEVEN, "b.ts": 'export * as a from "./a";' }],
  ['import { n } from "./b";', "n", { "a.ts": SEVEN, "b.ts": 'import { n } from "./a";\nexport { n };' }],
  ['import { Day, type T, U } from "./a";', "Day.Sun as T & U", { "a.ts": "export enum Day { Sun = 7 }" }],
  ['import type { T } from "./nowhere";', "7 as T", {}],
  ['import { n, up } from "./a";', "(up(), n)", { "a.ts": "export let n = 6;\nexport function up() { n++; }" }],
  [
    'import { n } from "./a"; export function g() { return 7; }',
    "n",
    { "a.ts": 'import { g } from "./main";\nexport const n = g();' },
  ],
  ['import { n, gone } from "./a"; function g() { gone(); }', "n", { "a.ts": SEVEN }],
  ['import { n } from "./a"; const own = 1;', "n + own", { "a.ts": "const own = 6;\nexport { own as n };" }],
  ['import { n } from "./a";', "((n) => n)(7)", { "a.ts": "export const n = 1;" }],
  ['import data from "./data.json" with { type: "json" };', "data.n", {}],
])("after %s, %s is right in both engines", (imports, value, others) => {
  for (const runtime of runtimes) {
    const { returned, crash, loaded } = callOn(runtime, `${imports}\nexport function f() { return ${value}; }`, others);
    expect([returned, crash, loaded.broken]).toEqual([7, undefined, []]);
  }
});

test("a file can be imported as the code runs", () => {
  const main = 'export async function f() { return (await import("./a.js")).n; }';
  expect(callOn(sandbox, main, { "a.ts": SEVEN }).returned).toBe(7);
});

test("a statement that fails as another file loads costs only itself", () => {
  const main = 'import { n } from "./a";\nexport const f = () => n;';
  const { returned, loaded } = callOn(sandbox, main, { "a.ts": `null!.length;\n${SEVEN}` });
  expect([returned, loaded.broken]).toMatchObject([7, [{ file: "a.ts", line: 1 }]]);
});

test("a name that is not exported fails where it is used", () => {
  const { crash } = callOn(sandbox, 'import { n } from "./a";\nexport const f = () => n;', { "a.ts": "const n = 7;" });
  expect(crash).toMatchObject({ line: 2, error: expect.stringContaining("does not provide an export named 'n'") });
});

test("a module of Node's that the sandbox lacks is noted", () => {
  const { loaded } = callOn(sandbox, 'import net from "net";\nexport const f = () => net.isIP("");', {});
  expect(loaded.lacks).toContain("the module net");
});
