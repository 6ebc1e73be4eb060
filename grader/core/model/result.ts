import { placeSchema, spanSchema } from "./place.ts";
import { lineCommentSchema } from "./comment.ts";
import { z } from "zod";
import { RULE_IDS } from "./rules.ts";
import { callSchema, legendSchema, markingSchema } from "./suite.ts";
import { ignoredSchema, turnSchema, wantedExitSchema } from "./dialogue.ts";
import { assertionSchema } from "./test-file.ts";
import { valueSchema } from "./value-schema.ts";

/** Only the workspace gives `unchecked`: the browser cannot tell. */
const verdictSchema = z.enum([
  "passed",
  "wrong",
  "threw",
  "out-of-steps",
  "out-of-memory",
  "missing",
  "blocked",
  "unchecked",
]);
export type Verdict = z.infer<typeof verdictSchema>;

const whereSchema = placeSchema.partial();

const textMismatch = {
  actual: z.string(),
  expected: z.string(),
  by: z.enum(["contains", "matches"]).optional(),
  /** The text that was found last, after which the one to hold should have come. */
  after: z.string().optional(),
  ignore: z.array(ignoredSchema).optional(),
};

/** What went wrong in one case. */
const mismatchSchema = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("returns"),
    actual: valueSchema,
    /** The first few of the `acceptedCount` right answers. */
    accepted: z.array(valueSchema),
    acceptedCount: z.number(),
    anyOrder: z.boolean(),
    tolerance: z.number(),
  }),
  /** An argument afterwards. Where `expected` is what was given, it should have been left alone. */
  z.object({ kind: z.literal("after"), argument: z.string(), actual: valueSchema, expected: valueSchema }),
  /** `expected` is the whole text unless `by` says that it is a text to hold, or a regular expression to match. */
  z.object({ kind: z.literal("prints"), ...textMismatch }),
  z.object({ kind: z.literal("stderr"), ...textMismatch }),
  z.object({ kind: z.literal("writes"), path: z.string(), absent: z.boolean().optional(), ...textMismatch }),
  z.object({ kind: z.literal("exit"), actual: z.number(), expected: wantedExitSchema }),
  assertionSchema,
  /** It should have thrown an error that holds `expected`. It threw `error`, or else returned `actual`. */
  z.object({
    kind: z.literal("throws"),
    expected: z.string(),
    error: z.string().optional(),
    actual: valueSchema.optional(),
  }),
  /** A judge's sentence, with the answer that shows the fault if one does. */
  z.object({ kind: z.literal("judged"), message: z.string(), actual: valueSchema.optional() }),
  /**
   * `error` reads "TypeError: ...". `line` is the student's own.
   * If that is in another function than the one that was called, `calledFrom` is the line of this one that led there.
   */
  z.object({
    kind: z.literal("threw"),
    error: z.string(),
    ...whereSchema.shape,
    calledFrom: z.number().optional(),
    /** The error's class and those that it derives from, in a language whose errors go by class. */
    classes: z.array(z.string()).optional(),
    /** The student's functions that were running, outermost first, each with the line that it was on. */
    trace: z.array(placeSchema.extend({ within: z.string() })).optional(),
  }),
  /** Calls nested with no end. The verdict is `threw`. If `unsure`, a browser's stack ran out first, and it is `unchecked`. */
  z.object({ kind: z.literal("too-deep"), unsure: z.boolean().optional(), ...whereSchema.shape }),
  /** It gave a promise that nothing was left to settle. The verdict is `threw`. */
  z.object({ kind: z.literal("never-settled"), ...whereSchema.shape }),
  /** An error in a timer or in a promise that nothing awaited, which no caller could catch. The verdict is `threw`. */
  z.object({ kind: z.literal("uncaught"), error: z.string(), ...whereSchema.shape }),
  z.object({ kind: z.literal("out-of-steps"), ...whereSchema.shape }),
  z.object({ kind: z.literal("out-of-memory"), ...whereSchema.shape }),
]);
export type Mismatch = z.infer<typeof mismatchSchema>;

