// Stands in for the sandbox, which would make a day take a minute. A file says in its own text what it earns.
import { tally } from "../../core/marking/marks.ts";
import { blankResult } from "../../core/marking/ungraded.ts";
import { wantedFiles } from "../../core/model/wanted-files.ts";
import { shownFiles } from "../../languages/submitted.ts";
import { MARKING } from "../support/made-up.ts";
import { newSchool } from "./school.ts";
import { UPLOAD_LIMITS } from "../../core/model/default-limits.ts";

/** Strict fixtures catch a `fragile` file's second part. */
export const pointsOf = ({ kind, twice, next }, isStrict) => ({
  twice,
  next: isStrict && kind === "fragile" ? 0 : next,
});

export function suiteOf({ isStrict, hasPenalty, manual, school = newSchool({}) }) {
  const { homes, names } = school;
  const parts = Object.entries({ twice: 8, next: 4 }).map(([id, points]) => {
    return { id, points, covers: [id], needs: [], checks: [] };
  });
  const [main, ...otherFiles] = names.map((file) => {
    const stubs = parts.filter(({ id }) => homes[id] === file).map(({ id }) => `export function ${id}() {}\n`);
    return { file, starter: stubs.join(""), earlierStarters: [] };
  });
  const suite = {
    ...{ assignment: "sums", title: "Sums", version: isStrict ? "strict" : "lenient", legend: {}, parts },
    brief: { ...main, otherFiles, required: ["twice", "next"], rules: [] },
    marking: { ...MARKING, late: hasPenalty ? { penaltyPerDay: 1, maxDays: 2 } : undefined },
    limits: { ...UPLOAD_LIMITS, fileKB: 1, downloadMB: 1, zipDepth: 3 },
  };
  if (!manual) return suite;
  const brief = { ...suite.brief, answers: [{ file: "design.md", starter: "", earlierStarters: [] }] };
  const version = suite.version + JSON.stringify(manual);
  return { ...suite, manual, brief, version, marking: { ...suite.marking, outOf: 18 } };
}

export class Grader {
  jobs = 1;

  constructor(suite) {
    this.suite = suite;
  }

  async gradeFiles(files) {
    const { suite } = this;
    const read = ({ bytes }) => JSON.parse(bytes.toString());
    const earned = ({ id }) => {
      const file = files[wantedFiles(suite.brief).find(({ starter }) => starter.includes(` ${id}(`)).file];
      return file ? pointsOf(read(file), suite.version.startsWith("strict"))[id] : 0;
    };
    const result = {
      ...blankResult(suite),
      parts: suite.parts.map((part) => ({ ...part, earned: earned(part) })),
      ...shownFiles(files, suite),
    };
    const kinds = Object.values(files).map((file) => read(file).kind);
    if (kinds.includes("broken"))
      result.broken = [{ from: 1, to: 1, line: 1, names: [], message: "A brace is missing." }];
    if (kinds.includes("misjudged")) result.doubts = [{ kind: "not-in-sandbox", message: "The sandbox lacks Intl." }];
    return { ...result, ...tally(result) };
  }

  async close() {}
}
