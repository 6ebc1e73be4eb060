// similarity.json: whose work is compared, and the pairs that are alike.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { endingOf } from "../../core/choose-file.ts";
import { kindOf } from "../../core/choose-files.ts";
import { filesIn, type ShownFiles } from "../../core/model/shown-files.ts";
import { type SimilarPair, similarPairSchema } from "../../core/model/similarity.ts";
import type { Brief, Suite } from "../../core/model/suite.ts";
import { codeFiles } from "../../core/model/wanted-files.ts";
import { digest } from "../../core/text/digest.ts";
import { groupBy } from "../lists.ts";
import type { Folder } from "../store/folder.ts";
import { keepFresh, type Ledger } from "../store/ledger.ts";
import type { ResultCache } from "../store/result-cache.ts";
import { parseCached, toJson } from "../store/stored.ts";
import type { Student } from "../students/class.ts";
import { ownAttempts } from "../students/member.ts";
import { type Submission, submittedTexts } from "../students/submission.ts";

const PAIRS = "similarity.json";

export interface CountedWork {
  student: Student;
  counted: Submission;
}

/** A group's work is compared once, under the member who has it. Members who count different files each stay. */
export function oneForEachGroup(graded: CountedWork[]): CountedWork[] {
  const workOf = ({ student: { id, group }, counted }: CountedWork): string =>
    JSON.stringify(group ? [group.members[0].id, counted.files.map(({ hash }) => hash)] : id);
  const isHolder = ({ student, counted }: CountedWork): boolean => ownAttempts(student).includes(counted.attempt!);
  return [...groupBy(graded, workOf).values()].map((same) => same.find(isHolder) ?? same[0]);
}

export async function updatePairs(
  folder: Folder,
  ledger: Ledger,
  graded: CountedWork[],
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

export function textsOf(graded: CountedWork[], suite: Suite): Map<string, ShownFiles> {
  return new Map(graded.map(({ student, counted }) => [student.id, submittedTexts(counted, suite)]));
}
