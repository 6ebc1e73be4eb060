import { z } from "zod";

/** One top-level statement as JavaScript for strict mode, with no `import`, `export`, comment or type. */
const pieceSchema = z.object({
  /** The variables, functions, classes and enums that it declares. */
  names: z.array(z.string()),
  code: z.string(),
  /** For each line of `code`, the line of the source file that it came from. */
  lines: z.array(z.number()),
  /** Its first and last line in the source file. */
  from: z.number(),
  to: z.number(),
  /** The first and last line of each loop in it, outer loops before inner ones. */
  loops: z.array(z.object({ from: z.number(), to: z.number() })).optional(),
});
export type Piece = z.infer<typeof pieceSchema>;

/** A compiled file. Its pieces, joined in order, are a function body. Any of them can be left out. */
export const programSchema = z.array(pieceSchema);
export type Program = Piece[];
