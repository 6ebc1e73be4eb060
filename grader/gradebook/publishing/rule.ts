// The one rule for publishing: a mark goes into the upload when no doubt on it is open.
import type { HistoryEntry, Seen } from "../../core/model/decision.ts";
import { type Doubt, DOUBT_KINDS, REMEDIES } from "../../core/model/doubt.ts";
import { changeSince, changesMarks } from "../../core/marking/decide.ts";
import { choosesWork, standing } from "../decisions/history.ts";
import type { Member } from "../students/member.ts";

type Decided = Pick<Member, "history" | "choices">;

/** The doubts that no TA has lifted, in the order of their kinds. */
export function openDoubts(doubts: Doubt[], student: Decided, now: Seen): Doubt[] {
  const open = doubts.filter((doubt) => liftedBy(doubt, student, now).length === 0);
  return open.sort((a, b) => DOUBT_KINDS.indexOf(a.kind) - DOUBT_KINDS.indexOf(b.kind));
}

export function liftedBy({ kind, message }: Doubt, student: Decided, now: Seen): HistoryEntry[] {
  const confirms = ({ decision }: HistoryEntry): boolean => !!decision.ok && !!decision.seen?.review?.includes(message);
  switch (REMEDIES[kind]) {
    case "mend":
      return [];
    case "look":
      return looksAt(message, student, now);
    case "confirm":
      return looksOf(student, now).filter((look) => confirms(look) && followsEveryChoice(look, student));
    case "confirm-once":
      return standing(student.history).filter(confirms);
  }
}

/** What was confirmed before another extension, identity or file was given says nothing about that one. */
function followsEveryChoice({ number, decision: { when = "" } }: HistoryEntry, { history, choices }: Decided): boolean {
  const isLater = choices.some(({ decision }) => Date.parse(decision.when ?? "") > Date.parse(when));
  return !isLater && !standing(history.slice(number)).some(({ decision }) => choosesWork(decision));
}

/** The decisions that confirmed or changed the marks of this very file. */
export function looksOf({ history }: Decided, now: Seen): HistoryEntry[] {
  const looks = standing(history).filter(({ decision }) => decision.ok || changesMarks(decision));
  return looks.filter(({ decision }) => !changeSince(decision, now));
}

/** Those whose TA had this reason in front of them. One written by hand records nothing, and is taken to have. */
export function looksAt(reason: string, student: Decided, now: Seen): HistoryEntry[] {
  return looksOf(student, now).filter(({ decision: { seen } }) => !seen || seen.review?.includes(reason));
}
