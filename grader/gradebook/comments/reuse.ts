// Who has which reusable comment, and what casts doubt on their marks for it.
import type { Offered, Reusable } from "../../core/model/comment.ts";
import type { Decision, HistoryEntry } from "../../core/model/decision.ts";
import { type Doubt, doubtsOf } from "../../core/model/doubt.ts";
import type { Suite } from "../../core/model/suite.ts";
import { unique } from "../lists.ts";
import { type CommentFile, reusableOf, reusablesIn } from "./comment-files.ts";

/** Each reusable comment that these decisions use, once. */
export function reusedBy(decisions: Decision[], reusables: Reusable[]): Reusable[] {
  const ids = unique(decisions.flatMap(({ use }) => use ?? []));
  return ids.map((id) => reusables.find((each) => each.id === id) ?? reusableOf(id, []));
}

export function withWords(history: HistoryEntry[], reusables: Reusable[]): HistoryEntry[] {
  return history.map((entry) => ({ ...entry, reused: reusables.find(({ id }) => id === entry.decision.use)?.text }));
}

export function offeredIn(
  comments: CommentFile[] | undefined,
  students: { id: string; reused: Reusable[] }[],
): Offered[] {
  return reusablesIn(comments ?? []).map((reusable) => ({
    ...reusable,
    holders: students.filter(({ reused }) => reused.some(({ id }) => id === reusable.id)).map(({ id }) => id),
  }));
}

export function reuseDoubts(reused: Reusable[], suite: Suite): Doubt[] {
  const parts = [...suite.parts, ...(suite.manual ?? [])];
  const misfits = reused.filter(({ deduct }) => deduct?.part && !parts.some(({ id }) => id === deduct.part));
  return doubtsOf(
    "unapplied",
    ...reused.flatMap(({ problems }) => problems),
    ...misfits.map(
      ({ id, deduct }) => `The reusable comment ${id} deducts from ${deduct!.part}, which the rubric lacks. Mend it.`,
    ),
  );
}
