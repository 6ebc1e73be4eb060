// Stands in for the sandbox, which would make a day take a minute. A file says in its own text what it earns.
import { tally } from "../../core/marking/marks.ts";
import { blankResult } from "../../core/marking/ungraded.ts";
import { MARKING } from "../support/made-up.ts";
import { UPLOAD_LIMITS } from "../../core/model/default-limits.ts";

/** Strict fixtures catch a `fragile` file's second part. */
export const pointsOf = ({ kind, twice, next }, isStrict) => ({
  twice,
  next: isStrict && kind === "fragile" ? 0 : next,
});

export function suiteOf({ isStrict, hasPenalty }) {
  const parts = Object.entries({ twice: 8, next: 4 }).map(([id, points]) => ({ id, points, checks: [] }));
  return {
    ...{ assignment: "sums", title: "Sums", version: isStrict ? "strict" : "lenient", legend: {}, parts },
    brief: { file: "sums.ts", starter: "", earlierStarters: [], required: ["twice", "next"] },
    marking: { ...MARKING, late: hasPenalty ? { penaltyPerDay: 1, maxDays: 2 } : undefined },
    limits: { ...UPLOAD_LIMITS, fileKB: 1, downloadMB: 1, zipDepth: 3 },
  };
}

export class Grader {
  jobs = 1;

  constructor(suite) {
    this.suite = suite;
  }

  async gradeFiles({ "sums.ts": { name, bytes } }) {
    const text = bytes.toString();
    const file = JSON.parse(text);
    const earned = pointsOf(file, this.suite.version === "strict");
    const result = {
      ...blankResult(this.suite),
      parts: this.suite.parts.map((part) => ({ ...part, earned: earned[part.id] })),
      file: { name, text },
    };
    if (file.kind === "broken")
      result.broken = [{ from: 1, to: 1, line: 1, names: [], message: "A brace is missing." }];
    if (file.kind === "misjudged") result.doubts = [{ kind: "not-in-sandbox", message: "The sandbox lacks Intl." }];
    return { ...result, ...tally(result) };
  }

  async close() {}
}
