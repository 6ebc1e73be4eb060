import { existsSync, readdirSync, statSync } from "node:fs";
import { DozenError } from "../core/model/errors.ts";
import type { Suite } from "../core/model/suite.ts";
import { rosterOf } from "./students/class.ts";
import { readLists, withLists } from "./students/given-lists.ts";
import { ownAttempts } from "./students/member.ts";
import { LIST_KINDS, type ListKind } from "./store/student-list.ts";
import type { Stored } from "./students/gathered.ts";
import { checkZone, readDeadline } from "./students/deadline.ts";
import { openSource, stage } from "./intake/download.ts";
import { isLitter } from "./intake/entries.ts";
import { unique } from "./lists.ts";
import { readMemory } from "./store/memory.ts";
import { hasWhole, readAttempts, receiptOf } from "./store/attempts.ts";
import { type ClassFile, type Download, findClassFile, type Options, saveClassFile } from "./store/class-file.ts";
import { readCommentFiles } from "./comments/comment-files.ts";
import { readDecisions } from "./decisions/decision-files.ts";
import { Folder, PRIVATE } from "./store/folder.ts";
import { FORMAT } from "./store/stored.ts";
import { ResultCache } from "./store/result-cache.ts";
import type { Services } from "./services.ts";
import { pinRosterTimes } from "./students/timing.ts";
import { type Update, updateFolder } from "./export/update.ts";

export interface GradeRequest {
  out: string;
  suite: Suite;
  /** What to remember as the course. */
  course?: string;
  downloads: string[];
  roster?: string;
  /** The path of each file, or false to forget the one that was given before. */
  lists?: Partial<Record<ListKind, string | false>>;
  /** Those that are not given stay as they were. */
  options: Partial<Options>;
  jobs?: number;
  /** False grades every file again. */
  cache: boolean;
}

/** Git must not change the line ends of a student's file, or every decision on it would go stale. */
const FOR_GIT = { ".gitattributes": "* -text\n", [`${PRIVATE}/.gitignore`]: "ledger.jsonl\nscratch/\n" };

/** Adds downloads to a grading folder and brings it up to date. Bad input is refused before anything in it changes. */
export async function gradeClass(request: GradeRequest, services: Services): Promise<Update & { taken: Download[] }> {
  const { out, suite, jobs } = request;
  if (!openOut(out, suite.assignment) && request.downloads.length === 0) {
    throw new DozenError(`${out} has no class yet. Give the LMS's zip, or a folder of submissions.`);
  }
  return Folder.use(out, async (folder) => {
    const earlier = findClassFile(out);
    const classFile = await withRequest(earlier, request);
    // A roster that cannot be used is refused before the downloads are unpacked.
    rosterOf(classFile, suite);
    const attempts = readAttempts(folder, classFile.receipts);
    const memory = readMemory(folder, earlier);
    const comments = readCommentFiles(folder, memory);
    const stored = { classFile, attempts, decisions: await readDecisions(folder), comments, memory };
    listUnlisted(stored);
    const taken: Download[] = [];
    for (const path of request.downloads) taken.push(await take(path, stored, suite, folder));
    const whole = [...attempts.values()].filter(({ damage }) => !damage);
    for (const attempt of whole) classFile.receipts[attempt.key] = receiptOf(attempt);
    const given = LIST_KINDS.filter((kind) => request.lists?.[kind] !== undefined);
    const theClass = withLists(stored, given, earlier, suite);
    // A group's work has the time of the member whom a TA gave it to, and that may be taken back.
    const settled = theClass.students.map((each) => {
      const isGiven = each.handedAs && each.choices.some(({ decision }) => decision.is !== undefined);
      return { ...each, attempts: isGiven ? [] : ownAttempts(each) };
    });
    classFile.rosterTimes = pinRosterTimes(settled, classFile.rosterTimes);

    saveClassFile(folder, classFile);
    for (const [path, text] of Object.entries(FOR_GIT)) if (!folder.size(path)) folder.write(path, text);
    const { showHidden } = classFile.options;
    const cache = ResultCache.start(folder, suite, { showHidden, jobs, redo: request.cache ? "errors" : "all" });
    const update = await updateFolder(folder, theClass, cache, services).finally(() => cache.grader.close());
    return { ...update, taken };
  });
}

