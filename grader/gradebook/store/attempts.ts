import { readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { z } from "zod";
import { digest } from "../../core/text/digest.ts";
import { mayBeCode } from "../../core/choose-file.ts";
import { LANGUAGES } from "../../languages/languages.ts";
import { groupBy } from "../lists.ts";
import { lmsSchema } from "../lms.ts";
import { type Folder, removeIfEmpty } from "./folder.ts";
import { FORMAT, parseJson, refuseNewer, toJson } from "./stored.ts";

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
export type Attempt = z.infer<typeof attemptSchema> & {
  folder: string;
  /** What is wrong with the stored copy. It completes a sentence that starts with "The upload". */
  damage?: string;
};

/** What class.json keeps of an attempt, so that it is known whose work has gone if the attempt's folder does. */
export const receiptSchema = handedSchema.extend({ hash: z.string() });
export type Receipt = z.infer<typeof receiptSchema>;

export function receiptOf({ sender, time, unreadTime, late, feedbackPrefix, files }: Attempt): Receipt {
  const handed = { sender, time, unreadTime, late, feedbackPrefix };
  return { ...handed, hash: digest([sender.key, time, unreadTime, late, files.map(({ path, hash }) => [path, hash])]) };
}

/** Writes the description of an upload beside its files, so that one rename stores the whole attempt. */
export function describeAttempt(handed: Handed, files: StoredFile[], folder: string): Attempt {
  const { sender, time, unreadTime, late } = handed;
  const hash = digest([sender.key, time, unreadTime, late, files]).slice(0, 12);
  const key = time ? `${time.replaceAll(":", "")}-${hash}` : hash;
  const attempt = attemptSchema.parse({ ...handed, format: FORMAT, key, files });
  writeFileSync(join(folder, ATTEMPT_FILE), toJson(attempt));
  return { ...attempt, folder };
}

/** Every attempt that is stored or should be, by key, each checked against its hashes. */
export function readAttempts(folder: Folder, receipts: Record<string, Receipt> = {}): Map<string, Attempt> {
  const attempts = new Map<string, Attempt>();
  for (const [key, receipt] of Object.entries(receipts)) {
    const damage = "is not in submissions/, or its attempt.json is damaged";
    attempts.set(key, { ...handedSchema.parse(receipt), format: FORMAT, key, files: [], folder: "", damage });
  }
  for (const student of folder.list("submissions")) {
    for (const name of folder.list(`submissions/${student}`)) {
      const attempt = readAttempt(folder, `submissions/${student}/${name}`);
      if (!attempt || (receipts[attempt.key] ?? receiptOf(attempt)).hash !== receiptOf(attempt).hash) continue;
      // A synced drive may leave two copies.
      if (!attempts.has(attempt.key) || attempts.get(attempt.key)!.damage) attempts.set(attempt.key, attempt);
    }
  }
  return attempts;
}

/** By the sender's key, each list in the order given. */
export function bySender<T extends Handed>(uploads: T[]): Map<string, T[]> {
  return groupBy(uploads, ({ sender }) => sender.key);
}

/** Whether each of these attempts is stored, and undamaged. */
export function hasWhole(attempts: Map<string, Attempt>, keys: string[]): boolean {
  return keys.every((key) => attempts.has(key) && !attempts.get(key)!.damage);
}

function readAttempt(folder: Folder, relative: string): Attempt | undefined {
  const path = `${relative}/${ATTEMPT_FILE}`;
  const data = parseJson(folder.text(path));
  refuseNewer(folder.path(path), data);
  const attempt = attemptSchema.safeParse(data).data;
  if (!attempt) return undefined;
  const damaged = attempt.files.find((file) => !matchesHash(file, folder.path(relative)));
  const damage = damaged && `has a stored ${damaged.name} that is gone, or is not as it was handed in`;
  return { ...attempt, folder: folder.path(relative), damage };
}

/** Reading every video and archive would slow each command, and none of them is graded. */
const MOST_BYTES_CHECKED = 2 ** 20;

function matchesHash({ name, path, hash }: StoredFile, folder: string): boolean {
  if (hash === undefined) return true;
  const stats = statSync(join(folder, path), { throwIfNoEntry: false });
  if (!stats?.isFile()) return false;
  const isCode = LANGUAGES.some(({ traits }) => mayBeCode(name, traits));
  return (stats.size > MOST_BYTES_CHECKED && !isCode) || digest(readFileSync(join(folder, path))) === hash;
}

/** Puts an attempt under its student's id, which changes when a roster or a TA says whose it is. */
export function fileAttempt(folder: Folder, attempt: Attempt, fileName: string): void {
  const relative = `submissions/${fileName}/${attempt.key}`;
  const from = attempt.folder;
  if (attempt.damage || from === folder.path(relative)) return;
  attempt.folder = folder.path(relative);
  const there = readAttempt(folder, relative);
  if (there && !there.damage && receiptOf(there).hash === receiptOf(attempt).hash) return;
  folder.remove(relative);
  folder.move(from, relative);
  if (dirname(dirname(from)) === folder.path("submissions")) removeIfEmpty(dirname(from));
}

/** The paths by which a TA can choose an attempt's files. */
export function pathsIn({ key, files }: Attempt): string[] {
  return files.map(({ path }) => `${key}/${path}`);
}

/** The files that a typed path may mean: the end of a path is enough, and so is a longer one. */
export function filesNamed(typed: string, attempts: Attempt[]): string[] {
  const wanted = `/${typed.trim().normalize().replaceAll("\\", "/").replace(/^\.\//, "")}`;
  return attempts.flatMap(pathsIn).filter((path) => `/${path}`.endsWith(wanted) || wanted.endsWith(`/${path}`));
}
