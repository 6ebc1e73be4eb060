import { z } from "zod";

/** A first and a last line, counting from 1. */
const linesSchema = z.tuple([z.number(), z.number()]);
export type Lines = z.infer<typeof linesSchema>;

/** Code that two students have in common, and where each has it. A file is left unnamed if it is the main one. */
const passageSchema = z.object({
  a: linesSchema,
  b: linesSchema,
  aFile: z.string().optional(),
  bFile: z.string().optional(),
});
export type Passage = z.infer<typeof passageSchema>;

/** Two students whose code is alike. `score`, from 0 to 1, is the share of their own code that they have in common. */
export const similarPairSchema = z.object({
  a: z.string(),
  b: z.string(),
  score: z.number(),
  /** Their files are equal, comments and all. */
  identical: z.literal(true).optional(),
  /** The pairs that link three or more copies of one file have the same number here. */
  group: z.number().optional(),
  passages: z.array(passageSchema),
});
export type SimilarPair = z.infer<typeof similarPairSchema>;

/** One top-level declaration or class member. Matches never span two of them, so their order does not matter. */
export interface Unit {
  tokens: string[];
  /** The line of each token. */
  lines: number[];
  /** As a place gives it. */
  file?: string;
}

/** A file's code without its names, comments and layout. */
export interface Tokenized {
  all(): Unit[];
  /** The same in two parts: what can matter, and what nothing uses or reaches. */
  split(): Record<"live" | "dead", Unit[]>;
}
