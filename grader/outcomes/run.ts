import { type Analysis, ownerOf } from "../model/analysis.ts";
import { type Outcomes, type PartOutcome, type PartRun, secondRun } from "../model/outcome.ts";
import type { Verdict } from "../model/result.ts";
import type { Part, Suite } from "../model/suite.ts";
import { runCheck, type Detail, type Subject } from "./check.ts";
import { makeJudge } from "./judge.ts";
import { loadSubmission, type Swap } from "./load.ts";
import { needsOf } from "./needs.ts";
import type { Sandbox } from "./sandbox.ts";

export interface RunOptions {
  seed?: number;
  showHidden?: boolean;
  /** Parts that the watchdog had to stop. They are not run again. */
  stopped?: string[];
  /** Told of each part before it runs. */
  onPart?: (id: string) => void;
}

/** Runs a part's checks, with their hidden cases if the suite has them. */
export function runPart(subject: Subject, suite: Suite, part: Part, detail: Detail): PartRun {
  const hidden = suite.staff?.hidden[part.id];
  return part.checks.map((check) => runCheck(subject, part.covers[0], check, hidden?.[check.id] ?? [], detail));
}

/** Runs a student's program on a suite, and again with the reference's help where one failure may have caused another. */
export function runSuite(sandbox: Sandbox, suite: Suite, analysis: Analysis, options: RunOptions = {}): Outcomes {
  const { seed = 0, showHidden = false, stopped = [], onPart } = options;
  const judge = makeJudge(sandbox, suite.judges);
  const load = (swap?: Swap): Subject => ({
    loaded: loadSubmission(sandbox, suite, analysis.program, swap),
    judge,
    seed,
  });
  const subject = load();
  const { broken } = subject.loaded;

  const problemWith = (name: string): string | undefined => {
    const failed = broken.find((piece) => piece.names.includes(ownerOf(name)));
    return analysis.unusable.get(name) ?? (failed && `${name} could not be loaded (line ${failed.line}).`);
  };
  const outcomes = new Map<Part, PartOutcome>();
  for (const part of suite.parts) {
    onPart?.(part.id);
    const problem = part.covers.map(problemWith).find(Boolean);
    const all = (verdict: Verdict): PartRun => part.checks.map(() => ({ verdict, trail: "" }));
    if (problem) outcomes.set(part, { first: all("missing"), problem, failedNeeds: [] });
    else if (stopped.includes(part.id)) outcomes.set(part, { first: all("out-of-steps"), failedNeeds: [] });
    else
      outcomes.set(part, {
        first: runPart(subject, suite, part, showHidden ? "any case" : "visible case"),
        failedNeeds: [],
      });
  }

  const failed = (part: Part): boolean =>
    outcomes.get(part)!.first.some(({ verdict }, index) => verdict !== "passed" && !part.checks[index].bonus);
  for (const [part, outcome] of outcomes) {
    if (outcome.problem || outcome.first.every(({ verdict }) => verdict === "passed")) continue;
    const needs = needsOf(part, suite.parts, analysis.declared).filter(failed);
    outcome.failedNeeds = needs.map(({ id }) => id);
    // A method cannot be swapped, since the reference's class keeps its state in its own way.
    const swappable = needs.filter(({ covers }) => covers.every((name) => name === ownerOf(name)));
    if (!suite.staff || swappable.length === 0 || stopped.includes(secondRun(part.id))) continue;
    onPart?.(secondRun(part.id));
    const helped = load({ reference: suite.staff.reference, names: swappable.flatMap(({ covers }) => covers) });
    outcome.second = { swapped: swappable.map(({ id }) => id), run: runPart(helped, suite, part, "trail") };
  }
  return { parts: [...outcomes.values()], broken };
}
