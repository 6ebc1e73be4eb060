import type { HistoryEntry } from "../../grader/core/model/decision.ts";
import { list } from "../wording.ts";

/** What a TA did, as it reads after their name. */
export function describeEntry({ decision, undoes, edits, comment }: HistoryEntry): string {
  const { parts = {}, style, waive, charge, due, is, file, ok, hold, undo, edit } = decision;
  if (undo) return `took back ${entryName(undoes)}`;
  if (edit) return `${decision.comment ? "reworded" : "removed"} the comment of ${entryName(edits)}`;
  const deeds = [
    ...Object.entries(parts).map(([id, points]) => `set ${id} to ${points}`),
    style !== undefined && `set style to ${style}`,
    waive && `waived ${list(waive)}`,
    charge && `charged ${list(charge)}`,
    due && `moved the deadline to ${due.replace("T", " ")}`,
    is && `matched this work to ${is}`,
    file && `chose ${file}`,
    (comment || decision.comment) && "commented",
    ok && "confirmed the marks",
    hold !== undefined && (hold ? "held the mark" : "released the mark"),
  ];
  return list(deeds.filter((deed): deed is string => !!deed)) || "left a note";
}

function entryName(number: number | undefined): string {
  return number ? `decision ${number}` : "a decision that is not here";
}
