import { z } from "zod";
import { UPLOAD_LIMITS } from "./default-limits.ts";
import { ignoredSchema, wantedExitSchema, wantedTextSchema } from "./dialogue.ts";
import { programSchema } from "./program.ts";
import { RULE_IDS } from "./rules.ts";
import { testChoiceSchema, testFileSchema } from "./test-file.ts";
import { valueSchema } from "./value-schema.ts";

const textsSchema = z.record(z.string(), z.string());

/** One call, one script, or one run of a program. */
export const callSchema = z.object({
  /** The arguments by name, in the order of the parameters. In a script they are constants. */
  given: z.record(z.string(), valueSchema),
  /** Code that runs in place of the call. The value of its last statement is what it returns. */
  script: z.string().optional(),
  /** How often the call is made, for a judge to see all the answers together. */
  repeat: z.number().optional(),
  /** The main file is run from the top, in place of a call. */
  program: z.boolean().optional(),
  /** The lines that are typed, with no line ends. */
  stdin: z.array(z.string()).optional(),
  /** The command line's arguments, after the program's name. */
  args: z.array(z.string()).optional(),
  /** What is on the disk, by path, besides the provided data. */
  files: textsSchema.optional(),
});
export type Call = z.infer<typeof callSchema>;

const caseSchema = callSchema.extend({
  steps: z.number(),
  /** A test to run in place of a call. It passes or fails by itself, so `expect` is empty. */
  test: testChoiceSchema.extend({ file: z.string() }).optional(),
  /** Only what is listed here is looked at. */
  expect: z.object({
    /** The accepted answers. */
    returns: z.array(valueSchema).optional(),
    after: z.record(z.string(), valueSchema).optional(),
    /** Text that the thrown error's name or message holds. Any error holds the empty text. */
    throws: z.string().optional(),
    prints: wantedTextSchema.optional(),
    stderr: wantedTextSchema.optional(),
    /** Files afterwards, by path. */
    writes: z.record(z.string(), wantedTextSchema).optional(),
    /** A program's case always has one. */
    exit: wantedExitSchema.optional(),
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
  /** It earns its points times the share of its cases that pass. */
  perCase: z.boolean().optional(),
  tolerance: z.number(),
  anyOrder: z.boolean(),
  ignore: z.array(ignoredSchema).optional(),
  /** The visible cases, smallest first. */
  cases: z.array(caseSchema),
});
export type Check = z.infer<typeof checkSchema>;

const partSchema = z.object({
  id: z.string(),
  points: z.number(),
  /** The functions and `Class.member`s that it is about. A case with no script calls the first. A program has none. */
  covers: z.array(z.string()),
  /** Parts that its scripts rely on. What a function relies on is read from the student's code. */
  needs: z.array(z.string()),
  checks: z.array(checkSchema),
  faults: z.array(z.object({ fingerprint: z.string(), says: z.string() })),
  /** Its cases run the main file from the top. */
  program: z.boolean().optional(),
  /**
   * For a program or a test file, in place of `gated`: for the stub and then for each constant answer, the checks that it
   * passes. The part earns nothing until it does better than each of them.
   */
  idle: z.array(z.array(z.string())).optional(),
  /** The most that the stub or a constant answer would get from its `perCase` checks. */
  idleCredit: z.number().optional(),
  /** It is the student's own tests of other parts. It has a check with no case for each known fault of those. */
  studentTests: z.object({ file: z.string(), of: z.array(z.string()) }).optional(),
  /** What breaking its restriction costs. By default, the whole part. */
  cost: z.number().optional(),
});
export type Part = z.infer<typeof partSchema>;

/** A part that a TA marks. */
const manualPartSchema = z.object({
  id: z.string(),
  points: z.number(),
  /** The best first. */
  levels: z.array(z.object({ name: z.string(), points: z.number() })),
  /** The written answer or the file of code that it is about. Without one, it is about all the code. */
  file: z.string().optional(),
  /** The functions that it is about. */
  covers: z.array(z.string()).optional(),
});
export type ManualPart = z.infer<typeof manualPartSchema>;

/** How points and findings become a total and a letter. */
export const markingSchema = z.object({
  outOf: z.number(),
  /** The total's step. Absent for the default, 1. */
  roundTo: z.number().optional(),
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
  /** Work is not late until this long after its deadline. */
  graceMinutes: z.number().optional(),
});
export type Marking = z.infer<typeof markingSchema>;

/** A file that students edit and hand in. */
const wantedFileSchema = z.object({
  file: z.string(),
  starter: z.string(),
  /** Starters of earlier kits. What they provided is accepted too. */
  earlierStarters: z.array(z.string()),
  /** Only for an extra file, in the brief for one submission: the required top-level names that are written in it. */
  moved: z.array(z.string()).optional(),
});
export type WantedFile = z.infer<typeof wantedFileSchema>;

/** How a part must be written. With no `covers`, it is about the whole program. */
const restrictionSchema = z.object({
  part: z.string(),
  covers: z.array(z.string()),
  mustNotUse: z.array(z.string()),
  mustRecurse: z.boolean(),
});
export type Restriction = z.infer<typeof restrictionSchema>;

/** What the analysis of a student's files needs to know. It is itself the main file's `WantedFile`. */
const briefSchema = wantedFileSchema.extend({
  /** More files of code to hand in. A required name belongs to the one file whose starter declares it. */
  otherFiles: z.array(wantedFileSchema).optional(),
  /** Files of the student's own tests to hand in. They are not analysed. */
  studentTests: z.array(wantedFileSchema).optional(),
  /** Written answers to hand in. No machine reads them. */
  answers: z.array(wantedFileSchema).optional(),
  /** No code is handed in, so `file` only tells the language. */
  noCode: z.boolean().optional(),
  /** The staff's copy of each file that students may import or open and do not hand in, by path. */
  providedFiles: textsSchema.optional(),
  /** Some part runs the main file from the top. */
  program: z.boolean().optional(),
  restrictions: z.array(restrictionSchema).optional(),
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
  /** All the files on a case's disk together. Absent for the default, `DISK_KB`. */
  diskKB: z.number().optional(),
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
  /** Those that the machine marks. */
  parts: z.array(partSchema),
  manual: z.array(manualPartSchema).optional(),
  drivers: programSchema,
  /** The starter's declarations that students do not write, for scripts to use. */
  provided: programSchema.optional(),
  /** The code of `brief.providedFiles`. Each piece says which file it is of. */
  modules: programSchema.optional(),
  /** The visible test files, and the staff's files that any test file imports. */
  testFiles: z.array(testFileSchema).optional(),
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
      /** A hash of the files that it was built from. Unlike `version`, it does not change with Dozen. */
      fixtures: z.string().optional(),
      /** The hidden test files. */
      testFiles: z.array(testFileSchema).optional(),
      /** For students' own tests: the other right solutions, and each known fault by the id of its check. */
      solutions: z.array(programSchema).optional(),
      faults: z.record(z.string(), programSchema).optional(),
      /** The hidden cases by part and check, smallest first. */
      hidden: z.record(z.string(), z.record(z.string(), z.array(caseSchema))),
    })
    .optional(),
});
export type Suite = z.infer<typeof suiteSchema>;
