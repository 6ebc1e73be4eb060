import { z } from "zod";
import type { Change } from "../../core/model/overview.ts";
import { marksSchema, type Result, resultSchema } from "../../core/model/result.ts";
import { filesIn } from "../../core/model/shown-files.ts";
import { digest } from "../../core/text/digest.ts";
import { statusOf } from "../../core/model/status-of.ts";

/** A student's marks and what they rest on: enough to say later why they moved. */
export const standingSchema = z.object({
  marks: marksSchema.extend({ status: resultSchema.shape.status }),
  parts: z.record(z.string(), z.number()),
  suite: z.string(),
  /** A hash of all the files' texts. */
  file: z.string().optional(),
  /** Where several are asked for: a hash of each, by its wanted name. */
  files: z.record(z.string(), z.string()).optional(),
  adjustments: z.string(),
  lateDays: z.number(),
});
export type Standing = z.infer<typeof standingSchema>;

export function standingOf(result: Result, wanted: string[] = []): Standing {
  const hashes = filesIn(result).map(({ file = wanted[0], text }) => [file, digest(text)]);
  const { status, base, style, total, letter, suite, manual = [], answers = [] } = result;
  hashes.push(...answers.flatMap(({ file, hash }) => (hash ? [[file, hash]] : [])));
  // By the level's name, since a change to what that level is worth is the fixtures' doing, and not a TA's.
  const byHand = manual.map(({ earned, level }) => level ?? earned);
  return {
    marks: { status, base, style, total, letter },
    parts: Object.fromEntries(
      [...result.parts, ...manual].flatMap(({ id, earned }) => (earned === undefined ? [] : [[id, earned]])),
    ),
    suite,
    file: result.otherFiles || result.answers ? digest(hashes) : hashes[0]?.[1],
    files: wanted.length > 1 || result.answers ? Object.fromEntries(hashes) : undefined,
    adjustments: digest([...(result.adjustments ?? []), ...byHand]),
    lateDays: result.late?.days ?? 0,
  };
}

export function markChange(before: Standing, after: Standing): Pick<Change, "before" | "after" | "why"> | undefined {
  const keys = ["status", "base", "style", "total", "letter"] as const;
  if (keys.every((key) => before.marks[key] === after.marks[key])) return undefined;
  const isUnmarked = ({ marks }: Standing): boolean => statusOf(marks) === "unmarked";
  if (isUnmarked(before) && isUnmarked(after)) return undefined;
  const moves = Object.entries({ ...after.parts, style: after.marks.style }).flatMap(([id, now]) => {
    const was = id in before.parts ? before.parts[id] : id === "style" ? before.marks.style : null;
    return was === null || now === null || was === now || !before.file ? [] : [`${id} ${was} to ${now}`];
  });
  // With the total unchanged, as when a bonus is won or lost, nothing else shows what moved.
  const [from, to] = [before.marks, after.marks];
  if (from.total === to.total && from.letter !== to.letter) moves.push(`letter ${from.letter} to ${to.letter}`);
  const why = causes(before, after).join("; ") + (moves.length > 0 ? ` (${moves.join(", ")})` : "");
  return { before: before.marks, after: after.marks, why };
}

function causes(before: Standing, after: Standing): string[] {
  const decided = before.adjustments !== after.adjustments;
  const [wasLate, isLate] = [before, after].map(({ marks }) => marks.status === "late");
  const lateness = wasLate !== isLate || before.lateDays !== after.lateDays;
  const found = [
    decided && "a TA's decision",
    lateness && !decided && "the deadline or the time of the upload",
    before.file !== after.file && wasLate === isLate && fileCause(before, after),
    before.suite !== after.suite && "the assignment's fixtures changed",
  ].filter((cause) => cause !== false);
  if (found.length > 0) return found;
  return [after.file ? "graded again by this version of Dozen" : unmarkedCause(before, after)];
}

function unmarkedCause({ marks: was }: Standing, { marks: now }: Standing): string {
  if (was.status !== now.status) return "the upload changed";
  return now.total === null ? "--zero-missing no longer applies" : "--zero-missing applies";
}

function fileCause(before: Standing, after: Standing): string {
  if (!before.file) return "their work was found";
  if (!after.file) return "the file no longer counts";
  const [was, now] = [before.files, after.files];
  if (!was || !now) return "another file counts";
  const changed = Object.keys({ ...was, ...now }).filter((name) => was[name] !== now[name]);
  const cause = (name: string): string => {
    if (!was[name]) return `their ${name} was found`;
    return now[name] ? `another ${name} counts` : `${name} no longer counts`;
  };
  return changed.map(cause).join("; ");
}
