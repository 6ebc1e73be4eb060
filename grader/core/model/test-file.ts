// Ordinary test files: an instructor's, which are checks, and a student's own.
import { z } from "zod";
import { programSchema } from "./program.ts";
import { valueSchema } from "./value-schema.ts";

export const testFileSchema = z.object({
  /** Its path from the folder of the students' files, with "/" between folders. */
  name: z.string(),
  text: z.string(),
  /** Whatever its language's runtime needs besides the text. */
  program: programSchema,
});
export type TestFile = z.infer<typeof testFileSchema>;

/** Which test to run. */
export const testChoiceSchema = z.object({
  id: z.string(),
  /** The file's earlier tests run first, whatever their verdicts, since it relies on what they leave behind. */
  afterEarlier: z.boolean().optional(),
});
export type TestChoice = z.infer<typeof testChoiceSchema>;

export interface ListedTest {
  /** No other test of the file has it, and it is the same whichever program is tested. */
  id: string;
  /** Its own name, with the values of its row if it is one of several from a table. */
  name: string;
  /** The `describe` blocks or the class that it stands in, outermost first. */
  groups: string[];
  /** Its first and last line. */
  from: number;
  to: number;
  skipped: boolean;
}

export interface TestListing {
  /** In the order in which they would run. */
  tests: ListedTest[];
  /** Why the file could not be loaded, with its own line. */
  error?: { message: string; line?: number };
  /** That error was for want of memory. */
  isOutOfMemory?: boolean;
  /** What it looked for as it loaded that the runtime lacks. */
  lacks: string[];
}

/** What a test asked for and did not get. */
export const assertionSchema = z.object({
  kind: z.literal("assertion"),
  /** The framework's own words, with the test's message if it has one. */
  message: z.string(),
  /** Where two values should have been equal. `actual` is the one that the tested code gave. */
  actual: valueSchema.optional(),
  expected: valueSchema.optional(),
});
export type Assertion = z.infer<typeof assertionSchema>;
