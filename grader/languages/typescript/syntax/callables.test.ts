import { expect, test } from "vitest";
import { callablesIn } from "./callables.ts";

test("lists what a case can call, with its parameters", () => {
  const source = `export const LIMIT = 1;
function hidden() {}
export const f = (a: string[], b = 1) => a;
export class C {
  constructor(now: () => number) {}
  m(x?: number) {}
  private p() {}
}`;
  const now = [{ name: "now", type: "() => number", optional: false }];
  expect(callablesIn(source)).toEqual([
    { name: "LIMIT", kind: "constant", line: 1, parameters: [] },
    {
      name: "f",
      kind: "function",
      line: 3,
      parameters: [
        { name: "a", type: "string[]", optional: false },
        { name: "b", type: "", optional: true },
      ],
    },
    { name: "C", kind: "class", line: 4, parameters: now },
    { name: "C.constructor", kind: "member", line: 5, parameters: now },
    { name: "C.m", kind: "member", line: 6, parameters: [{ name: "x", type: "number", optional: true }] },
  ]);
});
