// Tests with one answer between them cannot tell a function that is nearly right from a constant, but a person can.
import type { Analysis } from "../model/analysis.ts";
import type { PartResult, ResultDoubt } from "../model/result.ts";
import type { Suite } from "../model/suite.ts";
import { count } from "../text/words.ts";

/** For each attempt at a test file whose passes earn nothing: a doubt if it may be no constant, or else a reason to look. */
export function idleAttempts(
  suite: Suite,
  { declared }: Analysis,
  parts: PartResult[],
): { doubts: ResultDoubt[]; review: string[] } {
  const [doubts, review]: [ResultDoubt[], string[]] = [[], []];
  for (const [index, { id, kind, checks, notStarted }] of parts.entries()) {
    const blocked = checks.filter(({ verdict }) => verdict === "blocked");
    if (!suite.staff || kind !== "tests" || notStarted || blocked.length === 0) continue;
    const { covers, idle: [byStub = []] = [] } = suite.parts[index];
    const beatsStub = blocked.some((check) => !byStub.includes(check.id));
    const cause = `${id} passes ${count(blocked.length, "test")} and earns nothing, since the stub or one constant answer does as well.`;
    if (beatsStub && covers.some((name) => declared.get(name)?.computes)) {
      doubts.push({ kind: "taken-for-constant", message: `${cause} The code looks like more than that.` });
    } else review.push(cause);
  }
  return { doubts, review };
}
