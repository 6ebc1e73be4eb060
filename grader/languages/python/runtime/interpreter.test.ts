import { expect, test } from "vitest";
import { nodeHost } from "../../../hosts/node/host.ts";
import { Interpreter } from "./interpreter.ts";

const python = await Interpreter.start(nodeHost, 32);
const EVALUATE = "runtime.harness.evaluate";
const STEPS = 2_000_000;

test.each([
  { code: "'é😀' + str(2 ** 70)", outcome: { text: "'é😀1180591620717411303424'" } },
  { code: "[][0]", outcome: { failure: { kind: "threw", error: "IndexError: list index out of range" } } },
  { code: "sum(range(10 ** 12))", outcome: { failure: { kind: "out-of-steps" } } },
  { code: "'x' * 10 ** 8", outcome: { failure: { kind: "out-of-memory" } } },
  { code: "(f := lambda: f())()", outcome: { failure: { kind: "too-deep" } } },
  { code: "__import__('colorsys').rgb_to_hsv(1, 0, 0)", outcome: { text: "(0.0, 1.0, 1)" } },
])("$code", ({ code, outcome }) => expect(python.run(EVALUATE, code, STEPS)).toMatchObject(outcome));

test("a call sees nothing of an earlier one", () => {
  const code = "(hasattr(math := __import__('math'), 'kept'), setattr(math, 'kept', 1), math.kept)";
  for (let i = 0; i < 2; i++) expect(python.run(EVALUATE, code, STEPS)).toEqual({ text: "(False, None, 1)" });
});
