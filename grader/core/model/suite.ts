import { z } from "zod";
import { programSchema } from "./program.ts";
import { RULE_IDS } from "./rules.ts";
import type { Value } from "../values/value.ts";

/** Whatever JSON.parse gives is a value, so there is nothing more to check. */
export const valueSchema = z.custom<Value>((value) => value !== undefined);

/** One call, or one script. */
export const callSchema = z.object({
  /** The arguments by name, in the order of the parameters. In a script they are constants. */
  given: z.record(z.string(), valueSchema),
  /** Code that runs in place of the call. The value of its last statement is what it returns. */
  script: z.string().optional(),
  /** How often the call is made, for a judge to see all the answers together. */
  repeat: z.number().optional(),
});
export type Call = z.infer<typeof callSchema>;

const caseSchema = callSchema.extend({
  steps: z.number(),
  /** Only what is listed here is looked at. */
  expect: z.object({
    /** The accepted answers. */
    returns: z.array(valueSchema).optional(),
    after: z.record(z.string(), valueSchema).optional(),
    /** Text that the thrown error's name or message holds. Any error holds the empty text. */
    throws: z.string().optional(),
    prints: z.string().optional(),
    judge: z.object({ name: z.string(), data: valueSchema }).optional(),
  }),
});
export type Case = z.infer<typeof caseSchema>;

const checkSchema = z.object({
  id: z.string(),
  title: z.string(),
  points: z.number(),
  bonus: z.boolean(),
  /** The stub or a constant would pass it, so it counts only once the part passes a check that is not gated. */
  gated: z.boolean(),
  /** It looks only for this side effect, and leaves crashes to the other checks. */
  only: z.enum(["unchanged", "nothing-returned"]).optional(),
  tolerance: z.number(),
  anyOrder: z.boolean(),
  /** The visible cases, smallest first. */
  cases: z.array(caseSchema),
});
export type Check = z.infer<typeof checkSchema>;

const partSchema = z.object({
  id: z.string(),
  points: z.number(),
  /** The functions and `Class.member`s that it is about. A case with no script calls the first. */
  covers: z.array(z.string()),
  /** Parts that its scripts rely on. What a function relies on is read from the student's code. */
  needs: z.array(z.string()),
  checks: z.array(checkSchema),
  faults: z.array(z.object({ fingerprint: z.string(), says: z.string() })),
});
export type Part = z.infer<typeof partSchema>;

/** How points and findings become a total and a letter. */
export const markingSchema = z.object({
  outOf: z.number(),
  maxStyleCost: z.number(),
  /** The rules that apply, with their costs. A cost of 0 is advice. */
  costs: z.partialRecord(z.enum(RULE_IDS), z.number()),
  /** What advice costs once a TA charges it. */
  adviceCost: z.number(),
  /** Each letter with the least total that earns it, highest first. */
  scale: z.array(z.object({ letter: z.string(), from: z.number() })),
  /** The letter for full marks with every bonus check passed. A student asks for it by writing it in the header. */
  bonusLetter: z.string(),
  /** Without this, late work is refused. A day that has begun counts whole. */
  late: z.object({ penaltyPerDay: z.number(), maxDays: z.number().optional() }).optional(),
});
export type Marking = z.infer<typeof markingSchema>;

/** What the analysis of a student's file needs to know. */
const briefSchema = z.object({
  /** The name of the file that students edit. */
  file: z.string(),
  starter: z.string(),
  /** Starters of earlier kits. What they provided is accepted too. */
  earlierStarters: z.array(z.string()),
  /** The functions and `Class.member`s to write. All else in the starter is provided code. */
  required: z.array(z.string()),
  mustCall: z.record(z.string(), z.array(z.string())),
  rules: z.array(z.enum(RULE_IDS)),
  /** Whether no-nested-functions lets an unnamed callback be. */
  allowCallbacks: z.boolean(),
  /** Whether comment-details wants a comment to say so when its function returns nothing. */
  sayReturnsNothing: z.boolean().optional(),
});
export type Brief = z.infer<typeof briefSchema>;

/** The defaults of the limits on one upload, which a stored suite may lack. */
export const UPLOAD_LIMITS = { uploadMB: 256, uploadFiles: 1000, codeMB: 8, pathLength: 500 };

const limitsSchema = z.object({
  fileKB: z.number(),
  memoryMB: z.number(),
  /** The least steps that a case gets, and what loading the file gets. */
  minSteps: z.number(),
  /** A case gets this many times the steps of the slowest right solution. */
  stepFactor: z.number(),
  printedKB: z.number(),
  watchdogSeconds: z.number(),
  downloadMB: z.number(),
  zipDepth: z.number(),
  uploadMB: z.number().default(UPLOAD_LIMITS.uploadMB),
  uploadFiles: z.number().default(UPLOAD_LIMITS.uploadFiles),
  codeMB: z.number().default(UPLOAD_LIMITS.codeMB),
  pathLength: z.number().default(UPLOAD_LIMITS.pathLength),
});
export type Limits = z.infer<typeof limitsSchema>;

/** How boards are drawn: each symbol with the value of the square that it stands for. */
export const legendSchema = z.record(z.string(), valueSchema);
export type Legend = z.infer<typeof legendSchema>;

export const suiteSchema = z.object({
  assignment: z.string(),
  title: z.string(),
  version: z.string(),
  /** Absent for the default language. */
  language: z.string().optional(),
  brief: briefSchema,
  legend: legendSchema,
  marking: markingSchema,
  limits: limitsSchema,
  parts: z.array(partSchema),
  drivers: programSchema,
  /** The starter's declarations that students do not write, for scripts to use. */
  provided: programSchema.optional(),
  /** Modules that students may import though the runtime lacks them: the source to grade with, by name. */
  standIns: z.record(z.string(), z.string()).optional(),
  judges: programSchema,
  /** The judges' language, if it is not the suite's own. */
  judgesIn: z.string().optional(),
  hiddenCases: z.number(),
  /** All that only staff may see. A kit's suite is the same without this key. */
  staff: z
    .object({
      reference: programSchema,
      /** For a required function of the same name, whether the handout allows a call with these arguments. */
      preconditions: programSchema.optional(),
      /** The hidden cases by part and check, smallest first. */
      hidden: z.record(z.string(), z.record(z.string(), z.array(caseSchema))),
    })
    .optional(),
});
export type Suite = z.infer<typeof suiteSchema>;
