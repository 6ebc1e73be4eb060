// A TA's comments on lines of code, and those that are kept for reuse.
import { z } from "zod";
import { placeSchema } from "./place.ts";

/** What a reusable comment costs. Without `part`, it comes off the style mark. */
export const deductionSchema = z.strictObject({ part: z.string().optional(), points: z.number().nonnegative() });
export type Deduction = z.infer<typeof deductionSchema>;

/** How a commented line is known again. */
export const anchorSchema = z.strictObject({
  code: z.string(),
  /** A hash of the whole file. */
  file: z.string(),
  /** A hash of the line with its surroundings. Absent if another line of the file had the same. */
  context: z.string().optional(),
});
export type Anchor = z.infer<typeof anchorSchema>;

/** As a report shows it. One that is `apart` is about `code`, which was at that place in another version. */
export const lineCommentSchema = placeSchema.extend({
  message: z.string(),
  apart: z.object({ code: z.string().optional() }).optional(),
});
export type LineComment = z.infer<typeof lineCommentSchema>;

/** What a TA asks to have changed in a reusable comment. */
export const amendmentSchema = z.strictObject({
  /** For staff only. */
  why: z.string().trim().min(1),
  text: z.string().trim().min(1).optional(),
  /** One of 0 points makes it free. */
  deduct: deductionSchema.optional(),
  /** True takes it off the list to choose from. Those who have it keep it. */
  retired: z.boolean().optional(),
  /** Takes back the change with this number, or the last that stands. It goes alone. */
  undo: z.union([z.number(), z.literal(true)]).optional(),
});
export type Amendment = z.infer<typeof amendmentSchema>;

/** A file in comments/: the first version of a reusable comment, or one change to it. */
export const commentEntrySchema = amendmentSchema.extend({
  format: z.literal(1),
  who: z.string(),
  when: z.iso.datetime(),
  /** The ids of the comment's entries that its TA had. The first version has none. */
  after: z.array(z.string()),
  undo: z.string().optional(),
});
export type CommentEntry = z.infer<typeof commentEntrySchema>;

/** A reusable comment, as all its entries leave it. */
export interface Reusable {
  id: string;
  /** Absent if its first version is lost or unreadable. */
  text?: string;
  deduct?: Deduction;
  /** Since when it has cost anything of what it now comes off. */
  costsSince?: string;
  retired: boolean;
  /** Oldest first. `number` counts from 1. */
  history: { number: number; id: string; entry: CommentEntry; stands: boolean }[];
  /** The ids of all its entries that anything names, also of those that are lost. */
  named: string[];
  /** Why its words or its cost cannot be trusted. */
  problems: string[];
}

/** With the ids of the students who have it. */
export type Offered = Reusable & { holders: string[] };

/** "0.5 off style". */
export function showDeduction({ part = "style", points }: Deduction): string {
  return `${points} off ${part}`;
}
