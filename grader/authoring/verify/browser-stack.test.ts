import { expect, test } from "vitest";
import { scratch } from "../../test/support/run.ts";
import { buildSuite } from "../build/build.ts";
import { AssignmentFiles } from "../fixtures/files.ts";
import { tooDeepForBrowsers } from "./browser-stack.ts";

const FIXTURES = `
format: 1
parts:
  count:
    points: 12
    checks:
      small: { title: counts a few, cases: [{ given: { n: 30 }, returns: 30 }, { given: { n: 700 }, hidden: true }] }
      large: { title: counts many, cases: [{ given: { n: 700 }, returns: 700 }, { given: { n: 1 } }] }
`;
const typescript = (body) => `export function count(n: number): number {\n  return ${body};\n}\n`;
const python = (body, above = "") => `import functools\n${above}\ndef count(n):\n    return ${body}\n`;
const RECURSION = "n and 1 + count(n - 1)";

test.each([
  ["ts", typescript, typescript("n > 30 ? n : n && 1 + count(n - 1)"), typescript("n && 1 + [n - 1].map(count)[0]")],
  ["py", python, python(RECURSION), python(RECURSION, "@functools.cache")],
])("of two right solutions in .%s, the one that a browser cannot run is named", async (end, write, fits, deep) => {
  const course = scratch({
    [`starter/sum/sum.${end}`]: write("0"),
    [`reference/sum/sum.${end}`]: write("n"),
    [`fixtures/sum/solutions/fits.${end}`]: fits,
    [`fixtures/sum/solutions/deep.${end}`]: deep,
    "fixtures/sum/assignment.yaml": FIXTURES,
  });
  expect(tooDeepForBrowsers(await buildSuite(AssignmentFiles.read(course, "sum")))).toEqual([
    { file: `fixtures/sum/solutions/deep.${end}`, message: expect.stringContaining('case of count ("large").') },
  ]);
});
