import { SLIP_ADVICE } from "../../core/model/doubt.ts";
import { digest } from "../../core/model/digest.ts";
import { assess } from "../publishing/assess.ts";
import type { ResultCache } from "../store/result-cache.ts";
import type { Class, Student } from "../students/class.ts";
import type { Drafts } from "./draft.ts";

/** What a TA should hear before these entries are stored: an earlier word that they replace, and each mark they hold. */
export async function warningsOf({ entries, after }: Drafts, before: Class, cache: ResultCache): Promise<string[]> {
  const earlier = new Map(before.students.map((student) => [student.id, student]));
  const warnings = entries.flatMap(({ decision: { is, sender, about } }) => {
    const said = earlier.get(about!)?.decisions.findLast((each) => each.is && each.sender === sender)?.is;
    return is && said && said !== is ? [`A TA gave this work to ${said}. This takes it from them.`] : [];
  });
  for (const student of after.students) {
    const was = earlier.get(student.id);
    if (was && stateOf(was) === stateOf(student)) continue;
    const known = was ? (await assess(was, before, cache)).doubts.map(({ message }) => message) : [];
    const { doubts } = await assess(student, after, cache);
    const first = doubts.find(({ kind, message }) => kind in SLIP_ADVICE && !known.includes(message));
    if (first) warnings.push(`This holds the mark of ${student.name}. ${first.cause}`);
  }
  return warnings;
}

function stateOf({ attempts, history, doubts }: Student): string {
  return digest([attempts.map(({ key }) => key), history.length, doubts]);
}
