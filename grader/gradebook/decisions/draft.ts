import type { Decision, Ruling } from "../../model/decision.ts";
import { DozenError } from "../../model/errors.ts";
import { changesMarks } from "../../result/decide.ts";
import type { Case } from "../publishing/assess.ts";
import { resolveClass } from "../students/class.ts";
import type { OpenClass } from "../store/class-reader.ts";
import type { Filed } from "./decision-files.ts";
import { spellOut } from "./rulings.ts";
import { withWork } from "../students/submission.ts";

/** A decision that is ready for the file `fileName`. `owner` is the student's id once it has taken effect. */
type Draft = Filed & { fileName: string; owner: string };

/** Signs and dates a ruling, and notes what it overrules. */
export async function draftDecision(target: Case, ruling: Ruling, who: string, open: OpenClass): Promise<Draft> {
  const { id, fileName, attempts, decisions } = target.student;
  const sender = (attempts.find(({ key }) => key === target.work.attempt) ?? attempts.at(-1))?.sender.key;
  const spelt = spellOut(ruling, target, open.theClass);
  const decision: Decision = { who, when: nextTime(decisions), ...spelt, about: id, sender };

  // What a decision overrules is the file that counts once its own extension or match has taken effect.
  const { seen, row } = await open.machine.assess(caseAfter(decision, target, open));
  if (changesMarks(decision) && row.status !== "graded") throw unmarkable(row.id, row.status);
  if (changesMarks(decision) || decision.ok) decision.seen = seen;
  return { student: id, fileName, decision, owner: row.id };
}

/** Only a match reaches past its own student, so only then is the whole class worked out again. */
function caseAfter(decision: Decision, target: Case, { stored, theClass, machine }: OpenClass): Case {
  if (decision.is === undefined) {
    const student = { ...target.student, decisions: [...target.student.decisions, decision] };
    return withWork({ ...target, student }, theClass.clock, machine.suite);
  }
  const decisions = [...stored.decisions, { student: target.student.id, decision }];
  const { cases } = resolveClass({ ...stored, decisions }, machine.suite);
  return cases.find(({ student }) => student.decisions.includes(decision))!;
}

function unmarkable(id: string, status: string): DozenError {
  const mend = status === "late" ? "Give an extension with --due" : "To mark it by hand, give points with --part";
  return new DozenError(`${id} has no marks to change: the status is ${status}. ${mend}.`);
}

/** Now, but after every earlier decision even if another TA's clock is ahead, since the later one wins. */
function nextTime(decisions: Decision[]): string {
  const earlier = decisions.map(({ when = "" }) => Date.parse(when) || 0);
  return new Date(Math.max(Date.now(), Math.max(0, ...earlier) + 1)).toISOString();
}
