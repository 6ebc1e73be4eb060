import { z } from "zod";

/** A submission: the text of each of its files, by name. */
export type Sources = Record<string, string>;

/** Whatever has a line also says which file it is in. Without `file`, that is the main one: `Brief.file`. */
export const placeSchema = z.object({ file: z.string().optional(), line: z.number() });
export type Place = z.infer<typeof placeSchema>;

/** The first and last line of a stretch of code. */
export const spanSchema = z.object({ file: z.string().optional(), from: z.number(), to: z.number() });
export type Span = z.infer<typeof spanSchema>;
