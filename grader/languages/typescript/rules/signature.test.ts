import { expect, test } from "vitest";
import { edited, found } from "../../../test/support/analysis.ts";

const HEAD = "export function cellAt(grid: Grid, row: number, col: number): number {";
const withHead = (head) => edited(HEAD, head);
const messages = (code) => found("signature", code).map(({ message }) => message);

test.each([
  { name: "no export", says: /cannot import cellAt.* with `export`\.$/, code: withHead(HEAD.slice(7)) },
  {
    name: "a default export",
    says: /cannot import cellAt.* Remove `default`/,
    code: withHead(HEAD.replace("export", "export default")),
  },
  { name: "a class with no export", says: /cannot import Timer/, code: edited("export class", "class") },
  {
    name: "another parameter type",
    says: /`row` as `string`/,
    code: withHead(HEAD.replace("row: number", "row: string")),
  },
  { name: "any", says: /`grid` as `any\[\]`/, code: withHead(HEAD.replace("Grid", "any[]")) },
  {
    name: "a wider result",
    says: /returns `number \| null`/,
    code: withHead(HEAD.replace("number {", "number | null {")),
  },
  { name: "a dropped parameter", says: /takes 2 parameters/, code: withHead(HEAD.replace(", col: number", "")) },
  {
    name: "a method's result",
    says: /^elapsed returns `string`/,
    code: edited("elapsed(): number", "elapsed(): string"),
  },
  { name: "a constructor's parameter", says: /^constructor takes/, code: edited("now: () => number", "now: number") },
  { name: "a private method", says: /start must be public/, code: edited("start()", "private start()") },
])("flags $name", ({ code, says }) => expect(messages(code)).toEqual([expect.stringMatching(says)]));

test.each([
  { name: "other names", head: "export function cellAt(g: Grid, r: number, c: number): number {" },
  { name: "the alias written out", head: HEAD.replace("Grid", "Array<number[]>") },
  { name: "an alias of its own", head: `type Index = number;\n${HEAD.replaceAll("number", "Index")}` },
  { name: "an inferred result", head: HEAD.replace("): number", ")") },
  { name: "an arrow", head: "export const cellAt = (grid: Grid, row: number, col: number): number => {" },
  {
    name: "a typed constant",
    head: "export const cellAt: (g: Grid, r: number, c: number) => number = (grid, row, col) => {",
  },
  { name: "an export list", head: `export { cellAt };\n${HEAD.slice(7)}` },
  { name: "a renamed export", head: `export { mine as cellAt };\n${HEAD.slice(7).replace("cellAt", "mine")}` },
  { name: "an alias", head: `export const cellAt = mine;\n${HEAD.slice(7).replace("cellAt", "mine")}` },
  { name: "an optional extra", head: HEAD.replace("col: number", "col: number, seen = new Set()") },
  { name: "a required extra, which loses the points", head: HEAD.replace("col: number", "col: string, seen: 1") },
  { name: "no types, which type-errors charges", head: "export function cellAt(grid, row, col) {" },
  { name: "a misspelt type, which type-errors charges", head: HEAD.replace("Grid", "Gird") },
])("accepts $name", ({ head }) => expect(messages(withHead(head))).toEqual([]));
