import { expect, test } from "vitest";
import { edited, found, STARTER } from "../../../test/support/analysis.ts";

const TYPE = "export type Grid = number[][];";
const CONSTANT = "export const BLANK = -1;";
const messages = (code, settings = {}) => found("provided-code", code, settings).map(({ message }) => message);

test.each([
  { name: "another type", says: /Grid .* changed/, code: edited(TYPE, "export type Grid = string[][];") },
  { name: "a wider type", says: /Grid .* changed/, code: edited(TYPE, "export type Grid = (number | null)[][];") },
  { name: "any", says: /Grid .* changed/, code: edited(TYPE, "export type Grid = any[][];") },
  { name: "another value", says: /BLANK .* changed/, code: edited(CONSTANT, "export const BLANK = 1;") },
  { name: "a deleted constant", says: /BLANK .* gone/, code: edited(CONSTANT, "") },
  { name: "a lost export", says: /BLANK .* `export`/, code: edited(CONSTANT, "const BLANK = -1;") },
])("flags $name", ({ code, says }) => expect(messages(code)).toEqual([expect.stringMatching(says)]));

test.each([
  { name: "layout and comments", code: edited(TYPE, "export   type Grid /* rows */ =\r\n  (number[])[]") },
  { name: "Array", code: edited(TYPE, "export type Grid = Array<Array<number>>;") },
  { name: "an alias for a row", code: edited(TYPE, "type Row = number[];\nexport type Grid = Row[];") },
  { name: "an annotation", code: edited(CONSTANT, "export const BLANK: number = (-1);") },
  { name: "a let, which no-globals charges", code: edited(CONSTANT, "export let BLANK = -1;") },
  { name: "an export list", code: edited(CONSTANT, "const BLANK = -1;\nexport { BLANK };") },
  { name: "a move to the end", code: edited(CONSTANT, "") + CONSTANT },
  { name: "more constants", code: edited(CONSTANT, "export const BLANK = -1, FULL = 9;") },
  {
    name: "another constructor",
    code: edited("private now: () => number) {}", "readonly now: () => number) { go(); }"),
  },
])("accepts $name", ({ code }) =>
  expect(messages(code, { required: ["cellAt", "wipe", "Timer.start", "Timer.elapsed"] })).toEqual([]),
);

test("an interface may become an equal type, in any order", () => {
  const settings = { starter: 'export interface P { a: number; b: "x" | "y" }', required: [] };
  expect(messages("export type P = { b: 'y' | 'x', a: number }", settings)).toEqual([]);
  expect(messages("export type P = { b: 'y' | 'x', a?: number }", settings)).toHaveLength(1);
});

test("what an earlier kit provided, or did not provide, is accepted", () => {
  for (const earlier of ["export const BLANK = 0;", ""]) {
    expect(messages(edited(CONSTANT, earlier), { earlierStarters: [edited(CONSTANT, earlier, STARTER)] })).toEqual([]);
  }
});
