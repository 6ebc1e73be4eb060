import pLimit from "p-limit";
import type { Change } from "../../core/model/overview.ts";
import { type Result, resultSchema } from "../../core/model/result.ts";
import { wantedNames } from "../../core/model/wanted-files.ts";
import { assess } from "../publishing/assess.ts";
import { markChange, type Standing, standingOf } from "./changes.ts";
import { digest } from "../../core/text/digest.ts";
import type { Folder } from "../store/folder.ts";
import type { LedgerEntry } from "../store/ledger.ts";
import { parseCached, parseJson, refuseNewer, toJson } from "../store/stored.ts";
import type { PastMark } from "../store/memory.ts";
import type { ResultCache } from "../store/result-cache.ts";
import type { Class, Student } from "../students/class.ts";
import type { Services } from "../services.ts";

/** Files in hand for each worker, so that none waits while reports are written, and no more are held in memory. */
const QUEUED_PER_WORKER = 4;

function pathsOf(fileName: string): [result: string, html: string, markdown: string] {
  return [`results/${fileName}.json`, `reports/${fileName}.html`, `reports/${fileName}.md`];
}

export interface StudentFiles {
  /** One for each student, in the class's order. */
  entries: LedgerEntry[];
  changes: Change[];
  /** The past marks to remember, by id, of those who were assessed. */
  marks: Map<string, PastMark[]>;
}

/** Brings each student's result and reports up to date, and says whose marks moved. */
export async function updateStudents(
  folder: Folder,
  theClass: Class,
  known: LedgerEntry[],
  cache: ResultCache,
  services: Services,
): Promise<StudentFiles> {
  const { students, memory } = theClass;
  const wanted = wantedNames(cache.suite.brief);
  const knownById = new Map(known.map((entry) => [entry.row.id, entry]));
  const entries = new Map<Student, LedgerEntry>();
  const outdated: { student: Student; before?: Standing }[] = [];
  for (const student of students) {
    const { id, fileName } = student;
    const from = sourcesOf(student, memory.students.get(id)?.published, theClass, cache);
    const entry = knownById.get(id);
    if (entry?.from === from && cache.mayKeep(entry.row.status) && entry.made === stampOnDisk(folder, fileName)) {
      entries.set(student, entry);
    } else {
      const stored = storedResult(folder, fileName, entry === undefined);
      outdated.push({ student, before: entry?.standing ?? (stored && standingOf(stored, wanted)) });
    }
  }
  removeOthers(folder, students);

  const marks: StudentFiles["marks"] = new Map();
  await inLanes(outdated, cache.grader.jobs * QUEUED_PER_WORKER, async ({ student }) => {
    const assessment = await assess(student, theClass, cache);
    const { result, row } = assessment;
    const reports = await services.reports();
    const { html, markdown } = reports.student(result);
    const contents = [toJson(result), html, markdown];
    pathsOf(row.fileName).forEach((path, at) => folder.write(path, contents[at]));
    const made = stampOf(contents[0], Buffer.byteLength(html), Buffer.byteLength(markdown));
    const from = sourcesOf(student, assessment.published, theClass, cache);
    const counted = student.submissions.indexOf(assessment.counted);
    // A copy, as a string cut from a student's file would keep the whole file in memory.
    entries.set(student, structuredClone({ from, made, row, counted, standing: standingOf(result, wanted) }));
    marks.set(student.id, assessment.published);
    services.progress?.(marks.size, outdated.length);
  });

  const changes = outdated.flatMap(({ student, before }) => {
    const { row, standing } = entries.get(student)!;
    const change = before && markChange(before, standing);
    return change ? [{ id: row.id, name: row.name, ...change }] : [];
  });
  return { entries: students.map((student) => entries.get(student)!), changes, marks };
}

/** A hash of all that `assess` reads, less where the folder is. */
function sourcesOf(student: Student, marks: PastMark[] | undefined, theClass: Class, cache: ResultCache): string {
  const { person, unmatched, attempts, submissions } = student;
  const { due, timezone, zeroMissing, showHidden } = theClass.classFile.options;
  return digest([
    [cache.edition, cache.suite.staff?.fixtures, due, timezone, zeroMissing, showHidden],
    marks,
    marks?.flatMap((mark) => [...mark.choices, ...mark.confirmations]).filter((id) => theClass.undone.has(id)),
    {
      ...student,
      person: [person?.section, person?.listing],
      unmatched: [unmatched?.why, unmatched?.candidates.map(({ id, name }) => [id, name])],
      attempts: attempts.map(({ key, sender }) => [key, sender.key]),
      submissions: submissions.map((each) => ({
        ...each,
        attempt: each.attempt?.key,
        files: each.files.map((file) => ({ ...file, attempt: file.attempt.key })),
      })),
    },
  ]);
}

/** Shows whether a student's files are as Dozen left them: by a hash of the result, and by the size of each report. */
function stampOf(result: string | Uint8Array, ...reportSizes: (number | undefined)[]): string {
  return [digest(result), ...reportSizes].join(" ");
}

function stampOnDisk(folder: Folder, fileName: string): string {
  const [result, ...reports] = pathsOf(fileName);
  return stampOf(folder.bytes(result) ?? "", ...reports.map((path) => folder.size(path)));
}

/** A damaged result is simply made again, but a newer release's must not be overwritten. */
function storedResult(folder: Folder, fileName: string, isNeeded: boolean): Result | undefined {
  const [path] = pathsOf(fileName);
  const text = folder.text(path);
  refuseNewer(folder.path(path), parseJson(text));
  return isNeeded ? parseCached(text, resultSchema) : undefined;
}

/** The files of an id that is gone, as after --is, would pass for a second student's. */
function removeOthers(folder: Folder, students: Student[]): void {
  const current = new Set(students.map(({ fileName }) => `${fileName}.json`));
  const gone = folder.list("results").filter((name) => name.endsWith(".json") && !current.has(name.normalize()));
  for (const name of gone)
    pathsOf(name.slice(0, -".json".length))
      .toReversed()
      .forEach((path) => folder.remove(path));
}

/** Works on several items at a time. After a failure it starts no more, and waits for those that have started. */
async function inLanes<T>(items: T[], lanes: number, work: (item: T) => Promise<void>): Promise<void> {
  const errors: unknown[] = [];
  await pLimit(lanes).map(items, async (item) => {
    if (errors.length === 0) await work(item).catch((error) => errors.push(error));
  });
  if (errors.length > 0) throw errors[0];
}
