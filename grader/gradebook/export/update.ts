import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { readSource } from "../../engine/read-source.ts";
import type { Change, Overview, Row } from "../../model/overview.ts";
import { type SimilarPair, similarPairSchema } from "../../model/similarity.ts";
import type { Suite } from "../../model/suite.ts";
import type { Case } from "../publishing/assess.ts";
import type { Class } from "../students/class.ts";
import { digest } from "../../result/digest.ts";
import { fileAttempt } from "../store/attempts.ts";
import type { Folder } from "../store/folder.ts";
import { keepFresh, type Ledger, readLedger, writeLedger } from "../store/ledger.ts";
import { parseCached, toJson } from "../store/stored.ts";
import { countedBytes, type Machine } from "../store/result-cache.ts";
import type { Services } from "../services.ts";
import { changesSheet, gradesSheet, leftOutSheet } from "./sheets.ts";
import { updateStudents } from "./student-files.ts";
import { updateFeedback } from "./lms-feedback.ts";
import { type Published, uploadSheet } from "./lms-grades.ts";
import { uploadWarnings } from "./lms-warnings.ts";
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

/**
 * Makes every file in the folder follow from the stored data. The ledger is written last, so a run that is killed is
 * finished by the next, which still knows whose marks moved. `isLook` keeps the last list of those if none has.
 */
export async function updateFolder(
  folder: Folder,
  theClass: Class,
  machine: Machine,
  services: Services,
  isLook = false,
): Promise<Update> {
  const { cases } = theClass;
  const { suite } = machine;
  for (const { student } of cases)
    for (const attempt of student.attempts) fileAttempt(folder, attempt, student.fileName);

  const ledger = readLedger(folder);
  if (machine.settings.redo === "all") ledger.files = {};
  const { entries, changes } = await updateStudents(folder, cases, ledger.students, machine, services);
  // The workers' memory is free for the comparison of files.
  await machine.grader.close();
  const rows = entries.map(({ row }) => row);
  const overview = overviewOf(theClass, suite, rows);
  const made = digest(entries.map((entry) => [entry.from, entry.made]));

  const published = publishedOf(theClass, rows);
  const hasFeedback = await updateFeedback(folder, ledger, published, theClass.roster, made);
  folder.write("upload/grades.csv", uploadSheet(published, theClass.roster, suite.title));

  const graded = cases.filter(({ work }) => !work.refusal);
  const pairs = await updatePairs(folder, ledger, graded, machine);
  await keepFresh(folder, ledger, "index.html", digest([made, { ...overview, rows: 0 }, pairs]), async () => {
    const paired = new Set(pairs.flatMap(({ a, b }) => [a, b]));
    const files = textsOf(
      graded.filter(({ student }) => paired.has(student.id)),
      suite,
    );
    const page = (await services.reports()).classPage(
      overview,
      pairs,
      new Map(files.map(({ id, text }) => [id, text])),
    );
    folder.write("index.html", page);
  });
  // These come late, since a spreadsheet that has one open locks it.
  folder.write("upload/left-out.csv", leftOutSheet(rows));
  folder.write("grades.csv", gradesSheet(rows));
  if (!isLook || changes.length > 0 || !folder.size("changes.csv")) folder.write("changes.csv", changesSheet(changes));
  writeLedger(folder, { ...ledger, students: entries });
  return { overview, changes, pairs, hasFeedback, lms: theClass.roster?.columns.lms };
}

async function updatePairs(folder: Folder, ledger: Ledger, graded: Case[], machine: Machine): Promise<SimilarPair[]> {
  if (!readPairs(folder.root)) delete ledger.files[PAIRS];
  const from = digest([machine.edition, graded.map(({ student, work }) => [student.id, work.file!.hash])]);
  await keepFresh(folder, ledger, PAIRS, from, async () => {
    const { starter, earlierStarters } = machine.suite.brief;
    const { findSimilar } = await import("../similarity/similarity.ts");
    folder.write(PAIRS, toJson(await findSimilar(textsOf(graded, machine.suite), [starter, ...earlierStarters])));
  });
  return readPairs(folder.root)!;
}

export function readPairs(root: string): SimilarPair[] | undefined {
  const path = join(root, PAIRS);
  return existsSync(path) ? parseCached(readFileSync(path, "utf8"), similarPairSchema.array()) : undefined;
}

function textsOf(cases: Case[], { limits }: Suite): { id: string; text: string }[] {
  return cases.flatMap((each) => {
    const source = readSource({ name: each.work.file!.name, bytes: countedBytes(each) }, limits.fileKB);
    return "text" in source ? [{ id: each.student.id, text: source.text }] : [];
  });
}

function publishedOf({ cases }: Class, rows: Row[]): Published[] {
  const byId = new Map(rows.map((row) => [row.id, row]));
  return cases.flatMap(({ student, work }) => {
    const row = byId.get(student.id);
    return row && !row.leftOut ? [{ student, attempt: work.attempt, row }] : [];
  });
}

export function overviewOf(theClass: Class, suite: Suite, rows: Row[]): Overview {
  const { classFile, roster } = theClass;
  const warnings = [...theClass.warnings, ...uploadWarnings(publishedOf(theClass, rows), roster)];
  const { assignment, title, marking } = suite;
  const { timezone, due } = classFile.options;
  const parts = suite.parts.map(({ id, points, checks }) => ({
    id,
    points,
    checks: checks.map(({ id, title, points, bonus }) => ({ id, title, points, bonus })),
  }));
  return { assignment, title, marking, parts, timezone, due, rows, warnings };
}
