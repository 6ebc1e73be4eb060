import type { HistoryEntry } from "../../core/model/decision.ts";
import type { StudentRecord } from "../../core/model/overview.ts";
import type { Student } from "../students/class.ts";

/** A student's history, with the others to whom each entry went. One save signs and dates all its entries alike. */
export function withSharers(student: Student, students: Student[]): StudentRecord["history"] {
  const others = students.filter((other) => other !== student);
  return student.history.map((entry) => {
    const { who, when, why } = entry.decision;
    const isTwin = ({ stands, decision }: HistoryEntry): boolean =>
      stands && when !== undefined && decision.when === when && decision.who === who && decision.why === why;
    const sharedWith = others.flatMap(({ id, history }) => {
      const twin = history.find(isTwin);
      return twin ? { student: id, entry: twin.number } : [];
    });
    return { ...entry, sharedWith };
  });
}
