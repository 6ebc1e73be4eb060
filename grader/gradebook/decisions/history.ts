import type { Decision, HistoryEntry } from "../../core/model/decision.ts";
import { groupBy } from "../lists.ts";
import type { Filed } from "./decision-files.ts";

/**
 * Each file keeps its own order, whatever the TAs' clocks said. Times only interleave one student's several files. An
 * entry with no time was written by hand. In a person's own file it is taken to be as new as it can be, so that nothing
 * which came with their work overrules it.
 */
export function inTimeOrder(filed: Filed[], isPerson: (id: string) => boolean): Filed[] {
  const timed = [...groupBy(filed, ({ student, part }) => JSON.stringify([student, part])).values()].flatMap((file) => {
    const [{ student }] = file;
    const times = file.map(({ decision }) => Date.parse(decision.when ?? "") || 0);
    let latest = 0;
    return file.map((each, at) => {
      const isOwn = isPerson(student) && each.decision.is === undefined;
      const time = times[at] || (isOwn ? (times.slice(at).find(Boolean) ?? Number.MAX_SAFE_INTEGER) : 0);
      return { each, at: (latest = Math.max(latest, time)) };
    });
  });
  return timed.sort((a, b) => a.at - b.at).map(({ each }) => each);
}

/** Numbers the entries, oldest first, and works out which of them stand and how each comment now reads. */
export function historyOf(filed: Filed[]): HistoryEntry[] {
  const entries = filed.map(({ id, decision }, at): HistoryEntry => {
    return { number: at + 1, id, decision, stands: true, comment: decision.comment };
  });
  const byId = new Map<string | undefined, HistoryEntry>(entries.map((entry) => [entry.id, entry]));
  // From the newest, since an undo may itself have been taken back.
  for (const entry of entries.toReversed()) {
    const target = byId.get(entry.decision.undo);
    entry.undoes = target?.number;
    if (target && entry.stands) Object.assign(target, { stands: false, undoneBy: entry.number });
  }
  for (const entry of entries) {
    const target = byId.get(entry.decision.edit);
    entry.edits = target?.number;
    if (target && entry.stands) target.comment = entry.comment || undefined;
    if (target && !target.stands) entry.stands = false;
  }
  return entries;
}

/** The entries that have an effect of their own: neither taken back, nor about another entry. */
export function standing(history: HistoryEntry[]): HistoryEntry[] {
  return history.filter(({ stands, decision }) => stands && targetOf(decision) === undefined);
}

/** The decisions that make the mark and the report, as if nothing else had ever been recorded. */
export function standingDecisions(history: HistoryEntry[]): Decision[] {
  return standing(history).map(({ decision, comment }) => ({ ...decision, comment }));
}

/** What the last decision that sets this says. */
export function lastSet<Key extends keyof Decision>(key: Key, decisions: Decision[]): Decision[Key] | undefined {
  return decisions.findLast((decision) => decision[key] !== undefined)?.[key];
}

/** Now, but after each of these even if another TA's clock is ahead, since the later entry wins. */
export function timeAfter(entries: { when?: string }[]): string {
  return new Date(Math.max(Date.now(), ...entries.map(({ when = "" }) => (Date.parse(when) || 0) + 1))).toISOString();
}

/** The id of the entry that an undo or an edit is about. */
export function targetOf({ undo, edit }: Decision): string | undefined {
  return undo ?? edit;
}

/** Whether a decision bears on which work counts, and not on what that work earns. */
export function choosesWork({ due, is, file }: Decision): boolean {
  return [due, is, file].some((choice) => choice !== undefined);
}

/** What a decision says of itself, and what changes nothing but a flag, the work's owner or the deadline. */
const INERT = ["why", "who", "when", "about", "sender", "via", "group", "only", "newest", "seen", "ok", "is", "due"];

/** Whether it bears on a piece of work's mark, its report or its place in the upload. A new kind of decision does. */
export function hasEffect(decision: Decision): boolean {
  return Object.entries(decision).some(([key, value]) => value !== undefined && !INERT.includes(key));
}
