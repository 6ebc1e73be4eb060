import type { Analysis } from "../model/analysis.ts";
import type { Outcomes, PartOutcome } from "../model/outcome.ts";
import type { PartResult, Result, ResultDoubt } from "../model/result.ts";

const MOST_NAMED = 5;

/** It was attempted and did not pass. A stub fails whatever else is true. */
const fails = ({ notStarted, checks }: PartResult): boolean =>
  !notStarted && checks.some(({ verdict }) => verdict !== "passed");

/** A doubt for each part that fails having looked for something that the runtime lacks. */
export function notInSandbox(
  parts: PartResult[],
  analysis: Analysis,
  outcomes: Outcomes,
  native: string,
): ResultDoubt[] {
  // Any part may rely on what a top-level statement would have done.
  const atTopLevel = [...(analysis.lacks ?? []), ...(outcomes.lacks ?? [])];
  return parts.flatMap((part, index) => {
    const lacks = [...new Set([...lacksOf(part, outcomes.parts[index]), ...atTopLevel])].slice(0, MOST_NAMED);
    if (!fails(part) || lacks.length === 0) return [];
    const message =
      `${part.id} fails here, but may be right in ${native}. ` +
      `The code uses what the sandbox lacks or does in its own way: ${lacks.join(", ")}.`;
    return [{ kind: "not-in-sandbox", message }];
  });
}

/** Those of either run, on the checks that still fail. */
function lacksOf({ checks }: PartResult, { first, second }: PartOutcome): string[] {
  return checks.flatMap(({ verdict }, index) =>
    verdict === "passed" ? [] : [...(first[index].lacks ?? []), ...(second?.run[index].lacks ?? [])],
  );
}

/** Work in the wrong file earns nothing, though it may be right. A kit says so beside the part. */
export function inWrongFile({ misplaced = [] }: Analysis, inKit: boolean): ResultDoubt[] {
  return inKit ? [] : misplaced.map((message) => ({ kind: "wrong-file", message }));
}

/** A doubt if the code has an unreadable character and something was lost, which a kit cannot rule out. */
export function notUnicode({ unreadable: [first] = [] }: Analysis, result: Result, inKit: boolean): ResultDoubt[] {
  const lost = result.parts.some(fails) || result.findings.some(({ cost }) => cost > 0);
  if (!first || !(lost || inKit)) return [];
  const message =
    `The file is not saved as UTF-8, so a character on line ${first.line} could not be read. ` +
    'In VS Code, click the encoding in the bar at the bottom and choose "Save with Encoding", then "UTF-8". ' +
    "If that line then shows a wrong character, type it again.";
  return [{ kind: "not-unicode", message }];
}
