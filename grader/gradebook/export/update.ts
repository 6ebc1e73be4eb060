import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Change, Overview, Row } from "../../core/model/overview.ts";
import { type SimilarPair, similarPairSchema } from "../../core/model/similarity.ts";
import { endingOf } from "../../core/choose-file.ts";
import { kindOf } from "../../core/choose-files.ts";
import { filesIn, type ShownFiles } from "../../core/model/shown-files.ts";
import type { Brief, Suite } from "../../core/model/suite.ts";
import { codeFiles, handedNames } from "../../core/model/wanted-files.ts";
import { remember } from "../publishing/remember.ts";
import type { Class, Student } from "../students/class.ts";
import { ownAttempts } from "../students/member.ts";
import { type Submission, submittedTexts } from "../students/submission.ts";
import { digest } from "../../core/text/digest.ts";
import { fileAttempt } from "../store/attempts.ts";
import type { Folder } from "../store/folder.ts";
import { keepFresh, type Ledger, readLedger, writeLedger } from "../store/ledger.ts";
import { parseCached, toJson } from "../store/stored.ts";
import { writeMemory } from "../store/memory.ts";
import type { ResultCache } from "../store/result-cache.ts";
import type { Services } from "../services.ts";
import { changesSheet, gradesSheet, leftOutSheet } from "./sheets.ts";
import { updateStudents } from "./student-files.ts";
import { updateFeedback } from "./lms-feedback.ts";
import { type Published, uploadSheet } from "./lms-grades.ts";
import { uploadWarnings } from "./lms-warnings.ts";
import { groupBy } from "../lists.ts";
import type { Lms } from "../lms.ts";

const PAIRS = "similarity.json";

export interface Update {
  overview: Overview;
  changes: Change[];
  pairs: SimilarPair[];
  /** Whether there is an upload/feedback.zip. */
  hasFeedback: boolean;
  /** The LMS that the upload is for. */
  lms?: Lms;
}

interface Assessed {
  student: Student;
  row: Row;
  counted: Submission;
}

/**
 * Makes every file in the folder follow from the stored data. The ledger is written last, so a run that is killed is
 * finished by the next, which still knows whose marks moved. `isLook` keeps the last list of those if none has.
 */
export async function updateFolder(
  folder: Folder,
  theClass: Class,
  cache: ResultCache,
  services: Services,
  isLook = false,
): Promise<Update> {
  const { students } = theClass;
  const { suite } = cache;
  for (const student of students) for (const each of ownAttempts(student)) fileAttempt(folder, each, student.fileName);

  const ledger = readLedger(folder);
  if (cache.settings.redo === "all") ledger.files = {};
  const { entries, changes, marks } = await updateStudents(folder, theClass, ledger.students, cache, services);
  // The workers' memory is free for the comparison of files.
  await cache.grader.close();
  // Before the upload, so that no mark can be out that is not remembered.
  writeMemory(folder, remember(theClass, marks));
  const assessed = students.map((student, at): Assessed => {
    return { student, row: entries[at].row, counted: student.submissions[entries[at].counted] };
  });
  const overview = overviewOf(theClass, suite, assessed);
  const { rows } = overview;
  const made = digest(entries.map((entry) => [entry.from, entry.made]));

  const published = publishedOf(assessed);
  folder.write("upload/grades.csv", uploadSheet(published, theClass.roster, suite.title));
  const hasFeedback = await updateFeedback(folder, ledger, published, theClass.roster, made);

  const graded = oneForEachGroup(assessed.filter(({ counted }) => !counted.refusal));
  const pairs = await updatePairs(folder, ledger, graded, cache);
  await keepFresh(folder, ledger, "index.html", digest([made, { ...overview, rows: 0 }, pairs]), async () => {
    const paired = new Set(pairs.flatMap(({ a, b }) => [a, b]));
    const shown = graded.filter(({ student }) => paired.has(student.id));
    folder.write("index.html", (await services.reports()).classPage(overview, pairs, textsOf(shown, suite)));
  });
  // These come late, since a spreadsheet that has one open locks it.
  folder.write("upload/left-out.csv", leftOutSheet(rows));
  folder.write("grades.csv", gradesSheet(rows));
  if (!isLook || changes.length > 0 || !folder.size("changes.csv")) folder.write("changes.csv", changesSheet(changes));
  writeLedger(folder, { ...ledger, students: entries });
  return { overview, changes, pairs, hasFeedback, lms: theClass.roster?.columns.lms };
}

