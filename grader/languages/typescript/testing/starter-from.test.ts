import { expect, test } from "vitest";
import { typeErrors } from "../compile/type-check.ts";
import { namesUsed } from "./names-used.ts";
import { starterFrom } from "./starter-from.ts";

test.each([
  ['import Main, { a, b as c, type T } from "../src/lab.js"; import { d } from "./other";', ["default", "a", "b", "T"]],
  ['const { a, b: c } = require("./lab"); const { d } = await import("./lab.ts");', ["a", "b", "d"]],
  ['import * as lab from "./lab";', undefined],
  ['const lab = require("./lab");', undefined],
  ['import { it } from "vitest";', []],
])("the names that %s uses", (tests, names) => {
  expect(namesUsed(tests, "lab.ts")).toEqual(names);
});

const SOLUTION = `// secret
const SECRETS = { red: "secret", blue: "secret" };
type Colour = keyof typeof SECRETS;
interface Secret { secret: number }
interface Options { loud?: boolean }
function secretHelper(): Secret { return { secret: 1 }; }
/** secret */
export function name(colour: Colour, { loud }: Options = {}, base = secretHelper().secret): string {
  return SECRETS[colour] + loud + base;
}
export const twice = async <T>(item: T): Promise<T[]> => [item, item];
export const WORDS = ["secret"];
export const secretExport = 1;
class Base { constructor(protected secret: number) {} }
export default class Box extends Base {
  static count = 0;
  #secret = 1;
  constructor(readonly size: number, private secrets: number[]) { super(size); }
  get area(): number { return this.#secret; }
  secretMethod(): void {}
  *[Symbol.iterator](): Iterator<number> { yield* this.secrets; }
}
function inner(n: number): number;
function inner(n: string): string;
function inner(n: unknown): unknown { return n; }
export { inner as outer };
console.log("secret");`;

test("a starter compiles, and has only what the tests name and the types that those need", () => {
  const names = ["name", "twice", "WORDS", "default", "outer"];
  const starter = starterFrom(SOLUTION.replace(/(protected|private) secret(s?):/g, "$1 own$2:"), names, [
    "size",
    "area",
    "count",
  ]);
  expect(starter).not.toMatch(/secret/i);
  expect(typeErrors(starter)).toEqual([]);
  for (const line of [
    'type Colour = "red" | "blue";',
    "export function name(colour: Colour, argument2: Options = {}, base?: number): string {",
    "export const twice = async <T>(item: T): Promise<T[]> => {",
    "export const WORDS: string[] = undefined as never;",
    "export default class Box extends Base {",
    "  constructor(readonly size: number, owns: number[]) {",
    "  get area(): number {",
    "  *[Symbol.iterator](): Iterator<number> {",
    "function inner(n: string): string;",
    "export { inner as outer };",
  ])
    expect(starter.split("\n")).toContain(line);
});

test("with no tests, a starter has all that is exported", () => {
  expect(starterFrom("function helper() {}\nexport function run(): void { helper(); }\nrun();")).toBe(
    'export function run(): void {\n  throw new Error("run is not written yet.");\n}\n',
  );
});