/** The smallest failing case of a check. */
const failureSchema = callSchema.extend({
  /** The function that was called, unless there is a script, a program or a test. */
  function: z.string(),
  mismatch: mismatchSchema,
  printed: z.string(),
  /** It printed more than was kept. */
  printedCut: z.boolean(),
  /** For a program, or a call that was given input or asked for some. */
  dialogue: z.array(turnSchema).optional(),
  /** The test that failed: its own code, which starts at the line `from` of `file`, and the line that it failed on. */
  test: z.object({ file: z.string(), from: z.number(), code: z.string(), line: z.number().optional() }).optional(),
});
export type Failure = z.infer<typeof failureSchema>;

const checkResultSchema = z.object({
  id: z.string(),
  title: z.string(),
  points: z.number(),
  /**
   * `blocked` has two causes. In a kit, the part fails and calls the failed parts in its `blockedBy`.
   * Otherwise the stub or a constant would pass this check too, and the part passes none that they fail.
   */
  verdict: verdictSchema,
  bonus: z.boolean().optional(),
  /** It failed only on hidden cases. There is then no `failure`, unless hidden cases are to be shown. */
  hidden: z.boolean().optional(),
  failure: failureSchema.optional(),
  /** With credit for each case, where some fail: how many passed, and what that earned. */
  cases: z.object({ passed: z.number(), total: z.number() }).optional(),
  earned: z.number().optional(),
});
export type CheckResult = z.infer<typeof checkResultSchema>;

/** A line that is a likely cause of a failure. It is not a finding, and costs nothing. */
const hintSchema = placeSchema.extend({ message: z.string() });
export type Hint = z.infer<typeof hintSchema>;

const partResultSchema = z.object({
  id: z.string(),
  points: z.number(),
  earned: z.number(),
  checks: z.array(checkResultSchema),
  /** Absent for a part of functions and cases. `tests` is a test file of the staff's, and `own-tests` the student's. */
  kind: z.enum(["program", "tests", "own-tests"]).optional(),
  /** Where its function starts in the student's file. */
  ...whereSchema.shape,
  /** Its function is still the starter's stub. */
  notStarted: z.boolean().optional(),
  /** Why it could not be run: its function is missing, misspelt or does not compile. */
  problem: z.string().optional(),
  /** In a kit: the failed parts that it relies on. */
  blockedBy: z.array(z.string()).optional(),
  /** The verdicts are those of a second run, with the reference's version of these parts. No failure is shown. */
  retriedWith: z.array(z.string()).optional(),
  /** The sentence of the known fault that it matches. */
  diagnosis: z.string().optional(),
  hints: z.array(hintSchema).optional(),
  /** Where it breaks its restriction, and what that took off `earned`. */
  restricted: z.object({ places: z.array(hintSchema), cost: z.number() }).optional(),
  /** For a student's own tests: each one, and whether right code passes it. Only those that it passes count. */
  tests: z
    .array(z.object({ name: z.string(), line: z.number(), passed: z.boolean(), failure: failureSchema.optional() }))
    .optional(),
  /** In a kit, for those tests: how many small changes to the student's code they caught, and one that they missed. */
  mutants: z
    .object({
      total: z.number(),
      caught: z.number(),
      missed: placeSchema.extend({ change: z.string(), code: z.string() }).optional(),
    })
    .optional(),
  /** Set when it fails. It is equal for students whose part fails in the same way. */
  fingerprint: z.string().optional(),
});
export type PartResult = z.infer<typeof partResultSchema>;

/** A part that a TA marks. Until then it has no `earned`, and the result has no total. */
export const manualResultSchema = z.object({
  id: z.string(),
  points: z.number(),
  file: z.string().optional(),
  earned: z.number().optional(),
  level: z.string().optional(),
});
export type ManualResult = z.infer<typeof manualResultSchema>;

