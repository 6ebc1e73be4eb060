import { createHash } from "node:crypto";
import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { DozenError } from "../../core/model/errors.ts";
import type { Limits, Suite } from "../../core/model/suite.ts";
import { UPLOAD_LIMITS } from "../../core/model/default-limits.ts";
import { handedNames } from "../../core/model/wanted-files.ts";
import { languageOf } from "../../languages/languages.ts";
import { holdsWork, withOtherWork } from "../../languages/other-work.ts";
import { type Attempt, bySender, describeAttempt } from "../store/attempts.ts";
import type { Download } from "../store/class-file.ts";
import type { Folder } from "../store/folder.ts";
import { unique } from "../lists.ts";
import { MB } from "./allowance.ts";
import { type Entry, fileEntry, listFolder, peek, shortened } from "./entries.ts";
import { isZip } from "./file-names.ts";
import { Unpacker } from "./unpack.ts";
import { findLabels, findUploads, type Upload } from "./uploads.ts";
import { answerSpellings, mayBeAnswer } from "../../core/choose-answers.ts";

/** So many of a zip's entries are enough to tell whether an LMS named them. */
const TELLING_ENTRIES = 5000;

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
  const { limits } = suite;
  if (!stats.isDirectory()) return { path, hash: await hashOf([fileEntry(path, [], stats.size)], limits, () => true) };

  const entries = shortened(listFolder(path, root), limits);
  let room = limits.downloadMB * MB;
  const isWorthReading = ({ size }: Entry): boolean => size <= limits.uploadMB * MB && (room -= size) >= 0;
  return { path, entries, hash: await hashOf(entries, limits, isWorthReading) };
}

/** A download is unpacked again when a limit changes. Those that format 1 lacked count only once they are set. */
function limitsToHash(limits: Limits): object {
  const defaults: Record<string, number> = UPLOAD_LIMITS;
  return Object.fromEntries(Object.entries(limits).filter(([key, value]) => value !== defaults[key]));
}

async function hashOf(entries: Entry[], limits: Limits, isWorthReading: (entry: Entry) => boolean): Promise<string> {
  const hash = createHash("sha256").update(JSON.stringify(limitsToHash(limits)));
  for (const entry of entries) {
    hash.update(JSON.stringify([entry.path, entry.size]));
    if (entry.onDisk && !isWorthReading(entry)) hash.update(String(statSync(entry.onDisk).mtimeMs));
    // A file that cannot be read is reported when it is unpacked.
    else await entry.pour?.((chunk) => hash.update(chunk)).catch(() => hash.update("unread"));
  }
  return hash.digest("hex").slice(0, 16);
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
    if (zip && (await isFromLms(zip, suite.limits))) attempts.push(...(await stageZip(zip, suite, folder)));
    else others.push(entry);
  }
  return [...attempts, ...(await stageEntries(path, others, suite, folder, true))];
}

async function isFromLms(zip: string, limits: Limits): Promise<boolean> {
  const { firstEntries } = await import("./zip.ts");
  const entries = await firstEntries(zip, TELLING_ENTRIES).catch(() => []);
  const labels = [...findLabels(shortened(entries, limits)).values()].map(({ label }) => label);
  // A student's own lab_2026_01_sums.ts reads as a Canvas name. Canvas calls its zip submissions.zip.
  const mayBeOwn = labels.every(({ lms, id }) => lms === "canvas" && id === labels[0].id);
  return labels.length > 0 && (!mayBeOwn || /submissions/i.test(basename(zip)));
}

async function stageEntries(
  path: string,
  listed: Entry[],
  suite: Suite,
  folder: Folder,
  isFolder: boolean,
): Promise<Attempt[]> {
  const { brief } = suite;
  const wanted = [...handedNames(brief), ...answerSpellings(brief)];
  const uploads = await findUploads(
    shortened(listed, suite.limits),
    wanted.length > 0 ? wanted : [brief.file],
    isFolder,
  );
  const isAnswer = (name: string): boolean => mayBeAnswer(name, brief);
  checkSize(path, uploads, suite.limits);
  const traits = withOtherWork(languageOf(suite.brief.file).traits);
  const attempts: Attempt[] = [];
  for (const upload of uploads) {
    if (await isNote(upload, suite)) continue;
    const staged = folder.scratchPath();
    const files = await new Unpacker(suite.limits, traits, staged, () => folder.scratchPath(), isAnswer).unpack(upload);
    attempts.push(describeAttempt(upload, files, staged));
  }
  return attempts;
}

/** A loose .txt file is a student's only if it holds their code, or cannot be read and so may. */
async function isNote({ sender, files }: Upload, { brief }: Suite): Promise<boolean> {
  const loose = sender.lms === "plain" && files.length === 1 && files[0].path.join("/") === `${sender.id}.txt`;
  // Nothing tells a program from a note.
  if (!loose || brief.required.length === 0) return false;
  const text = await peek(files[0]);
  return text === "" ? files[0].size === 0 : !holdsWork("", text, brief);
}

/** The student who handed in most is not counted, so that no one student can have the class refused. */
function checkSize(path: string, uploads: Upload[], limits: Limits): void {
  const most = limits.uploadMB * MB;
  const total = (sizes: number[]): number => sizes.reduce((sum, size) => sum + size, 0);
  const kept = ({ files }: Upload): number =>
    Math.min(most, total(files.map(({ size }) => size).filter((size) => size <= most)));
  const students = [...bySender(uploads).values()].map((own) => total(own.map(kept)));
  if (total(students.sort((a, b) => b - a).slice(1)) <= limits.downloadMB * MB) return;
  throw new DozenError(
    `${path} unpacks to more than the limit of ${limits.downloadMB} MB. ` +
      "Download the class in several parts, or raise limits.downloadMB in assignment.yaml.",
  );
}