/** A group's work is compared once, under the member who has it. Members who count different files each stay. */
function oneForEachGroup(graded: Assessed[]): Assessed[] {
  const workOf = ({ student: { id, group }, counted }: Assessed): string =>
    JSON.stringify(group ? [group.members[0].id, counted.files.map(({ hash }) => hash)] : id);
  const isHolder = ({ student, counted }: Assessed): boolean => ownAttempts(student).includes(counted.attempt!);
  return [...groupBy(graded, workOf).values()].map((same) => same.find(isHolder) ?? same[0]);
}

async function updatePairs(
  folder: Folder,
  ledger: Ledger,
  graded: Assessed[],
  cache: ResultCache,
): Promise<SimilarPair[]> {
  if (!readPairs(folder.root)) delete ledger.files[PAIRS];
  const { brief } = cache.suite;
  const hashes = graded.map(({ student, counted }) => [
    student.id,
    student.group?.members[0].id,
    counted.files.map(({ wanted, hash }) => wanted + hash),
  ]);
  await keepFresh(folder, ledger, PAIRS, digest([cache.edition, hashes]), async () => {
    const { findSimilar } = await import("../similarity/similarity.ts");
    const students = [...textsOf(graded, cache.suite)].flatMap(([id, shown]) => {
      const files = filesIn(shown).filter(({ file = brief.file }) => kindOf(file, brief) === "code");
      return files.length > 0 ? [{ id, files }] : [];
    });
    const groups = new Map(graded.map(({ student }) => [student.id, student.group]));
    const pairs = await findSimilar(students, givenCode(brief), brief.file);
    folder.write(PAIRS, toJson(pairs.filter(({ a, b }) => !groups.get(a) || groups.get(a) !== groups.get(b))));
  });
  return readPairs(folder.root)!;
}

export function readPairs(root: string): SimilarPair[] | undefined {
  const path = join(root, PAIRS);
  return existsSync(path) ? parseCached(readFileSync(path, "utf8"), similarPairSchema.array()) : undefined;
}

/** The starters of the files of code, and the provided files that are code. */
function givenCode(brief: Brief): string[] {
  const provided = Object.entries(brief.providedFiles ?? {}).filter(
    ([path]) => endingOf(path) === endingOf(brief.file),
  );
  const starters = codeFiles(brief).flatMap(({ starter, earlierStarters }) => [starter, ...earlierStarters]);
  return [...starters, ...provided.map(([, text]) => text)];
}

function textsOf(graded: Assessed[], suite: Suite): Map<string, ShownFiles> {
  return new Map(graded.map(({ student, counted }) => [student.id, submittedTexts(counted, suite)]));
}

function publishedOf(assessed: Assessed[]): Published[] {
  const undoubted = assessed.filter(({ row }) => row.doubts.length === 0);
  return undoubted.map(({ student, row, counted }) => ({ student, row, attempt: counted.attempt?.key }));
}

export function overviewOf(theClass: Class, suite: Suite, assessed: Assessed[]): Overview {
  const { classFile, roster } = theClass;
  const warnings = [...theClass.warnings, ...uploadWarnings(publishedOf(assessed), roster)];
  const rows = assessed.map(({ row }) => row);
  const { assignment, title, language, marking, manual } = suite;
  const { timezone, due } = classFile.options;
  const parts = suite.parts.map(({ id, points, checks }) => ({
    id,
    points,
    checks: checks.map(({ id, title, points, bonus }) => ({ id, title, points, bonus })),
  }));
  const names = handedNames(suite.brief);
  const wanted = names.length > 1 ? names : undefined;
  return { assignment, title, language, marking, wanted, parts, manual, timezone, due, rows, warnings };
}
