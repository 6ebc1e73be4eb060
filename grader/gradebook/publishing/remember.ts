// What memory.jsonl is to hold after a run, and what it tells of ids and decisions that have gone.
import { endingOf } from "../decisions/decision-files.ts";
import { unique } from "../lists.ts";
import type { PastMark, Remembered } from "../store/memory.ts";
import { FORMAT } from "../store/stored.ts";
import type { Class, Gathered, Stored } from "../students/class.ts";
import type { Member } from "../students/members.ts";

/** `published` has the new list of marks for each student who was assessed. */
export function remember(theClass: Class, published: Map<string, PastMark[]>): Remembered[] {
  const { students, memory } = theClass;
  const lost = new Set(lostDecisions(theClass).map(({ id }) => id));
  const placed = new Set(students.flatMap(({ history }) => history.map(({ id }) => id)));
  const ids = new Set(students.map(({ id }) => id));
  const newcomers = [...ids].filter((id) => !memory.students.has(id));

  const current = students.map(({ id, name, person, history }): Remembered => {
    const earlier = memory.students.get(id);
    const kept = earlier?.decisions.filter((each) => lost.has(each.id)) ?? [];
    const entries = history
      .filter((each) => !lost.has(each.id))
      .map(({ id, decision }) => {
        const { who = "A TA", why, sender } = decision;
        return { id, ending: endingOf(decision), sender, label: `${who}'s decision "${why}"` };
      });
    const marks = published.get(id) ?? earlier?.published ?? [];
    return { format: FORMAT, id, name, keys: person?.keys ?? [], published: marks, decisions: [...kept, ...entries] };
  });
  const gone = [...memory.students.values()]
    .filter(({ id }) => !ids.has(id))
    .map((each) => ({
      ...each,
      decisions: each.decisions.filter(({ id }) => lost.has(id) || !placed.has(id)),
      successors: unique([...(each.successors ?? []), ...newcomers]),
    }));
  return [...current, ...gone.filter((each) => each.decisions.length > 0 || each.published.length > 0)];
}

/** The entries that an earlier run read, and that are now gone or cut short, each with whose it was. */
export function lostDecisions({
  decisions,
  memory,
}: Stored): (Remembered["decisions"][number] & { student: Remembered })[] {
  const endings = new Map(decisions.map(({ id, decision }) => [id, endingOf(decision)]));
  return [...memory.students.values()].flatMap((student) =>
    student.decisions.filter(({ id, ending }) => endings.get(id) !== ending).map((each) => ({ ...each, student })),
  );
}

/**
 * The ids that have gone from the class with decisions left under them, and that may have been this member's:
 * `likely` for the same name or username, and `possible` unless the two were on a roster together.
 */
export function goneIdsOf({ strays, memory }: Gathered): (member: Member) => { likely: string[]; possible: string[] } {
  const gone = unique(strays.map(({ student }) => student));
  return ({ id, name, person }) => {
    const isLikely = (other: string): boolean => {
      const known = memory.students.get(other);
      return !!known && (known.name === name || known.keys.some((key) => person?.keys.includes(key)));
    };
    const isPossible = (other: string): boolean => {
      const known = memory.students.get(other);
      return !known || !memory.students.has(id) || !!known.successors?.includes(id);
    };
    const possible = gone.filter(isPossible);
    return { likely: possible.filter(isLikely), possible: possible.filter((other) => !isLikely(other)) };
  };
}
