// The shape of assignment.yaml. The descriptions are what an editor shows as the instructor types.
import { z } from "zod";
import { RULE_IDS } from "../model/rules.ts";
import { UPLOAD_LIMITS } from "../model/suite.ts";

const amount = z.number().nonnegative();
const count = z.int().positive();
const names = z.array(z.string());
const byName = z.record(z.string(), z.unknown());
const hidden = z.boolean().default(false).describe("Keeps it out of kits and reports.");

export const writtenCaseSchema = z.strictObject({
  given: byName.default({}).describe("The arguments, by their names in the starter. A | block is a drawn board."),
  script: z.string().optional().describe("JavaScript to run in place of the call. Its last statement is its answer."),
  returns: z.unknown().optional().describe("The right answer."),
  oneOf: z.array(z.unknown()).min(1).optional().describe("The right answers, where there are several."),
  after: byName.optional().describe("What arguments hold afterwards, by name."),
  throws: z
    .union([z.literal(true), z.string()])
    .optional()
    .describe("true, or text that the error must hold."),
  prints: z.union([z.string(), z.number()]).optional().describe("The text that is printed."),
  hidden,
});
export type WrittenCase = z.infer<typeof writtenCaseSchema>;

export const generatedCaseSchema = z.strictObject({
  generate: z.string().describe("A function in generators.ts."),
  count: count.max(10_000).describe("How many different cases to make, at most."),
  seed: z.int().default(1).describe("Another seed gives other cases."),
  hidden,
});
export type GeneratedCases = z.infer<typeof generatedCaseSchema>;

const aspect = z.enum(["returns", "after", "prints"]);
export type Aspect = z.infer<typeof aspect>;

export const checkSchema = z.strictObject({
  title: z.string().min(1).describe("What the function does when it passes, such as: counts the squares on an edge."),
  weight: z.number().positive().default(1).describe("Its share of the part's points, beside the other checks'."),
  points: amount.optional().describe("Its exact points, in place of a weight."),
  bonus: z.boolean().default(false).describe("Worth no points, and needed for the bonus letter."),
  expect: z
    .union([z.enum([...aspect.options, "unchanged", "nothing-returned"]), z.array(aspect).min(1)])
    .optional()
    .describe("What a case with no written answer looks at."),
  tolerance: amount.default(0).describe("How far a number may be from the right one."),
  anyOrder: z.boolean().default(false).describe("Order and repeats in the answer's outermost lists do not matter."),
  answers: z.string().optional().describe("A function in generators.ts that lists every right answer."),
  judge: z.string().optional().describe("A function in judges.ts that judges the answers."),
  repeat: count.default(1).describe("With a judge: how often each case is called."),
  script: z.string().optional().describe("The script of every case that has none of its own."),
  cases: z.array(z.unknown()).min(1),
});
export type CheckSpec = z.infer<typeof checkSchema>;

export const partSchema = z.strictObject({
  points: amount.describe("What the part is worth."),
  allows: z.string().optional().describe("A function in generators.ts: whether the handout allows these arguments."),
  mustCall: names.default([]).describe("Functions that it must reach."),
  covers: names.default([]).describe("More functions or methods that belong to this part."),
  needs: names.default([]).describe("Parts that its scripts rely on."),
  checks: byName,
});
export type PartSpec = z.infer<typeof partSchema>;

const limitsSchema = z.strictObject({
  fileKB: count.default(256).describe("The size of a student's file."),
  memoryMB: count.min(10).max(1024).default(64).describe("The memory for a student's code."),
  minSteps: count.max(1e9).default(3_000_000).describe("The least steps that a case gets."),
  stepFactor: count.default(20).describe("A case gets this many times the steps of the slowest right solution."),
  printedKB: count.max(1024).default(16).describe("How much printed output is kept for a submission."),
  watchdogSeconds: count.default(10).describe("How long the grader may make no progress on a file."),
  downloadMB: count.default(2048).describe("The size of a download, unpacked."),
  zipDepth: count.default(3).describe("How deep zips may be nested in a download."),
  uploadMB: count.default(UPLOAD_LIMITS.uploadMB).describe("The size of one student's upload, code aside."),
  uploadFiles: count.default(UPLOAD_LIMITS.uploadFiles).describe("How many files are taken from one upload."),
  codeMB: count.default(UPLOAD_LIMITS.codeMB).describe("The size of all the code and text in one upload."),
  pathLength: count.max(700).default(UPLOAD_LIMITS.pathLength).describe("The length of a file's path in an upload."),
});

export const settingsSchema = z.strictObject({
  format: z.literal(1, "this Dozen reads format 1; a higher number needs a newer Dozen").default(1),
  title: z.string().optional().describe("Shown in reports."),
  file: z
    .string()
    .regex(/^[\w.-]+\.ts$/, "it must be a plain file name that ends in .ts")
    .optional()
    .describe("The file that students edit."),
  legend: byName.default({}).describe("Each symbol of a drawn board, with the value that it stands for."),
  outOf: z.number().positive().default(12).describe("What the parts' points add up to."),
  rules: z
    .strictObject(
      Object.fromEntries(RULE_IDS.map((id) => [id, z.union([amount, z.enum(["advice", "off"])]).optional()])),
    )
    .default({})
    .describe("For any style rule: a cost, advice or off."),
  maxStyleCost: amount.default(3).describe("The most that style can take off."),
  adviceCost: amount.default(0.5).describe("What advice costs once a TA charges it."),
  allowCallbacks: z.boolean().default(true).describe("false makes no-nested-functions forbid callbacks too."),
  sayReturnsNothing: z.boolean().default(false).describe('true makes comment-details ask for "returns nothing".'),
  scale: z.record(z.string(), amount).optional().describe("Each letter with the least total that earns it."),
  bonusLetter: z.string().default("A+").describe("The letter for full marks with the bonus."),
  late: z
    .strictObject({ penaltyPerDay: amount, maxDays: count.optional() })
    .optional()
    .describe("What late work costs. Without this it is refused."),
  limits: limitsSchema.prefault({}),
  parts: byName,
});
export type Settings = z.infer<typeof settingsSchema>;

/** The whole file as a JSON Schema. It is read a level at a time, so that one mistake does not hide the next. */
export function jsonSchema(): object {
  const check = checkSchema.extend({ cases: z.array(z.union([writtenCaseSchema, generatedCaseSchema])) });
  const part = partSchema.extend({ checks: z.record(z.string(), check) });
  const whole = settingsSchema.extend({ parts: z.record(z.string(), part) });
  return z.toJSONSchema(whole, { io: "input", target: "draft-7" });
}
