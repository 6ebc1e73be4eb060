import { expect, test } from "vitest";
import { firstFailure } from "./run.ts";

test("a case hears the console and both streams, which are put back afterwards", async () => {
  const suite = { limits: { printedKB: 1 }, drivers: [], judges: [], provided: [], brief: { required: ["f"] } };
  const check = { cases: [{ given: {}, expect: { prints: "nothing like it" } }] };
  const before = [console, process.stdout, process.stderr];
  function f() {
    process.stdout.write("a");
    process.stderr.write("b");
    console.log([1]);
  }
  const { failure } = await firstFailure(suite, "f", check, async () => ({ f }));
  expect(failure.printed).toBe("ab[ 1 ]\n");
  expect([console, process.stdout, process.stderr].map((each, index) => each === before[index])).not.toContain(false);
});
