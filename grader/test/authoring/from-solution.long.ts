import { expect, test } from "vitest";
import { dozen, scratch } from "../support/run.ts";

const SOLUTION = "FACTOR = 2\ndef double(n):\n    return FACTOR * n\n";
const TESTS = "from lab import double\ndef test_one(): assert double(1) == 2\ndef test_two(): assert double(2) == 4\n";

test("the command makes an assignment in which the solution earns 12 and the starter 0", async () => {
  const cwd = scratch({ "lab.py": SOLUTION, "test_lab.py": TESTS });
  const made = await dozen(["new", "a1", "--solution", "lab.py", "--tests", "test_lab.py"], { cwd });
  expect(made).toMatchObject({ status: 0, stderr: "" });
  const totalOf = async (file) => JSON.parse((await dozen(["check", "a1", file, "--json"], { cwd })).stdout).total;
  expect([await totalOf("lab.py"), await totalOf("starter/a1/lab.py")]).toEqual([12, 0]);
  const verified = await dozen(["verify", "a1"], { cwd });
  expect(verified.status).toBe(1);
  expect(verified.stdout).toContain("HANDOUT.md:7");
});
