import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { textOf } from "../../core/text/read-source.ts";
import { DozenError } from "../../core/model/errors.ts";
import { lmsSchema } from "../lms.ts";
import { tableSchema } from "../roster/table.ts";
import { receiptSchema } from "./attempts.ts";
import type { Folder } from "./folder.ts";
import { studentListsSchema } from "./student-list.ts";
import { FORMAT, parseStored, toJson } from "./stored.ts";

const downloadSchema = z.object({
  name: z.string(),
  hash: z.string(),
  layouts: z.array(lmsSchema),
  /** The keys of the attempts that it held. */
  attempts: z.array(z.string()),
});
export type Download = z.infer<typeof downloadSchema>;

const optionsSchema = z.object({
  timezone: z.string(),
  due: z.string().optional(),
  item: z.string().optional(),
  showHidden: z.boolean().optional(),
  zeroMissing: z.boolean().optional(),
});
export type Options = z.infer<typeof optionsSchema>;

const classSchema = z.object({
  format: z.literal(FORMAT),
  assignment: z.string(),
  /** The course's folder, unless it is the course in the package. */
  course: z.string().optional(),
  /** Absent for the default language. */
  language: z.string().optional(),
  options: optionsSchema,
  roster: tableSchema.optional(),
  /** Oldest first. Where attempts have no times, this is their order. */
  downloads: z.array(downloadSchema),
  /** For each attempt, by its key. The first release kept none. */
  receipts: z.record(z.string(), receiptSchema).default({}),
  /** For an attempt that has no time of its own, by its key: the time that a roster gave for it, as spelt there. */
  rosterTimes: z.record(z.string(), z.string()),
  lists: studentListsSchema.optional(),
  /** As `rosterTimes`, for those that --times gave, in ISO 8601. */
  listedTimes: z.record(z.string(), z.string()).optional(),
});
export type ClassFile = z.infer<typeof classSchema>;

export function findClassFile(root: string): ClassFile | undefined {
  const path = join(root, "class.json");
  return existsSync(path) ? parseStored(path, textOf(readFileSync(path)), classSchema) : undefined;
}

export function readClassFile(root: string): ClassFile {
  const found = findClassFile(root);
  if (found) return found;
  throw new DozenError(`${root} is not a grading folder: it has no class.json. Give the --out folder of dozen grade.`);
}

export function saveClassFile(folder: Folder, classFile: ClassFile): void {
  // The schema puts the keys in one order.
  const text = toJson(classSchema.parse(classFile));
  if (text !== folder.text("class.json")) folder.save(new Map([["class.json", text]]));
}
