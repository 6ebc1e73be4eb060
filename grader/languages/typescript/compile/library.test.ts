import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { typeErrors } from "./type-check.ts";

test.each([
  ["const cells: number = new Uint8ClampedArray(2);", 1],
  ["const total: number = new BigInt64Array(2).length + new DataView(new ArrayBuffer(1)).getInt8(0);", 0],
  ["Reflect.ownKeys({}); new Intl.Collator();", 0],
  ['(1).toLocaleString("en", { style: 5 });', 1],
  ['"a".localeCompare("b", "en", { numeric: "yes" });', 1],
  ["const names: string[] = [1].toSorted();", 1],
])("%s has %i type errors, though the rare declarations load only when needed", (source, errors) => {
  expect(typeErrors(source)).toHaveLength(errors);
});

test("the common declarations lead to the rare ones only through methods about locales", () => {
  const { common } = JSON.parse(readFileSync("dist/es2023.json", "utf8"));
  const leads = common.split("\n").filter((line) => /Intl|Atomics|Reflect|DataView|\d(Clamped)?Array/.test(line));
  expect(leads.filter((line) => !/locale/i.test(line))).toEqual([]);
});

test("what one file adds to the libraries is not there for the next", () => {
  expect(typeErrors("declare global { interface Array<T> { extra: T } }\n[1].extra;")).toEqual([]);
  expect(typeErrors("[1].extra;")).toHaveLength(1);
});
