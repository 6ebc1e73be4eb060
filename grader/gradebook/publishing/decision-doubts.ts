// A TA's decision is never dropped or misapplied in silence.
import type { Decision, Seen } from "../../core/model/decision.ts";
import { type Doubt, doubtsOf } from "../../core/model/doubt.ts";
import type { Result } from "../../core/model/result.ts";
import type { Suite } from "../../core/model/suite.ts";
import { staleDeductions } from "../../core/marking/comment.ts";
import { changeSince, changesMarks, type FilesBehind, staleDecisions } from "../../core/marking/decide.ts";
import { list } from "../../core/text/words.ts";
import { lastSet, targetOf } from "../decisions/history.ts";
import { unique } from "../lists.ts";
import type { Student } from "../students/class.ts";
import { chosenFiles } from "../students/chosen-files.ts";
import { filesBehind } from "./files-behind.ts";

export const CHECK_THE_MARKS = "Check the marks and confirm them (o in review, or adjust --ok).";

/** `decided` is the result with the student's decisions laid over it. */
export function decisionDoubts(student: Student, decided: Result, now: Seen, suite: Suite): Doubt[] {
  const { decisions, history } = student;
  const stale = staleness(student, suite, now, filesBehind(decided, suite));
  const lost = chosenFiles(student, suite).filter(({ path, wanted }) => !path || !wanted);
  const dangling = history.filter((each) => each.stands && targetOf(each.decision) && !(each.undoes ?? each.edits));
  return [
    ...doubtsOf("held", lastSet("hold", decisions) && "A TA is holding the mark back."),
    ...doubtsOf("stale", stale),
    ...doubtsOf(
      "unapplied",
      ...misfits(decisions, suite),
      !stale && unusedMarks(student, decided, now),
      ...lost.map(({ typed, path }) =>
        path
          ? `A decision chooses ${typed}, but not which of the assignment's files it is. Choose again, or undo it.`
          : `A decision chooses ${typed}, which is not just one of their files. Choose again, or undo it.`,
      ),
      ...dangling.map(
        ({ number }) => `Decision ${number} is about an earlier one that is not there. Restore that, or undo this.`,
      ),
    ),
  ];
}

function staleness({ decisions, reused }: Student, suite: Suite, now: Seen, behind: FilesBehind): string | undefined {
  const changes = [
    ...staleDecisions(decisions, now, behind),
    ...staleDeductions(decisions, reused, suite, now, behind),
  ];
  if (changes.length === 0) return undefined;
  const files = unique(changes.flatMap((each) => each.files));
  const whole = changes.some(({ change }) => change === "file") ? "the file has" : "the machine's marks have";
  const what = files.length > 0 ? `${list(files)} ${files.length > 1 ? "have" : "has"}` : whole;
  return `A decision is stale: ${what} changed since it was made. ${CHECK_THE_MARKS}`;
}

/** Points or costs for work that has no mark to lay them over. */
function unusedMarks({ decisions, attempts }: Student, { status }: Result, now: Seen): string | false {
  // Missing work and late work look alike to `changeSince`, but marks by hand count only for the first.
  const sawAll = ({ newest }: Decision): boolean => newest === undefined || newest === (attempts.at(-1)?.key ?? "");
  const confirmed = decisions.findLastIndex((each) => each.ok && each.seen && !changeSince(each, now) && sawAll(each));
  const isUnused = status !== "graded" && decisions.slice(confirmed + 1).some(changesMarks);
  return isUnused && `A decision sets marks, but has no effect while the status is ${status}. ${CHECK_THE_MARKS}`;
}

/** Points that the rubric cannot take, after a slip in a hand-written decision or a change to the assignment. */
function misfits(decisions: Decision[], { parts, manual = [], marking }: Suite): string[] {
  const unconfirmed = decisions.slice(decisions.findLastIndex(({ ok, seen }) => ok && seen) + 1);
  const style = lastSet("style", unconfirmed) ?? 0;
  const wrong = [...new Map(unconfirmed.flatMap((decision) => Object.entries(decision.parts ?? {})))]
    .filter(([id]) => manual.every((part) => part.id !== id))
    .filter(([id, points]) => points < 0 || points > (parts.find((part) => part.id === id)?.points ?? -1))
    .concat(style > 0 || style < -marking.maxStyleCost ? [["style", style]] : []);
  return wrong.map(([id, points]) => `A decision gives ${points} for ${id}, which the rubric does not allow. Mend it.`);
}
