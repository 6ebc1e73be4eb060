import { z } from "zod";
import type { Offered } from "./comment.ts";
import type { Decision, HistoryEntry } from "./decision.ts";
import { DOUBT_KINDS } from "./doubt.ts";
import { manualResultSchema, marksSchema, type Result, resultSchema } from "./result.ts";
import { RULE_IDS } from "./rules.ts";
import type { ShownFiles } from "./shown-files.ts";
import type { ManualPart, Marking } from "./suite.ts";

const partSchema = resultSchema.shape.parts.element;

const partSummarySchema = partSchema
  .pick({ id: true, earned: true, notStarted: true, diagnosis: true, fingerprint: true })
  .extend({
    /** The verdict of each check that was not passed, by the check's id. */
    failed: z.record(z.string(), partSchema.shape.checks.element.shape.verdict),
  });
export type PartSummary = z.infer<typeof partSummarySchema>;

const manualSummarySchema = manualResultSchema.pick({ id: true, earned: true, level: true }).extend({
  /** It has no mark, or one that was given for other work. */
  isDue: z.boolean(),
  /** Changes whenever this part's marks or work do. A save that marks only this part may quote it. */
  revision: z.string(),
});
export type ManualSummary = z.infer<typeof manualSummarySchema>;

/** One student, in few enough bytes that a whole class can be held at once. Marks are those after any decisions. */
export const rowSchema = z.object({
  id: z.string(),
  name: z.string(),
  /** Empty where the roster has none. */
  section: z.string(),
  group: z
    .object({
      name: z.string(),
      /** All of them, in the same order in each one's row. */
      members: z.array(z.object({ id: z.string(), name: z.string() })),
      /** A decision stands that was for this member only. */
      isApart: z.boolean(),
    })
    .optional(),
  /** The id as a safe file name: the report is reports/<fileName>.html. */
  fileName: z.string(),
  status: resultSchema.shape.status,
  ...marksSchema.shape,
  /** Why a person should still look. */
  review: z.array(z.string()),
  /** The reasons that a TA has since dealt with. */
  settled: z.array(z.string()),
  /** A TA has confirmed or changed the marks of this very file. */
  done: z.boolean(),
  held: z.boolean(),
  /** A decision overruled a file or marks that have since changed. */
  stale: z.boolean(),
  /** Set for work that is matched to nobody: the people on the roster whose it may be. */
  candidates: z.array(z.object({ id: z.string(), name: z.string() })).optional(),
  /** What casts doubt on the mark. With none, it is in the upload. */
  doubts: z.array(z.enum(DOUBT_KINDS)),
  /** The first of those, as a sentence. */
  leftOut: z.string().optional(),
  /** Empty where nothing was graded. */
  parts: z.array(partSummarySchema),
  /** The parts that are marked by hand, unless nothing came in time. */
  manual: z.array(manualSummarySchema).optional(),
  /** The style rules that cost marks. */
  charged: z.array(z.enum(RULE_IDS)),
  /** Changes whenever the student's decisions, file or marks do. A save quotes it, so as not to overwrite a newer one. */
  revision: z.string(),
});
export type Row = z.infer<typeof rowSchema>;

/** All that is known of a class, short of each student's full result. */
export interface Overview {
  assignment: string;
  title: string;
  language?: Result["language"];
  marking: Marking;
  /** The files that are asked for, if there are several. */
  wanted?: string[];
  parts: { id: string; points: number; checks: { id: string; title: string; points: number; bonus: boolean }[] }[];
  manual?: ManualPart[];
  /** The zone of every time that has no offset. */
  timezone: string;
  due?: string;
  /** In order of id. */
  rows: Row[];
  /** What the TA should know about the class as a whole. */
  warnings: string[];
}

/** Another student who was given a decision by the same save and still has it, as this entry of their history. */
export interface Sharer {
  student: string;
  entry: number;
}

/** One student in full. */
export interface StudentRecord {
  row: Row;
  result: Result;
  /** The code that was handed in, even where it is too late to be graded. */
  files: ShownFiles;
  /** What a TA should know of each written answer, by its wanted name. `path` is its place on this machine. */
  answers: Record<string, { path?: string; notes: string[] }>;
  /** Those that stand, oldest first. */
  decisions: Decision[];
  history: (HistoryEntry & { sharedWith: Sharer[] })[];
  /** All the class's reusable comments. */
  reusables: Offered[];
  /** The others in their group. */
  partners: Row[];
  /** Oldest first. `time` is the LMS's own, and each of `files` can be a ruling's `file`. */
  attempts: {
    time?: string;
    late: boolean;
    /** In a group: the member who handed it in, where that is known. */
    by?: string;
    counts: boolean;
    /** Where several files are asked for: those that are taken from this attempt. */
    countsFor?: string[];
    files: string[];
  }[];
}

/** A mark that a run moved. */
export interface Change {
  id: string;
  name: string;
  before: Pick<Row, "status" | "base" | "style" | "total" | "letter">;
  after: Change["before"];
  why: string;
}
