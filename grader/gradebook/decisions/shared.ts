import type { Decision, HistoryEntry } from "../../core/model/decision.ts";
import type { StudentRecord } from "../../core/model/overview.ts";

interface Decided {
  id: string;
  history: HistoryEntry[];
}

/** One save signs and dates all its entries alike. Of two that were written by hand, only the reason tells. */
export function areTwins(one: Decision, other: Decision): boolean {
  return one.when === other.when && one.who === other.who && one.why === other.why;
}

/** A student's history, with the others to whom each entry went. */
export function withSharers(student: Decided, students: Decided[]): StudentRecord["history"] {
  const others = students.filter((other) => other !== student);
  return student.history.map((entry) => {
    const isTwin = ({ stands, decision }: HistoryEntry): boolean =>
      stands && decision.when !== undefined && areTwins(decision, entry.decision);
    const sharedWith = others.flatMap(({ id, history }) => {
      const twin = history.find(isTwin);
      return twin ? { student: id, entry: twin.number } : [];
    });
    return { ...entry, sharedWith };
  });
}
