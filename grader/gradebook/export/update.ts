import type { Change, Overview, Row } from "../../core/model/overview.ts";
import type { SimilarPair } from "../../core/model/similarity.ts";
import type { Suite } from "../../core/model/suite.ts";
import { handedNames } from "../../core/model/wanted-files.ts";
import { remember } from "../publishing/remember.ts";
import type { Class } from "../students/class.ts";
import { ownAttempts } from "../students/member.ts";
import { digest } from "../../core/text/digest.ts";
import { fileAttempt } from "../store/attempts.ts";
import type { Folder } from "../store/folder.ts";
import { keepFresh, readLedger, writeLedger } from "../store/ledger.ts";
import { writeMemory } from "../store/memory.ts";
import type { ResultCache } from "../store/result-cache.ts";
import type { Services } from "../services.ts";
import { changesSheet, gradesSheet, leftOutSheet } from "./sheets.ts";
import { updateStudents } from "./student-files.ts";
import { updateFeedback } from "./lms-feedback.ts";
import { type Published, uploadSheet } from "./lms-grades.ts";
import { uploadWarnings } from "./lms-warnings.ts";
import { oneForEachGroup, textsOf, updatePairs, type CountedWork } from "./pairs.ts";
import type { Lms } from "../lms.ts";

export interface Update {
  overview: Overview;
  changes: Change[];
  pairs: SimilarPair[];
  /** Whether there is an upload/feedback.zip. */
  hasFeedback: boolean;
  /** The LMS that the upload is for. */
  lms?: Lms;
}

type Assessed = CountedWork & { row: Row };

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
