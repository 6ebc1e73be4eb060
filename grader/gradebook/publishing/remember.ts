// What memory.jsonl is to hold after a run, and what it tells of ids and decisions that have gone.
import { unique } from "../lists.ts";
import type { PastMark, Remembered } from "../store/memory.ts";
import { FORMAT } from "../store/stored.ts";
import type { Class, Gathered } from "../students/class.ts";
import type { Member } from "../students/members.ts";

/** `published` has the new list of marks for each student who was assessed. */
export function remember({ students, decisions, memory }: Class, published: Map<string, PastMark[]>): Remembered[] {
  const present = new Set(decisions.map(({ id }) => id));
  const placed = new Set(students.flatMap(({ history }) => history.map(({ id }) => id)));
  const ids = new Set(students.map(({ id }) => id));
  const newcomers = [...ids].filter((id) => !memory.students.has(id));

  const current = students.map(({ id, name, person, history }): Remembered => {
    const earlier = memory.students.get(id);
    const entries = history.map(({ id, decision: { who = "a TA", why, sender } }) => {
      return { id, sender, label: `${who}'s decision "${why}"` };
    });
    const lost = earlier?.decisions.filter((each) => !present.has(each.id)) ?? [];
    const marks = published.get(id) ?? earlier?.published ?? [];
    return { format: FORMAT, id, name, keys: person?.keys ?? [], published: marks, decisions: [...lost, ...entries] };
  });
  const gone = [...memory.students.values()]
    .filter(({ id }) => !ids.has(id))
    .map((each) => ({
      ...each,
      decisions: each.decisions.filter(({ id }) => !placed.has(id)),
      successors: unique([...(each.successors ?? []), ...newcomers]),
    }));
  return [...current, ...gone.filter((each) => each.decisions.length > 0 || each.published.length > 0)];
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
