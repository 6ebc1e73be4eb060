import { showDeduction } from "../../core/model/comment.ts";
import type { Decision } from "../../core/model/decision.ts";
import { SLIP_ADVICE } from "../../core/model/doubt.ts";
import { digest } from "../../core/text/digest.ts";
import { unique } from "../lists.ts";
import { assess } from "../publishing/assess.ts";
import type { ResultCache } from "../store/result-cache.ts";
import type { Class, Student } from "../students/class.ts";
import { LONGEST_LIKELY_EXTENSION, readDeadline } from "../students/deadline.ts";
import type { Drafts } from "./draft.ts";

/** What a TA should hear before these entries are stored: what looks like a slip, and each mark that they hold. */
export async function warningsOf({ entries, after }: Drafts, before: Class, cache: ResultCache): Promise<string[]> {
  const earlier = new Map(before.students.map((student) => [student.id, student]));
  const warnings = unique(entries.flatMap(({ decision }) => secondThoughts(decision, before)));
  for (const student of after.students) {
    const was = earlier.get(student.id);
    if (was && stateOf(was) === stateOf(student)) continue;
    const known = was ? (await assess(was, before, cache)).doubts.map(({ message }) => message) : [];
    const { doubts } = await assess(student, after, cache);
    warnings.push(...stillDeducted(student, entries));
    const first = doubts.find(({ kind, message }) => kind in SLIP_ADVICE && !known.includes(message));
    if (first) warnings.push(`This holds the mark of ${student.name}. ${first.cause}`);
  }
  return warnings;
}

function secondThoughts({ who, is, due, sender, about, undo, edit }: Decision, theClass: Class): string[] {
  const { students, decisions, clock, classFile } = theClass;
  const said = students
    .find(({ id }) => id === about)
    ?.decisions.findLast((each) => each.is && each.sender === sender)?.is;
  const author = decisions.find(({ id }) => id === (undo ?? edit))?.decision.who;
  const days = due && clock.due ? readDeadline(due, classFile.options.timezone).diff(clock.due, "days").days : 0;
  return [
    !!is && !!said && said !== is && `A TA gave this work to ${said}. This takes it from them.`,
    !!author && author !== who && `That decision is ${author}'s.`,
    days > LONGEST_LIKELY_EXTENSION && `That is ${Math.round(days)} days after the class's deadline.`,
  ].filter((warning) => warning !== false);
}

/** Whoever sets a mark outright may expect it to be the last word. */
function stillDeducted({ name, history, reused }: Student, entries: Drafts["entries"]): string[] {
  const { parts = {}, style } = entries.find(({ id }) => history.some((each) => each.id === id))?.decision ?? {};
  const isSet = (part?: string): boolean => (part ? Object.hasOwn(parts, part) : style !== undefined);
  return reused.flatMap(({ deduct }) =>
    deduct && isSet(deduct.part) ? `A comment for ${name} still takes ${showDeduction(deduct)}, on top of this.` : [],
  );
}

function stateOf({ attempts, history, doubts }: Student): string {
  return digest([attempts.map(({ key }) => key), history.length, doubts]);
}
