// What a case looks at, and what it wants of the texts that a run leaves.
import { compare, printedToStore, stderrOf } from "../../core/checks/compare.ts";
import type { Ignored } from "../../core/model/dialogue.ts";
import type { Execution } from "../../core/model/execution.ts";
import type { Call, Case } from "../../core/model/suite.ts";
import type { CheckPlan, WrittenCase } from "../fixtures/read-plan.ts";
import type { Aspect } from "../fixtures/schema.ts";

const ASPECTS: Aspect[] = ["returns", "after", "prints", "stderr", "writes"];

export function hasAnswer(written: object): boolean {
  return [...ASPECTS, "oneOf", "throws", "exit"].some((key) => key in written);
}

export const writtenCases = (check: CheckPlan): WrittenCase[] => check.cases.filter((each) => "given" in each);

export const ignoredBy = ({ ignore }: CheckPlan): Ignored[] => [ignore].flat();

/** What a case with no written answer looks at. */
export function aspectsOf(check: CheckPlan, { program }: Call): Aspect[] {
  if (check.expect) return [check.expect].flat() as Aspect[];
  const keys = writtenCases(check).flatMap((each) =>
    Object.keys(each).map((key) => (key === "oneOf" ? "returns" : key)),
  );
  const aspects = ASPECTS.filter((aspect) => keys.includes(aspect));
  return aspects.length > 0 ? aspects : program ? ["prints", "writes"] : ["returns"];
}

/** The reference's own texts and exit status. `before` is the disk as the run found it. */
export function textsOf(seen: Execution, call: Call, check: CheckPlan, before: Record<string, string>): Case["expect"] {
  const aspects = aspectsOf(check, call);
  const changed = Object.entries(seen.files ?? {}).filter(([path, text]) => before[path] !== text);
  const anyFailure = writtenCases(check).some(({ exit }) => exit === "failure");
  return {
    ...(aspects.includes("prints") && { prints: printedToStore(seen, ignoredBy(check)) }),
    ...(aspects.includes("stderr") && { stderr: stderrOf(seen) }),
    ...(aspects.includes("writes") && changed.length > 0 && { writes: Object.fromEntries(changed) }),
    ...(call.program && { exit: seen.exit && anyFailure ? "failure" : (seen.exit ?? 0) }),
  };
}

/** Where prompts are ignored, a text that was written with the reference's prompts in it is wanted without them. */
export function withoutPrompts(prints: string, seen: Execution, check: CheckPlan): string {
  const agrees = (ignore: Ignored[]): boolean =>
    !compare({ ...check, ignore }, { given: {}, steps: 0, expect: { prints } }, seen);
  const ignore = ignoredBy(check);
  return agrees(ignore.filter((each) => each !== "prompts")) ? printedToStore(seen, ignore) : prints;
}
