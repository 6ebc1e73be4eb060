// What memory.jsonl is to hold after a run.
import { nameOf } from "../comments/comment-files.ts";
import { hashOfEnd } from "../decisions/decision-files.ts";
import { unique } from "../lists.ts";
import type { PastMark, Remembered } from "../store/memory.ts";
import { FORMAT } from "../store/stored.ts";
import type { Class } from "../students/class.ts";
import { lostDecisions } from "./gone.ts";

/** `published` has the new list of marks for each student who was assessed. */
export function remember(theClass: Class, published: Map<string, PastMark[]>): Remembered[] {
  const { students, memory } = theClass;
  const lost = new Set(lostDecisions(theClass).map(({ id }) => id));
  const placed = new Set(students.flatMap(({ history }) => history.map(({ id }) => id)));
  const ids = new Set(students.map(({ id }) => id));
  const newcomers = [...ids].filter((id) => !memory.students.has(id));

  const current = students.map(({ id, name, person, history, reused }): Remembered => {
    const earlier = memory.students.get(id);
    const kept = earlier?.decisions.filter((each) => lost.has(each.id)) ?? [];
    const entries = history
      .filter((each) => !lost.has(each.id))
      .map(({ id, decision }) => {
        const { who = "A TA", why, sender } = decision;
        return { id, ending: hashOfEnd(decision), sender, label: `${who}'s decision "${why}"` };
      });
    const marks = published.get(id) ?? earlier?.published ?? [];
    const files = reused.flatMap((each) => each.named.map((id) => nameOf({ comment: each.id, id })));
    const comments = files.length > 0 ? files : undefined;
    const decisions = [...kept, ...entries];
    return { format: FORMAT, id, name, keys: person?.keys ?? [], published: marks, decisions, comments };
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
