import { createHash } from "node:crypto";
import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { DozenError } from "../../model/errors.ts";
import type { Suite } from "../../model/suite.ts";
import { declaresMost } from "./choose-file.ts";
import { type Attempt, describeAttempt } from "../store/attempts.ts";
import type { Download } from "../store/class-file.ts";
import type { Folder } from "../store/folder.ts";
import { unique } from "../lists.ts";
import { type Entry, fileEntry, isZip, listFolder, peek } from "./entries.ts";
import { Unpacker } from "./unpack.ts";
import { findLabels, findUploads, type Upload } from "./uploads.ts";

/** A zip or a folder that the TA gave, not yet unpacked. */
export interface Source {
  path: string;
  /** Of its content, so that one that was taken in before need not be opened. */
  hash: string;
  /** A folder's entries. */
  entries?: Entry[];
}

export async function openSource(path: string, suite: Suite, folder: Folder): Promise<Source> {
  if (!existsSync(path))
    throw new DozenError(`${path} does not exist. Give the LMS's zip, or a folder of submissions.`);
  const stats = statSync(path);
  const root = realpathSync.native(folder.root);
  if (stats.isDirectory() && existsSync(join(path, "class.json")) && existsSync(join(path, "submissions"))) {
    throw new DozenError(`${path} is a grading folder, not a download. To grade it again, give it as --out alone.`);
  }
  const entries = stats.isDirectory() ? listFolder(path, root) : undefined;
  if (entries) checkSize(path, entries, suite);

  const hash = createHash("sha256").update(JSON.stringify(suite.limits));
  for (const entry of entries ?? [fileEntry(path, [], stats.size)]) {
    hash.update(JSON.stringify([entry.path, entry.size]));
    // A file that cannot be read is reported when it is unpacked.
    await entry.pour?.((chunk) => hash.update(chunk)).catch(() => hash.update("unread"));
  }
  return { path, entries, hash: hash.digest("hex").slice(0, 16) };
}

/** Unpacks a download into the folder's scratch space. Nothing is stored until every download has been read. */
export async function stage(source: Source, suite: Suite, folder: Folder): Promise<[Download, Attempt[]]> {
  const { path, hash, entries } = source;
  const attempts = await (entries ? stageFolder(path, entries, suite, folder) : stageZip(path, suite, folder));
  if (attempts.length === 0) {
    const mend = "Give the zip as the LMS made it, or a folder with a file or a folder for each student.";
    throw new DozenError(`${path} holds no submissions. ${mend}`);
  }
  const layouts = unique(attempts.map(({ sender }) => sender.lms));
  return [{ name: basename(resolve(path)), hash, layouts, attempts: attempts.map(({ key }) => key) }, attempts];
}

async function stageZip(path: string, suite: Suite, folder: Folder): Promise<Attempt[]> {
  const { DamagedZip, withZip } = await import("./zip.ts");
  return withZip(path, (entries) => stageEntries(path, entries, suite, folder, false)).catch((error) => {
    if (!(error instanceof DamagedZip)) throw error;
    const mend = isZip(path) ? "Download it again." : "Give the LMS's zip, or a folder of submissions.";
    throw new DozenError(`${path} is damaged or is not a zip (${error.message}). ${mend}`);
  });
}

/** A zip in a folder is usually one student's, but may be the LMS's download. */
async function stageFolder(path: string, entries: Entry[], suite: Suite, folder: Folder): Promise<Attempt[]> {
  const labelled = findLabels(entries);
  const attempts: Attempt[] = [];
  const others: Entry[] = [];
  for (const entry of entries) {
    const zip = entry.path.length === 1 && isZip(entry.path[0]) && !labelled.has(entry) ? entry.onDisk : undefined;
    if (zip && (await isFromLms(zip))) attempts.push(...(await stageZip(zip, suite, folder)));
    else others.push(entry);
  }
  return [...attempts, ...(await stageEntries(path, others, suite, folder, true))];
}

async function isFromLms(zip: string): Promise<boolean> {
  const { withZip } = await import("./zip.ts");
  return withZip(zip, async (entries) => findLabels(entries).size > 0).catch(() => false);
}

async function stageEntries(
  path: string,
  entries: Entry[],
  suite: Suite,
  folder: Folder,
  isFolder: boolean,
): Promise<Attempt[]> {
  const unpacker = new Unpacker(suite.limits, checkSize(path, entries, suite));
  const attempts: Attempt[] = [];
  for (const upload of await findUploads(entries, suite.brief.file, isFolder)) {
    if (await isNote(upload, suite)) continue;
    const staged = folder.scratchPath();
    attempts.push(describeAttempt(upload, await unpacker.unpack(upload, staged), staged));
  }
  return attempts;
}

/** A loose .txt file is a student's only if it holds their code. */
async function isNote({ sender, files }: Upload, suite: Suite): Promise<boolean> {
  const loose = sender.lms === "plain" && files.length === 1 && files[0].path.join("/") === `${sender.id}.txt`;
  return loose && !declaresMost(await peek(files[0]), suite.brief);
}

/** Returns how many bytes the limit leaves. */
function checkSize(path: string, entries: Entry[], { limits }: Suite): number {
  const size = entries.reduce((sum, entry) => sum + entry.size, 0);
  const room = limits.downloadMB * 2 ** 20 - size;
  if (room >= 0) return room;
  throw new DozenError(
    `${path} unpacks to more than the limit of ${limits.downloadMB} MB. ` +
      "Download the class in several parts, or raise limits.downloadMB in assignment.yaml.",
  );
}
