import { z } from "zod";
import { spanSchema } from "./place.ts";

/** How a piece is joined to other modules, in a language whose linker must be told. Modules are named as written. */
const linksSchema = z.object({
  /** The module that must run before this one. */
  runs: z.string().optional(),
  /** It passes on all that that module exports. */
  exportsAll: z.boolean().optional(),
  /** The functions through which its code reads other modules' exports. The name "*" is the whole module. */
  imports: z.record(z.string(), z.object({ from: z.string(), name: z.string() })).optional(),
  /** The code that reads each of its exports. */
  exports: z.record(z.string(), z.string()).optional(),
  /** The modules that it may ask for as it runs. */
  requests: z.array(z.string()).optional(),
  /** The variables that it uses of those that each module is given. */
  given: z.array(z.string()).optional(),
  /** It awaits outside any function. */
  awaits: z.boolean().optional(),
});
export type Links = z.infer<typeof linksSchema>;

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
  links: linksSchema.optional(),
  /** In a test file: the lines of each test that is written in it, and the paths of the built-ins that it replaces. */
  testing: z
    .object({ tests: z.array(z.object({ from: z.number(), to: z.number() })), replaces: z.array(z.string()) })
    .optional(),
  /** The first and last line of each loop in it, outer loops before inner ones. */
  loops: z.array(z.object({ from: z.number(), to: z.number() })).optional(),
});
export type Piece = z.infer<typeof pieceSchema>;

/** Compiled files, one after another. Any piece can be left out. */
export const programSchema = z.array(pieceSchema);
export type Program = Piece[];
