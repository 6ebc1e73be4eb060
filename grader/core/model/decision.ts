import { z } from "zod";
import { anchorSchema, deductionSchema } from "./comment.ts";
import { DozenError } from "./errors.ts";
import { placeSchema } from "./place.ts";
import { RULE_IDS } from "./rules.ts";

/** YAML reads an unquoted student number as a number. */
const idSchema = z.union([z.string().min(1), z.number().transform(String)]);

/** What a TA asks for. Any of these may go together, and a later one replaces an earlier one of its kind. */
export const rulingSchema = z.strictObject({
  /** For staff only. */
  why: z.string().trim().min(1),
  /** The points earned, by part. */
  parts: z.record(z.string(), z.number()).optional(),
  /** The name of a level, by part, for those that are marked by hand. */
  levels: z.record(z.string(), z.string()).optional(),
  /** The style mark outright: 0 or less. */
  style: z.number().optional(),
  waive: z.array(z.enum(RULE_IDS)).optional(),
  charge: z.array(z.enum(RULE_IDS)).optional(),
  /** This student's own deadline, in ISO 8601. Without an offset it is in the class's time zone. */
  due: z.string().optional(),
  /** The roster's id for the person who handed this work in. */
  is: idSchema.optional(),
  /** The file to grade, by its path in the student's folder under submissions/. */
  file: z.string().optional(),
  /** The wanted file that `file` stands for, where there are several. By default, its name or its code tells. */
  as: z.string().optional(),
  /** For the student. Comments add up. */
  comment: z.string().optional(),
  /** The line that the comment is about. */
  at: placeSchema.optional(),
  /** Gives a reusable comment, by its id. Until it is stored, words that only that one has will do. */
  use: z.string().optional(),
  /** Keeps `comment` for reuse, and is stored as a use of it. */
  keep: z.boolean().optional(),
  /** The same, with a cost. */
  deduct: deductionSchema.optional(),
  /** A TA has looked, and confirms the marks and every earlier decision. */
  ok: z.boolean().optional(),
  /** True keeps the mark out of the upload; false releases it. */
  hold: z.boolean().optional(),
  /** It is for this student alone, and not for the rest of their group. */
  only: z.boolean().optional(),
  /** Takes back the entry with this number in the student's history, or the last decision that stands. It goes alone. */
  undo: z.union([z.number(), z.literal(true)]).optional(),
  /** Makes `comment` the new wording of the comment of the entry with this number. They go alone. */
  edit: z.number().optional(),
});
export type Ruling = z.infer<typeof rulingSchema>;

/** The file and the machine's marks that a TA had in front of them. */
const seenSchema = z.strictObject({
  /** A hash of the file or files, or null if there was none. */
  file: z.string().nullable(),
  /** Where several are asked for: a hash of each that was there, by its wanted name. */
  files: z.record(z.string(), z.string()).optional(),
  parts: z.record(z.string(), z.number()),
  style: z.number().nullable(),
  /** For each part that is marked by hand, a hash of the work that it is about. */
  manual: z.record(z.string(), z.string()).optional(),
  /** The reasons to look that there were then. */
  review: z.array(z.string()).optional(),
});
export type Seen = z.infer<typeof seenSchema>;

/** Numbers change when two TAs' files are merged, so a stored entry names another by its id. */
const entryIdSchema = z.string("write this with dozen adjust, which names the entry by its id").optional();

/** What a part got by hand, with what it was then worth, and a hash of the work that the TA read. */
const handMarkSchema = z.strictObject({
  points: z.number(),
  outOf: z.number(),
  level: z.string().optional(),
  work: z.string().optional(),
});
export type HandMark = z.infer<typeof handMarkSchema>;

/** A recorded ruling. One that a TA writes by hand needs only `why`. */
export const decisionSchema = rulingSchema.omit({ keep: true, deduct: true }).extend({
  undo: entryIdSchema,
  edit: entryIdSchema,
  anchor: anchorSchema.optional(),
  /** By part. Dozen stores these in place of `levels`, and of `parts` that are marked by hand. */
  manual: z.record(z.string(), handMarkSchema).optional(),
  who: z.string().optional(),
  /** ISO 8601. */
  when: z.string().optional(),
  /** Whose uploads it is about, as the LMS knows them. It follows that work if the match to the roster changes. */
  sender: z.string().optional(),
  /** In place of `sender`, for a group's work. The decision stays with its student, whoever then has that work. */
  via: z.string().optional(),
  /** The ids of the group's members, where each of them was given it. */
  group: z.array(idSchema).optional(),
  /** The student whose file it was recorded in. */
  about: idSchema.optional(),
  /** The key of their newest attempt at the time, or "" if they had none. */
  newest: z.string().optional(),
  seen: seenSchema.optional(),
});
export type Decision = z.infer<typeof decisionSchema>;

/** One entry in a student's history. Other entries are named by their numbers. */
export interface HistoryEntry {
  /** From 1, oldest first. */
  number: number;
  id: string;
  decision: Decision;
  /** It has its effect, and can be taken back. */
  stands: boolean;
  undoneBy?: number;
  undoes?: number;
  edits?: number;
  /** As it reads now, after any edit. */
  comment?: string;
  /** The words of the reusable comment that it gives. */
  reused?: string;
}

export const decisionFileSchema = z.strictObject({
  format: z.literal(1),
  student: idSchema.optional(),
  /** Set in a file of the marks of one part that is marked by hand. */
  part: idSchema.optional(),
  decisions: z.array(decisionSchema).default([]),
});

/** A save was refused, since the student's decisions, file or marks changed after the TA read them. */
export class ConflictError extends DozenError {}
