// What memory.jsonl tells of the decisions and ids that have gone.
import { hashOfEnd } from "../decisions/decision-files.ts";
import { unique } from "../lists.ts";
import type { Remembered } from "../store/memory.ts";
import type { Gathered, Stored } from "../students/gathered.ts";
import type { Member } from "../students/member.ts";

/** The entries that an earlier run read, and that are now gone or cut short, each with whose it was. */
export function lostDecisions({
  decisions,
  memory,
}: Stored): (Remembered["decisions"][number] & { student: Remembered })[] {
  const endings = new Map(decisions.map(({ id, decision }) => [id, hashOfEnd(decision)]));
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
  return ({ id, name, person, unmatched }) => {
    const isLikely = (other: string): boolean => {
      const known = memory.students.get(other);
      return !!known && (known.name === name || known.keys.some((key) => person?.keys.includes(key)));
    };
    const isPossible = (other: string): boolean => {
      const known = memory.students.get(other);
      return !known || !memory.students.has(id) || !!known.successors?.includes(id);
    };
    const possible = unmatched ? [] : gone.filter(isPossible);
    return { likely: possible.filter(isLikely), possible: possible.filter((other) => !isLikely(other)) };
  };
}
