import type { HistoryEntry } from "../../grader/core/model/decision.ts";
import { list } from "../wording.ts";

/** What a TA did, as it reads after their name. */
export function describeEntry({ decision, undoes, edits, comment }: HistoryEntry, history: HistoryEntry[]): string {
  const { parts = {}, style, waive, charge, due, is, file, as, ok, hold, undo, edit } = decision;
  if (undo) return undoing(undoes, history);
  if (edit) return `${decision.comment ? "reworded" : "removed"} the comment of ${entryName(edits)}`;
  const deeds = [
    ...Object.entries(parts).map(([id, points]) => `set ${id} to ${points}`),
    style !== undefined && `set style to ${style}`,
    waive && `waived ${list(waive)}`,
    charge && `charged ${list(charge)}`,
    due && `moved the deadline to ${due.replace("T", " ")}`,
    is && `matched this work to ${is}`,
    file && `chose ${file}${as ? ` as ${as}` : ""}`,
    (comment || decision.comment) && "commented",
    ok && "confirmed the marks",
    hold !== undefined && (hold ? "held the mark" : "released the mark"),
  ];
  return list(deeds.filter((deed): deed is string => !!deed)) || "left a note";
}

/** To take back an undo is to bring its decision back. */
function undoing(undone: number | undefined, history: HistoryEntry[], isBack = false): string {
  const target = history.find(({ number }) => number === undone);
  if (history.some(({ number }) => number === target?.undoes)) return undoing(target!.undoes, history, !isBack);
  const what = target ? ` (${describeEntry(target, history)})` : "";
  return `${isBack ? "brought" : "took"} back ${entryName(target?.number)}${what}`;
}

function entryName(number: number | undefined): string {
  return number ? `decision ${number}` : "a decision that is not here";
}
