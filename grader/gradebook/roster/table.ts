import { z } from "zod";

/** A roster as it was read. class.json keeps it whole, since the upload gives its cells back. */
export const tableSchema = z.object({
  /** The file's name, for messages. */
  file: z.string(),
  header: z.array(z.string()),
  rows: z.array(z.array(z.string())),
  delimiter: z.string(),
  encoding: z.enum(["utf-8", "utf-8 with mark", "utf-16"]),
});
export type Table = z.infer<typeof tableSchema>;