/** The class that is in --out already, if any. A folder that holds something else is refused. */
export function openOut(out: string, assignment: string): ClassFile | undefined {
  if (!existsSync(out)) return undefined;
  if (!statSync(out).isDirectory()) throw new DozenError(`${out} is a file. Give --out a new or empty folder.`);
  const classFile = findClassFile(out);
  const other = readdirSync(out).find((name) => !isLitter(name) && name !== PRIVATE && !name.startsWith(".git"));
  if (!classFile && other) {
    throw new DozenError(`${out} holds ${other}, and is not a grading folder. Give --out a new or empty folder.`);
  }
  if (classFile && classFile.assignment !== assignment) {
    throw new DozenError(
      `${out} holds the marks for ${classFile.assignment}. Give ${assignment} another --out folder.`,
    );
  }
  return classFile;
}

async function withRequest(earlier: ClassFile | undefined, request: GradeRequest): Promise<ClassFile> {
  const given = Object.entries(request.options).filter(([, value]) => value !== undefined);
  const options: Partial<Options> = { ...earlier?.options, ...Object.fromEntries(given) };
  // The machine's zone is remembered too, so that a TA elsewhere gets the same marks.
  const timezone = options.timezone ?? Intl.DateTimeFormat().resolvedOptions().timeZone ?? "UTC";
  if (timezone !== earlier?.options.timezone) checkZone(timezone);
  if (options.due !== undefined) readDeadline(options.due, timezone);
  // Classroom's roster can stand in for the LMS's.
  const hasLmsRoster = earlier?.roster && earlier.roster.file !== earlier.lists?.classroom?.file;
  const path = request.roster ?? (hasLmsRoster ? undefined : request.lists?.classroom);
  const roster = path && (await import("./roster/read-table.ts")).readTable(path);
  return {
    format: FORMAT,
    assignment: request.suite.assignment,
    course: request.course,
    language: request.suite.language,
    options: { ...options, timezone },
    roster: roster || earlier?.roster,
    downloads: earlier?.downloads ?? [],
    receipts: { ...earlier?.receipts },
    rosterTimes: earlier?.rosterTimes ?? {},
    lists: await readLists(request.lists ?? {}, earlier?.lists),
    listedTimes: earlier?.listedTimes,
  };
}

/** Attempts that an older copy of class.json does not list must come before any download that is given now. */
function listUnlisted({ classFile, attempts }: Stored): void {
  const keys = new Set(classFile.downloads.flatMap((download) => download.attempts));
  const unlisted = [...attempts.values()].filter(({ key }) => !keys.has(key));
  if (unlisted.length === 0) return;
  const layouts = unique(unlisted.map(({ sender }) => sender.lms));
  const download = { name: "an earlier download", hash: "", layouts, attempts: unlisted.map(({ key }) => key) };
  classFile.downloads = [...classFile.downloads, download];
}

/** An old download that is given again stays old. Only a TA's own folder, which may be changed back, is new again. */
async function take(path: string, { classFile, attempts }: Stored, suite: Suite, folder: Folder): Promise<Download> {
  const source = await openSource(path, suite, folder);
  const putLast = (download: Download): Download => {
    classFile.downloads = [...classFile.downloads.filter((each) => each !== download), download];
    return download;
  };
  const known = classFile.downloads.find(({ hash }) => hash === source.hash);
  if (known && hasWhole(attempts, known.attempts))
    return source.entries && known.layouts.includes("plain") ? putLast(known) : known;

  const [read, staged] = await stage(source, suite, folder);
  for (const attempt of staged) if (!hasWhole(attempts, [attempt.key])) attempts.set(attempt.key, attempt);
  // A download's hash changes with the limits, and so does not always show that a zip is an old one.
  const isSame = (each: Download): boolean => each.name === read.name && `${each.attempts}` === `${read.attempts}`;
  const earlier = known ?? (source.entries ? undefined : classFile.downloads.find(isSame));
  return earlier ? Object.assign(earlier, read) : putLast(read);
}
