import { expect, test } from "vitest";
import { filesOf } from "../../test/support/small-course.ts";
import { buildSuite } from "../build/build.ts";
import { unknownBans } from "./unknown-bans.ts";

test.each([
  {
    ending: "ts",
    starter: "function shown(n) { return n; }\nexport function f(n: number): number { return -1; }",
    reference: "function shown(n) { return n; }\nexport function f(n: number): number { return n; }",
    known:
      "sort .sort Array.prototype.sort() Math.max max Set JSON.parse node:fs fs.readFileSync shown for...of ... % /",
    unknown: { sorted: "sort?", whlie: "while?", "Math.maximum": "", "Math.maxx": "Math.max?", else: "", "+=": "" },
  },
  {
    ending: "py",
    starter: "def f(n):\n    pass\n",
    reference: "def f(n):\n    return n\n",
    known: "sorted list.sort heapq heapq.heappush sqrt math.sqrt os.path Counter comprehension ** // in recursion",
    unknown: { sroted: "sorted?", "math.sqr": "math.sqrt?", recursive: "recursion?", "not in": "", elif: "" },
  },
])(
  "verify warns of each ban that names nothing in .$ending",
  async ({ ending, starter, reference, known, unknown }) => {
    const mustNotUse = [...known.split(" "), ...Object.keys(unknown)];
    const cases = [1, 2].map((n) => ({ given: { n }, returns: n }));
    const files = filesOf({
      [`starter/lab.${ending}`]: starter,
      [`reference/lab.${ending}`]: reference,
      "fixtures/assignment.yaml": JSON.stringify({
        parts: { f: { points: 12, mustNotUse, checks: { a: { title: "a", cases } } } },
      }),
    });
    const warnings = (await unknownBans(await buildSuite(files), files)).map(({ message }) => message);
    expect(warnings.map((message) => message.split('"')[1])).toEqual(Object.keys(unknown));
    expect(warnings).toEqual(Object.values(unknown).map((mend) => expect.stringContaining(mend)));
  },
);
