import { existsSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { z } from "zod";
import { digest } from "../../result/digest.ts";
import { lmsSchema } from "../lms.ts";
import { type Folder, removeIfEmpty } from "./folder.ts";
import { FORMAT, parseStored, toJson } from "./stored.ts";

export const ATTEMPT_FILE = "attempt.json";

/** Whoever handed something in, as the download knows them. Who that is on the roster is worked out in each run. */
const senderSchema = z.object({
  lms: lmsSchema,
  /** The same for all of their uploads, and for nobody else's. */
  key: z.string(),
  id: z.string(),
  name: z.string(),
  /** In Blackboard: the ways to read the username out of the file's name. */
  usernames: z.array(z.string()).optional(),
});
export type Sender = z.infer<typeof senderSchema>;

/** What the download says about an upload. entry-names.ts explains the fields. */
const handedSchema = z.object({
  sender: senderSchema,
  time: z.iso.datetime({ local: true }).optional(),
  unreadTime: z.string().optional(),
  late: z.boolean().optional(),
  feedbackPrefix: z.string().optional(),
});
export type Handed = z.infer<typeof handedSchema>;

const storedFileSchema = z.object({
  /** As the student named it. */
  name: z.string(),
  /** Inside the attempt's folder. */
  path: z.string().refine((path) => !path.split(/[\\/]/).includes(".."), "it leads out of the folder"),
  serial: z.number().optional(),
  hash: z.string().optional(),
  /** Why it could not be unpacked. It completes a sentence that starts with the name. */
  problem: z.string().optional(),
});
export type StoredFile = z.infer<typeof storedFileSchema>;

const attemptSchema = z.object({
  format: z.literal(FORMAT),
  /** Made from the sender, the time and the content, so that an attempt in two downloads is stored once. */
  key: z.string().regex(/^[\w-]+$/),
  ...handedSchema.shape,
  files: z.array(storedFileSchema),
});
export type Attempt = z.infer<typeof attemptSchema> & { folder: string };

/** Writes the description of an upload beside its files, so that one rename stores the whole attempt. */
export function describeAttempt(handed: Handed, files: StoredFile[], folder: string): Attempt {
  const { sender, time, unreadTime, late } = handed;
  const hash = digest([sender.key, time, unreadTime, late, files]).slice(0, 12);
  const key = time ? `${time.replaceAll(":", "")}-${hash}` : hash;
  const attempt = attemptSchema.parse({ ...handed, format: FORMAT, key, files });
  writeFileSync(join(folder, ATTEMPT_FILE), toJson(attempt));
  return { ...attempt, folder };
}

/** Every stored attempt, by key. */
export function readAttempts(folder: Folder): Map<string, Attempt> {
  const attempts = new Map<string, Attempt>();
  for (const student of folder.list("submissions")) {
    for (const name of folder.list(`submissions/${student}`)) {
      const path = `submissions/${student}/${name}/${ATTEMPT_FILE}`;
      const text = folder.text(path);
      if (text === undefined) continue;
      const onDisk = folder.path(path);
      const attempt = parseStored(onDisk, text, attemptSchema);
      attempts.set(attempt.key, { ...attempt, folder: dirname(onDisk) });
    }
  }
  return attempts;
}

/** Puts an attempt under its student's id, which changes when a roster or a TA says whose it is. */
export function fileAttempt(folder: Folder, attempt: Attempt, fileName: string): void {
  const relative = `submissions/${fileName}/${attempt.key}`;
  const from = attempt.folder;
  attempt.folder = folder.path(relative);
  if (from === attempt.folder || existsSync(join(attempt.folder, ATTEMPT_FILE))) return;
  folder.remove(relative);
  folder.move(from, relative);
  if (dirname(dirname(from)) === folder.path("submissions")) removeIfEmpty(dirname(from));
}
