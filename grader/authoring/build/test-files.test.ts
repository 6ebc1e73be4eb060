import { expect, test } from "vitest";
import { filesOf } from "../../test/support/small-course.ts";
import { buildSuite } from "./build.ts";
import { unselectedTests } from "./test-files.ts";

const TESTS = `import pytest
from lab import twice

@pytest.mark.parametrize("n", [1, 2])
def test_twice(n):
    assert twice(n) == 2 * n

def test_twice_zero():
    assert twice(0) == 0
`;

test("select takes all the rows of a table, and a test that no part selects is told of", async () => {
  const { suite, right, plan } = await buildSuite(
    filesOf({
      "starter/lab.py": "def twice(n):\n    pass\n",
      "reference/lab.py": "def twice(n):\n    return 2 * n\n",
      "fixtures/test_lab.py": TESTS,
      "fixtures/assignment.yaml": "parts:\n  twice: { points: 12, tests: test_lab.py, select: [test_twice] }",
    }),
  );
  expect(suite.parts[0].checks.map(({ title }) => title)).toEqual(["test_twice[1]", "test_twice[2]"]);
  expect(unselectedTests(right[0], plan)).toEqual([
    { file: "fixtures/lab/test_lab.py", line: 8, message: expect.stringContaining('"test_twice_zero"') },
  ]);
});
