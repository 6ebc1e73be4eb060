// The one rule for publishing: a mark goes into the upload when no doubt on it is open.
import type { HistoryEntry, Seen } from "../../model/decision.ts";
import { type Doubt, DOUBT_KINDS, REMEDIES } from "../../model/doubt.ts";
import { changeSince, changesMarks } from "../../result/decide.ts";
import { choosesWork } from "../decisions/history.ts";

/** The doubts that no TA has lifted, in the order of their kinds. `decisions` are the entries that stand. */
export function openDoubts(doubts: Doubt[], decisions: HistoryEntry[], now: Seen): Doubt[] {
  const open = doubts.filter((doubt) => liftedBy(doubt, decisions, now).length === 0);
  return open.sort((a, b) => DOUBT_KINDS.indexOf(a.kind) - DOUBT_KINDS.indexOf(b.kind));
}

export function liftedBy({ kind, message }: Doubt, decisions: HistoryEntry[], now: Seen): HistoryEntry[] {
  const confirms = ({ decision }: HistoryEntry): boolean => !!decision.ok && !!decision.seen?.review?.includes(message);
  switch (REMEDIES[kind]) {
    case "mend":
      return [];
    case "look":
      return looksAt(message, decisions, now);
    case "confirm": {
      // What was confirmed before another extension, identity or file was given says nothing about that one.
      const lastChoice = decisions.findLastIndex(({ decision }) => choosesWork(decision));
      return looksIn(decisions.slice(Math.max(0, lastChoice)), now).filter(confirms);
    }
    case "confirm-once":
      return decisions.filter(confirms);
  }
}

/** The decisions that confirmed or changed the marks of this very file. */
export function looksIn(decisions: HistoryEntry[], now: Seen): HistoryEntry[] {
  return decisions.filter(({ decision }) => (decision.ok || changesMarks(decision)) && !changeSince(decision, now));
}

/** Those whose TA had this reason in front of them. One written by hand records nothing, and is taken to have. */
export function looksAt(reason: string, decisions: HistoryEntry[], now: Seen): HistoryEntry[] {
  return looksIn(decisions, now).filter(({ decision: { seen } }) => !seen || seen.review?.includes(reason));
}
