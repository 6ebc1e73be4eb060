// For checks with credit for each case: what can be had with no work.
import { runCheck, tryCase } from "../../core/checks/check.ts";
import type { Subject } from "../../core/checks/subject.ts";
import { creditOf } from "../../core/marking/score.ts";
import { groupBy } from "../../core/model/group-by.ts";
import { newExecution } from "../../core/model/observed.ts";
import { calledIn } from "../../core/model/part-kind.ts";
import type { Case, Check } from "../../core/model/suite.ts";
import { constantsFor, withConstant } from "./gates.ts";
import type { Trial } from "./idle.ts";

/** How many of the cases' answers are tried as constants, those that are worth most first. */
const MOST_ANSWERS = 8;

/** The most that the stub or one constant answer gets. */
export function idleCredit(trial: Trial): number {
  const { part, hidden, code, reference, subject } = trial;
  const name = calledIn(part);
  const checks = part.checks.filter(({ perCase }) => perCase);
  const casesOf = ({ id, cases }: Check): Case[] => [...cases, ...hidden[id]];
  const all = checks.flatMap((check) =>
    casesOf(check).map((testCase, index, { length }) => ({ check, testCase, index, worth: check.points / length })),
  );
  const worth = (group: typeof all): number => group.reduce((sum, each) => sum + each.worth, 0);
  const commonest = [...groupBy(all, ({ testCase }) => JSON.stringify(testCase.expect)).values()]
    .sort((a, b) => worth(b) - worth(a))
    .slice(0, MOST_ANSWERS)
    .map(([first]) => first);

  // Whatever it is given, each of these does what is right for one case. So nothing need be run.
  const parrots = [
    ...(part.program ? [{ ...newExecution(), exit: 0 }] : []),
    ...commonest.map(({ check, testCase, index }) => tryCase(reference, name, check, testCase, index).execution),
  ].map((execution): Subject => {
    const call: Subject["loaded"]["call"] = (_, { given }) => ({ ...execution, after: Object.values(given) });
    return { ...reference, loaded: { ...reference.loaded, call } };
  });
  const constants = name ? constantsFor(checks.map(casesOf), code.entry.terms) : [];
  const programs = [code.starter.program, ...constants.map((constant) => withConstant(code, name, constant))];
  const credits = [...programs.map(subject), ...parrots].map((idle) =>
    creditOf(
      { ...part, checks },
      checks.map((check) => runCheck(idle, name, check, hidden[check.id], "answers")),
    ),
  );
  return Math.max(...credits);
}
