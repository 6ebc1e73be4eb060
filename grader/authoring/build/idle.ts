// For a program or a test file: which checks the stub passes, and which each constant answer does.
import { runCheck, tryCase } from "../../core/checks/check.ts";
import type { Subject } from "../../core/checks/subject.ts";
import { compileFiles } from "../../core/compile-files.ts";
import { newExecution } from "../../core/model/observed.ts";
import { calledIn, firstCase } from "../../core/model/part-kind.ts";
import type { Program } from "../../core/model/program.ts";
import type { Case, Check, Part } from "../../core/model/suite.ts";
import type { Value } from "../../core/values/value.ts";
import type { Code } from "../fixtures/code.ts";
import { USUAL_CONSTANTS, writable } from "./gates.ts";

const MOST_CONSTANTS = 32;

export interface Trial {
  part: Part;
  hidden: Record<string, Case[]>;
  code: Code;
  reference: Subject;
  subject(program: Program): Subject;
}

/** The ids of the checks that the stub passes, and then those that each constant does. */
export function idleRuns(trial: Trial): [string[], ...string[][]] {
  const { part, code, subject } = trial;
  const stub = passedBy(subject(code.starter.program), part.checks, trial);
  return [stub, ...(part.program ? sameOutputRuns(trial) : constantRuns(trial))];
}

/** Less the constants that say nothing new, and any that passes all: where one answer is right, printing it is the work. */
export function worthKeeping([stub, ...runs]: string[][], { checks }: Part): string[][] {
  const partial = runs.filter((ids) => ids.length > 0 && checks.some(({ id, bonus }) => !bonus && !ids.includes(id)));
  const kept = [stub];
  for (const ids of partial.toSorted((a, b) => b.length - a.length)) {
    if (!kept.some((other) => ids.every((id) => other.includes(id)))) kept.push(ids);
  }
  return kept;
}

function passedBy(idle: Subject, checks: Check[], { part, hidden }: Trial): string[] {
  const passes = (check: Check): boolean =>
    runCheck(idle, calledIn(part), check, hidden[check.id], "verdict").verdict === "passed";
  return checks.filter(passes).map(({ id }) => id);
}

/** Programs that do nothing, or whatever their input, do what is right for one case. None need be run. */
function sameOutputRuns(trial: Trial): string[][] {
  const { part, reference } = trial;
  const right = part.checks.map((check) => tryCase(reference, "", check, firstCase(check, trial.hidden), 0).execution);
  return [{ ...newExecution(), exit: 0 }, ...right].map((execution) => {
    const loaded = { ...reference.loaded, call: () => execution };
    return passedBy({ ...reference, loaded }, part.checks, trial);
  });
}

/** The starter, in which all of the part's functions return one constant. */
function constantRuns(trial: Trial): string[][] {
  const { part, code, subject } = trial;
  const { language, starter, callables, entry } = code;
  const functions = callables.filter(
    ({ name, kind }) =>
      part.covers.includes(name) && ["function", "member"].includes(kind) && !/\.constructor$/.test(name),
  );
  if (functions.length === 0) return [];
  const returning = (constant: Value | undefined): Subject => {
    const sources = { ...starter.sources };
    for (const { name, file } of functions) {
      sources[file] = language.overlay(sources[file], language.constantPatch(name, constant));
    }
    return subject(compileFiles(language, sources, Object.keys(sources)[0]));
  };

  // What a check first asks of code that returns nothing is the one constant that could pass it.
  const silent = returning(undefined);
  const asked = part.checks.map((check) => {
    const { mismatch } = tryCase(silent, calledIn(part), check, firstCase(check, trial.hidden), 0);
    const wanted =
      mismatch?.kind === "assertion"
        ? mismatch.expected
        : mismatch?.kind === "returns"
          ? mismatch.accepted[0]
          : undefined;
    return JSON.stringify(wanted) as string | undefined;
  });
  const askers = (text?: string): number => asked.filter((each) => each === text).length;
  const texts = [...new Set(asked.flatMap((text) => text ?? []))].sort((a, b) => askers(b) - askers(a));
  const usual = askers(undefined) > 0 ? USUAL_CONSTANTS.map((constant) => JSON.stringify(constant)) : [];
  const runs = writable([...usual, ...texts], entry.terms)
    .slice(0, MOST_CONSTANTS)
    .map((text) => {
      const hopeful = part.checks.filter((_, at) => asked[at] === undefined || asked[at] === text);
      return passedBy(returning(JSON.parse(text)), hopeful, trial);
    });
  const unasked = part.checks.filter((_, at) => asked[at] === undefined);
  return [passedBy(silent, unasked, trial), ...runs];
}
