import { type CommentEntry, type Reusable, showDeduction } from "../../grader/core/model/comment.ts";
import type { HistoryEntry } from "../../grader/core/model/decision.ts";
import { clip, list } from "../wording.ts";

/** What a TA did, as it reads after their name. */
export function describeEntry(entry: HistoryEntry, history: HistoryEntry[]): string {
  return deedsOf(entry, history) + (entry.decision.only ? ", for this student only" : "");
}

function deedsOf({ decision, undoes, edits, comment, reused }: HistoryEntry, history: HistoryEntry[]): string {
  const { parts = {}, style, waive, charge, due, is, file, as, ok, hold, undo, edit } = decision;
  const { at, use } = decision;
  const where = at ? ` on line ${at.line}${at.file ? ` of ${at.file}` : ""}` : "";
  if (undo) return undoing(undoes, history);
  if (edit) return `${decision.comment ? "reworded" : "removed"} the comment of ${entryName(edits)}`;
  const deeds = [
    ...Object.entries(parts).map(([id, points]) => `set ${id} to ${points}`),
    ...Object.entries(decision.levels ?? {}).map(([id, level]) => `marked ${id} as ${level}`),
    ...Object.entries(decision.manual ?? {}).map(([id, { level, points }]) =>
      level ? `marked ${id} as ${level}` : `gave ${id} ${points}`,
    ),
    style !== undefined && `set style to ${style}`,
    waive && `waived ${list(waive)}`,
    charge && `charged ${list(charge)}`,
    due && `moved the deadline to ${due.replace("T", " ")}`,
    is && `matched this work to ${is}`,
    file && `chose ${file}${as ? ` as ${as}` : ""}`,
    use && `gave the reusable comment ${reused ? `"${clip(reused, 60)}"` : use}${where}`,
    (comment || decision.comment) && `commented${use ? "" : where}`,
    ok && "confirmed the marks",
    hold !== undefined && (hold ? "held the mark" : "released the mark"),
  ];
  return list(deeds.filter((deed): deed is string => !!deed)) || "left a note";
}

/** The same for an entry in a reusable comment's history. */
export function describeChange(entry: CommentEntry, history: Reusable["history"]): string {
  const { text, deduct, retired, undo, after } = entry;
  if (undo) return `took back change ${history.find(({ id }) => id === undo)?.number ?? undo}`;
  const deeds = [
    text && `${after.length > 0 ? "reworded it as" : "wrote"} "${text}"`,
    deduct && (deduct.points ? `made it take ${showDeduction(deduct)}` : "made it free"),
    retired !== undefined && (retired ? "retired it" : "offered it again"),
  ];
  return list(deeds.filter((deed): deed is string => !!deed));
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
