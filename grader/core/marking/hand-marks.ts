// The marks that TAs give to parts that are marked by hand.
import type { Decision, HandMark, Ruling } from "../model/decision.ts";
import type { ManualResult, Result } from "../model/result.ts";
import type { ManualPart } from "../model/suite.ts";
import { simplify } from "../text/simplify.ts";
import { tally } from "./marks.ts";

type Level = ManualPart["levels"][number];

/** Where one part stands. */
export interface HandStanding extends Pick<ManualResult, "earned" | "level"> {
  id: string;
  /** Why the last mark cannot be used. It completes "A decision gives ...". */
  misfit?: string;
  /** The mark stands, though it was given for other work. */
  isStale?: boolean;
}

/** "A" and "A-" differ only in punctuation, so a name is matched loosely only if that leaves one level. */
export function levelNamed(typed: string, { levels }: ManualPart): Level | undefined {
  const alike = levels.filter(({ name }) => name.toLowerCase() === typed.trim().toLowerCase());
  if (alike.length > 0) return alike.find(({ name }) => name === typed.trim()) ?? alike[0];
  const [only, another] = levels.filter(({ name }) => simplify(name) === simplify(typed));
  return another || /[-+\d]/.test(typed + only?.name) || simplify(typed) === "" ? undefined : only;
}

/** What a decision gives the part. One that is written by hand has only `levels` or `parts`. */
export function markIn({ manual, levels, parts }: Decision, part: ManualPart): HandMark | undefined {
  const own = <T>(by: Record<string, T> = {}): T | undefined => (Object.hasOwn(by, part.id) ? by[part.id] : undefined);
  const [level, points] = [own(levels), own(parts)];
  if (level !== undefined) return { points: levelNamed(level, part)?.points ?? 0, outOf: part.points, level };
  return points === undefined ? own(manual) : { points, outOf: part.points };
}

/** The parts that a decision says are marked by hand. */
export function handMarked({ manual, levels }: Pick<Decision, "manual" | "levels">): string[] {
  return Object.keys({ ...manual, ...levels });
}

/** The ruling's marks as they are stored. Those by hand stand apart, since to give one is no look at the rest. */
export function storedMarks(ruling: Ruling, rubric: ManualPart[]): Pick<Decision, "parts" | "levels" | "manual"> {
  const marks = rubric.flatMap((part): [string, HandMark][] => {
    const mark = markIn({ why: "", parts: ruling.parts, levels: ruling.levels }, part);
    return mark ? [[part.id, { ...mark, level: mark.level && levelNamed(mark.level, part)!.name }]] : [];
  });
  if (marks.length === 0) return {};
  const rest = Object.entries(ruling.parts ?? {}).filter(([id]) => rubric.every((part) => part.id !== id));
  const parts = rest.length > 0 ? Object.fromEntries(rest) : undefined;
  return { parts, levels: undefined, manual: Object.fromEntries(marks) };
}

/** `work` is a hash of what the part is about now. A level is worth what the rubric now says. */
export function handStanding(part: ManualPart, decisions: Decision[], work: string): HandStanding {
  const { id } = part;
  const at = decisions.findLastIndex((decision) => markIn(decision, part));
  if (at < 0) return { id };
  const mark = markIn(decisions[at], part)!;
  const isConfirmed = decisions.slice(at + 1).some(({ ok, seen }) => ok && seen?.manual?.[id] === work);
  const isStale = (mark.work ?? work) !== work && !isConfirmed;
  if (mark.level !== undefined) {
    const level = levelNamed(mark.level, part);
    if (level) return { id, earned: level.points, level: level.name, isStale };
    return { id, misfit: `${id} the level "${mark.level}", which the rubric does not have` };
  }
  const fits = mark.points === 0 || (mark.outOf === part.points && mark.points > 0 && mark.points <= part.points);
  if (fits) return { id, earned: mark.points, isStale };
  return { id, misfit: `${id} ${mark.points} out of ${mark.outOf}, and the rubric has it out of ${part.points}` };
}

/** Work that the machine could not grade gets a mark from these alone only if it has no other part. */
export function withHandMarks(machine: Result, standings: HandStanding[], isWhole: boolean): Result {
  if (!machine.manual || standings.every(({ earned }) => earned === undefined)) return machine;
  const manual = machine.manual.map((part, at) => {
    const { earned, level } = standings[at];
    return { ...part, earned, level };
  });
  const marked = { ...machine, manual };
  if (machine.status !== "graded" && (!isWhole || machine.status === "late")) return marked;
  return { ...marked, status: "graded", problem: undefined, ...tally(marked) };
}
