// What passes between code and its terminal, and what a case wants of a text.
import { z } from "zod";

/**
 * One stretch of what a terminal would show. A `prompt` is the text given to `input` or `question`. `typed` is one
 * line, with no line end. `no-input` is a read after the last line, and has no text.
 */
export const turnSchema = z.object({
  kind: z.enum(["printed", "prompt", "typed", "stderr", "no-input"]),
  text: z.string(),
});
export type Turn = z.infer<typeof turnSchema>;

/** The whole text, or texts that it holds in this order, or a regular expression that it matches. */
export const wantedTextSchema = z.union([
  z.string(),
  z.object({ contains: z.array(z.string()) }),
  z.object({ matches: z.string() }),
]);
export type WantedText = z.infer<typeof wantedTextSchema>;

/** What a comparison of text passes over. */
export const ignoredSchema = z.enum(["case", "spaces", "punctuation", "prompts"]);
export type Ignored = z.infer<typeof ignoredSchema>;

/** `failure` is any status but 0. */
export const wantedExitSchema = z.union([z.number(), z.literal("failure")]);
export type WantedExit = z.infer<typeof wantedExitSchema>;
