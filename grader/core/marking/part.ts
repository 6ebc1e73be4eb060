import type { Analysis, Suspect } from "../model/analysis.ts";
import { revive } from "../values/revive.ts";
import type { PartOutcome, PartRun } from "../model/outcome.ts";
import type { CheckResult, Hint, PartResult } from "../model/result.ts";
import type { Part } from "../model/suite.ts";
import type { Blame } from "./blame.ts";
import { diagnose, groupFingerprint } from "./diagnose.ts";
import { scoreRun } from "./score.ts";

const MOST_HINTS = 3;
const NOTHING = { "undefined-for-false": undefined, "none-for-false": null, none: null };

/** One part of a result. Of two runs, the better counts. */
export function scorePart(
  part: Part,
  outcome: PartOutcome,
  blame: Blame,
  { declared, hints }: Pick<Analysis, "declared" | "hints">,
  inKit: boolean,
): PartResult {
  const { first, second, problem, failedNeeds, tests, mutants, untouched } = outcome;
  const retried = second && isBetter(part, second.run, first) ? second : undefined;
  const run = retried?.run ?? first;
  const { earned, checks } = scoreRun(part, run);
  const result: PartResult = { id: part.id, points: part.points, earned, checks };
  const { from: line, file } = declared.get(part.covers[0]) ?? {};
  if (file) result.file = file;
  if (line) result.line = line;
  if (tests) Object.assign(result, { tests }, mutants && { mutants });
  // In a kit a student's own tests have no check, and yet may have a problem.
  if (checks.length === 0) Object.assign(result, problem ? { problem } : untouched && { notStarted: true });
  if (retried) result.retriedWith = retried.swapped;
  if (checks.every(({ verdict }) => verdict === "passed")) return result;

  result.fingerprint = groupFingerprint(run);
  if (problem) return { ...result, problem };
  const possible = part.covers.flatMap((name) => hints?.get(name) ?? []);
  const suspects = firstFew([...blame.hints, ...possible.filter((suspect) => explains(suspect, checks))]);
  const hinted = suspects.length > 0 && { hints: suspects };
  const isStub = part.covers.length > 0 && part.covers.every((name) => declared.get(name)?.stub);
  if (isStub || untouched) return { ...result, notStarted: true, ...hinted };
  if (inKit && blame.first.length > 0) return { ...result, checks: checks.map(block), blockedBy: blame.first };
  // A hint may be about code that the second run replaced.
  if (!retried) Object.assign(result, hinted);
  if (checks.some(({ verdict }) => verdict === "unchecked")) return result;
  // With the other parts mended, the answers show this part's own mistake more clearly.
  const diagnosis = (second && diagnose(part, second.run)) ?? (failedNeeds.length ? undefined : diagnose(part, first));
  return diagnosis ? { ...result, diagnosis } : result;
}

function explains({ only }: Suspect, checks: CheckResult[]): boolean {
  if (!only) return true;
  if (only === "wrong" || only === "threw") return checks.some(({ verdict }) => verdict === only);
  const dueForNothing = checks.flatMap(({ failure }) => {
    const mismatch = failure?.script === undefined ? failure?.mismatch : undefined;
    return mismatch?.kind === "returns" && revive(mismatch.actual) === NOTHING[only] ? mismatch.accepted : [];
  });
  return dueForNothing.length > 0 && (only === "none" || dueForNothing.every((answer) => answer === false));
}

function firstFew(hints: Hint[]): Hint[] {
  const byPlace = hints.map(
    ({ file, line, message }) => [`${line} ${file}`, { ...(file && { file }), line, message }] as const,
  );
  return [...new Map(byPlace).values()].slice(0, MOST_HINTS);
}

function isBetter(part: Part, run: PartRun, than: PartRun): boolean {
  const [ours, theirs] = [scoreRun(part, run), scoreRun(part, than)];
  const passes = ({ checks }: typeof ours): number => checks.filter(({ verdict }) => verdict === "passed").length;
  return ours.earned > theirs.earned || (ours.earned === theirs.earned && passes(ours) > passes(theirs));
}

function block(check: CheckResult): CheckResult {
  const { id, title, points, bonus, verdict } = check;
  if (verdict === "passed") return check;
  return { id, title, points, verdict: verdict === "unchecked" ? verdict : "blocked", ...(bonus && { bonus }) };
}
