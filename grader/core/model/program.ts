import { z } from "zod";
import { spanSchema } from "./place.ts";

/** One top-level statement, compiled. Only its language's runtime runs `code`, which has no comment. */
const pieceSchema = z.object({
  /** The top-level names that it declares. */
  names: z.array(z.string()),
  code: z.string(),
  /** For each line of `code`, the line of the source file that it came from. */
  lines: z.array(z.number()),
  ...spanSchema.shape,
  /** It runs only when its file is run as a program, as a bare call of `main` does. */
  programOnly: z.boolean().optional(),
  /** The first and last line of each loop in it, outer loops before inner ones. */
  loops: z.array(z.object({ from: z.number(), to: z.number() })).optional(),
});
export type Piece = z.infer<typeof pieceSchema>;

/** Compiled files, one after another. Any piece can be left out. */
export const programSchema = z.array(pieceSchema);
export type Program = Piece[];
