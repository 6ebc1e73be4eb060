import type { Runtime, Swap } from "../ports.ts";
import { type Analysis, ownerOf } from "../model/analysis.ts";
import type { Outcomes, PartOutcome, PartRun } from "../model/outcome.ts";
import type { Verdict } from "../model/result.ts";
import { calledIn, hasTestFile } from "../model/part-kind.ts";
import type { Part, Suite } from "../model/suite.ts";
import { runCheck, type Detail } from "./check.ts";
import { makeJudge } from "./judge.ts";
import { needsOf } from "./needs.ts";
import { indexOfStage, type Stage } from "./stages.ts";
import { type Subject, testFilesOf } from "./subject.ts";
import { noteVariety } from "./varies.ts";

export interface RunOptions {
  seed?: number;
  showHidden?: boolean;
  /** The stages that a watchdog had to stop in earlier tries. They are not run again. */
  stopped?: Stage[];
  /** Told of each stage as it begins. */
  onStage?: (stage: Stage) => void;
  /** Gives what `run` does, perhaps from memory. A second run has a `swap`. */
  recall?: (run: () => PartRun, part: Part, swap?: Swap) => PartRun;
}

/** Runs a part's checks, with their hidden cases if the suite has them. */
export function runPart(subject: Subject, suite: Suite, part: Part, detail: Detail): PartRun {
  const hidden = suite.staff?.hidden[part.id];
  const run = part.checks.map((check) => runCheck(subject, calledIn(part), check, hidden?.[check.id] ?? [], detail));
  return part.program ? noteVariety(subject, part, run, hidden) : run;
}

/** Runs a student's program on a suite, and again with the reference's help where one failure may have caused another. */
export function runSuite(
  runtime: Runtime,
  suite: Suite,
  analysis: Analysis,
  options: RunOptions & { ownTests?(part: Part): PartOutcome } = {},
): Outcomes {
  const { seed = 0, showHidden = false, stopped = [], onStage, ownTests, recall = (run) => run() } = options;
  /** Says whether the stage may run. */
  const begin = (stage: Stage): boolean => {
    onStage?.(stage);
    return indexOfStage(stopped, stage) < 0;
  };
  const judge = makeJudge(runtime, suite.judges);
  const around = { judge, seed, testFiles: testFilesOf(suite) };
  const load = (swap?: Swap): Subject => ({ ...around, loaded: runtime.load(analysis.program, suite, swap) });
  const subject = load();
  const { broken, lacks } = subject.loaded;

  const problemWith = (name: string): string | undefined => {
    const failed = broken.find((piece) => piece.names.includes(ownerOf(name)));
    return analysis.unusable.get(name) ?? (failed && `${name} could not be loaded (line ${failed.line}).`);
  };
  const detail = showHidden ? "any case" : "visible case";
  const runFirst = (part: Part): PartOutcome => {
    const problem = part.program ? analysis.notRunnable : part.covers.map(problemWith).find(Boolean);
    const all = (verdict: Verdict): PartRun => part.checks.map(() => ({ verdict, wrongAnswers: "" }));
    const notRun = { first: all("missing"), problem, failedNeeds: [] };
    // A test file's other tests may not need the name that has a problem.
    if (problem && !hasTestFile(part, suite)) return notRun;
    if (!begin({ kind: "first-run", part: part.id })) return { first: all("out-of-steps"), failedNeeds: [] };
    if (part.studentTests) return ownTests?.(part) ?? notRun;
    const first = recall(() => runPart(subject, suite, part, detail), part);
    return problem && first.every(({ verdict }) => verdict === "threw") ? notRun : { first, failedNeeds: [] };
  };
  const outcomes = new Map(suite.parts.map((part) => [part, runFirst(part)]));

  const failed = (part: Part): boolean => fails(part, outcomes.get(part)!.first);
  const atFault = new Map<Part, Part[]>();
  /**
   * Runs a part again if that may help, and gives the parts to swap for any that relies on it. It is among them only if
   * it still fails. Otherwise its code is right, and is kept, as it would be once its needs were mended.
   */
  const runAgain = (part: Part): Part[] => {
    const outcome = outcomes.get(part)!;
    if (atFault.has(part)) return atFault.get(part)!;
    atFault.set(part, isSwappable(part) ? [part] : []);
    if (outcome.problem || outcome.first.every(({ verdict }) => verdict === "passed")) return atFault.get(part)!;
    const needs = needsOf(part, suite.parts, analysis.declared).filter(failed);
    outcome.failedNeeds = needs.map(({ id }) => id);
    const causes = needs.flatMap(runAgain);
    const swapped = suite.parts.filter((other) => other !== part && causes.includes(other));
    if (suite.staff && swapped.length > 0 && begin({ kind: "second-run", part: part.id })) {
      const swap = swapFor(part, swapped, suite.staff, analysis);
      const run = recall(() => runPart(load(swap), suite, part, "answers"), part, swap);
      outcome.second = { swapped: swapped.map(({ id }) => id), run };
      if (!fails(part, run)) atFault.set(part, swapped);
    }
    return atFault.get(part)!;
  };
  suite.parts.forEach(runAgain);
  return { parts: [...outcomes.values()], broken, lacks };
}

function fails(part: Part, run: PartRun): boolean {
  return run.some(({ verdict }, index) => verdict !== "passed" && verdict !== "unchecked" && !part.checks[index].bonus);
}

/** A method is not, since the reference's class keeps its state in its own way. */
function isSwappable({ covers }: Part): boolean {
  return covers.length > 0 && covers.every((name) => name === ownerOf(name));
}

function swapFor(part: Part, swapped: Part[], staff: NonNullable<Suite["staff"]>, { declared }: Analysis): Swap {
  const { reference, preconditions } = staff;
  const names = [...new Set(swapped.flatMap(({ covers }) => covers))].filter((name) => !part.covers.includes(name));
  const stubs = names.filter((name) => declared.get(name)?.stub);
  return { reference, preconditions, names, stubs, tested: [...new Set(part.covers.map(ownerOf))] };
}
