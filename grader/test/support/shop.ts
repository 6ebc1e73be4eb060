// An assignment of three files, with a stand-in for the sandbox: each file says in its own text what it earns.
import { tally } from "../../core/marking/marks.ts";
import { blankResult } from "../../core/marking/ungraded.ts";
import { UPLOAD_LIMITS } from "../../core/model/default-limits.ts";
import { gradeSubmitted } from "../../languages/submitted.ts";
import { MARKING } from "./made-up.ts";

const OPENINGS = {
  "cart.ts": 'import { cents } from "./money.ts";\nexport function total() {}',
  "money.ts": "export function cents() {}",
  "cart.test.ts": 'import { total } from "./cart.ts";\ntest("adds", () => {});',
};
const PARTS = { "cart.ts": "total", "money.ts": "cents", "cart.test.ts": "tests" };
export const NAMES = Object.keys(OPENINGS);
/** The staff's visible tests. */
export const GIVEN = 'test("is given", () => {});';

/** With no points, the starter. */
export const textOf = (name, points, more = "") =>
  OPENINGS[name] + (points === undefined ? "" : `\n"earns ${points}";\n${more}`);

export function shopSuite(late) {
  const [cart, money, tests] = NAMES.map((file) => ({ file, starter: textOf(file), earlierStarters: [] }));
  const part = (id, more) => ({ id, points: 4, covers: [id], needs: [], checks: [], ...more });
  return {
    ...{ assignment: "shop", title: "Shop", version: "1", legend: {}, staff: {} },
    parts: [part("total"), part("cents"), part("tests", { covers: [], studentTests: { file: tests.file } })],
    brief: { ...cart, otherFiles: [money], studentTests: [tests], required: ["total", "cents"], rules: [] },
    testFiles: [{ name: "given.test.ts", text: GIVEN }],
    marking: { ...MARKING, late },
    limits: { ...UPLOAD_LIMITS, fileKB: 1, downloadMB: 1, zipDepth: 3 },
  };
}

export class Grader {
  jobs = 1;

  constructor(suite) {
    this.suite = suite;
  }

  gradeFiles(files) {
    return gradeSubmitted(files, this.suite, async (sources) => {
      const parts = NAMES.map((name) => {
        const problem = sources[name]?.includes("(((") ? `${name} cannot be run.` : undefined;
        const earned = problem ? 0 : Number(/earns (\d)/.exec(sources[name])?.[1] ?? 0);
        return { id: PARTS[name], points: 4, checks: [], earned, problem };
      });
      const findings = NAMES.filter((name) => sources[name]?.includes("let turns")).map((name) => {
        return { rule: "no-globals", file: name === NAMES[0] ? undefined : name, line: 1, cost: 1, message: "Global." };
      });
      const result = { ...blankResult(this.suite), parts, findings };
      return { ...result, ...tally(result) };
    });
  }

  async close() {}
}