/** A written answer. It has a `text`, or a `problem` that says why it has none. */
const answerSchema = z.object({
  /** The name that it was asked for under. */
  file: z.string(),
  /** As the student named it, if there is one. */
  name: z.string().optional(),
  hash: z.string().optional(),
  text: z.string().optional(),
  problem: z.string().optional(),
});
export type Answer = z.infer<typeof answerSchema>;

/** A declaration or statement that does not compile or load, and so was left out. */
const brokenSchema = spanSchema.extend({
  line: z.number(),
  names: z.array(z.string()),
  message: z.string(),
});
export type Broken = z.infer<typeof brokenSchema>;

/** `cost` is the rule's, charged once however many findings share it. It is 0 for advice and for a free finding. */
const chargeSchema = z.object({ rule: z.enum(RULE_IDS), ...placeSchema.shape, cost: z.number(), message: z.string() });
export type Charge = z.infer<typeof chargeSchema>;

/** All null where there is no mark, and in a kit. While a part is still to be marked by hand, `total` and `letter` are. */
export const marksSchema = z.object({
  base: z.number().nullable(),
  style: z.number().nullable(),
  total: z.number().nullable(),
  letter: z.string().nullable(),
});
export type Marks = z.infer<typeof marksSchema>;

/** A reason to think that the marks of a graded file are not those that it deserves. */
const resultDoubtSchema = z.object({
  kind: z.enum([
    "not-unicode",
    "not-in-sandbox",
    "unreadable-file",
    "wrong-file",
    "restriction",
    "stopped",
    "taken-for-constant",
  ]),
  message: z.string(),
});
export type ResultDoubt = z.infer<typeof resultDoubtSchema>;

export const resultSchema = z.object({
  format: z.literal(1),
  assignment: z.string(),
  title: z.string(),
  /** Absent for the default language. */
  language: z.string().optional(),
  /** The version of the suite that made it. */
  suite: z.string(),
  student: z.object({ id: z.string(), name: z.string() }).optional(),
  status: z.enum(["graded", "missing", "unreadable", "late", "grader-error"]),
  /** The cause of any status but `graded`. */
  problem: z.string().optional(),
  parts: z.array(partResultSchema),
  manual: z.array(manualResultSchema).optional(),
  findings: z.array(chargeSchema),
  broken: z.array(brokenSchema),
  /** Set when the assignment has a bonus. `claimed`: the header asks for it. */
  bonus: z.object({ passed: z.boolean(), claimed: z.boolean() }).optional(),
  ...marksSchema.shape,
  /** Why a person should look. For staff: a student's report does not show it. */
  review: z.array(z.string()),
  /** Those of the reasons for review that keep the mark out of the upload until a TA has looked. */
  doubts: z.array(resultDoubtSchema).optional(),
  /** In a kit: how many cases were not run. */
  hiddenCases: z.number().optional(),
  file: z.object({ name: z.string(), text: z.string() }).optional(),
  /** The further files that were handed in, by the names that places give them. */
  otherFiles: z.array(z.object({ name: z.string(), text: z.string() })).optional(),
  legend: legendSchema,
  marking: markingSchema,

  // The gradebook adds the rest.
  answers: z.array(answerSchema).optional(),
  /** The group that the student handed in with, and its members' names. */
  group: z.object({ name: z.string(), members: z.array(z.string()) }).optional(),
  late: z.object({ days: z.number(), penalty: z.number() }).optional(),
  /** The total that was last in the upload, while a fall from it is in doubt. */
  published: z.number().optional(),
  /** The marks before a TA's decisions, when there are any. */
  machine: marksSchema.optional(),
  /** What a TA changed, each as a sentence for the student. It never holds the TA's private reason. */
  adjustments: z.array(z.string()).optional(),
  /** A TA's comments for the student. */
  comments: z.array(z.string()).optional(),
  lineComments: z.array(lineCommentSchema).optional(),
  /** The total before the deductions of reusable comments, where those took anything. */
  undeducted: z.number().optional(),
});
export type Result = z.infer<typeof resultSchema>;
