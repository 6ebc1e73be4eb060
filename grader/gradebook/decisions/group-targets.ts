// A decision on one member is for the whole group. Each member gets an entry of their own, whatever its kind.
import type { Decision, Ruling } from "../../core/model/decision.ts";
import { unique } from "../lists.ts";
import type { Student } from "../students/class.ts";
import { areTwins } from "./shared.ts";

/** Each student, with the number of their own entry to undo or edit, if it is not the ruling's. */
export type Targets = Map<Student, number | undefined>;

/** The targets, and then the others in their groups. `revised` gives the entry that an undo or an edit is about. */
export function withGroups(
  targets: Targets,
  ruling: Ruling,
  students: Student[],
  revised: (student: Student, number: number | undefined) => Decision | undefined,
): Targets {
  if (ruling.only) return targets;
  const all = new Map(targets);
  for (const [target, number] of targets) {
    const earlier = revised(target, number);
    // What was given to a group is taken back from all who were given it, whichever group they are in now.
    const ids = unique([...(target.group?.members.map(({ id }) => id) ?? []), ...(earlier?.group ?? [])]);
    for (const other of students.filter((each) => ids.includes(each.id) && !all.has(each))) {
      const twin = earlier && other.history.find(({ stands, decision }) => stands && areTwins(decision, earlier));
      // --is moves the work itself, so the others need no entry for it.
      if (twin || (!earlier && ruling.is === undefined)) all.set(other, twin?.number);
    }
  }
  return all;
}
