import type { Result } from "../../core/model/result.ts";
import { tally } from "../../core/marking/marks.ts";
import type { ResultCache } from "../store/result-cache.ts";
import type { Student } from "../students/class.ts";
import type { Submission } from "../students/submission.ts";

/** A submission and the machine's result for it, less any late penalty. */
export interface Graded {
  submission: Submission;
  result: Result;
}

/** Grades each submission that may count. The one that counts comes first: it earns most, or is less late. */
export async function gradeSubmissions({ submissions }: Student, cache: ResultCache): Promise<Graded[]> {
  const graded: Graded[] = [];
  for (const submission of submissions) {
    const result = { ...(await cache.resultOf(submission)), late: submission.late };
    graded.push({
      submission,
      result: result.late && result.status === "graded" ? { ...result, ...tally(result) } : result,
    });
  }
  const worth = (each: Graded): number => bestTotal(each) ?? -1;
  return graded.sort((a, b) => worth(b) - worth(a));
}

/** The total if each part that has no mark gets all its points, unless its answer is blank. */
export function bestTotal({ submission: { answers = [] }, result }: Graded): number | null {
  if (!result.manual || result.status !== "graded") return result.total;
  const isBlank = (file?: string): boolean => answers.some((answer) => answer.file === file && answer.isBlank);
  const manual = result.manual.map((part) => ({
    ...part,
    earned: part.earned ?? (isBlank(part.file) ? 0 : part.points),
  }));
  return tally({ ...result, manual }, result.style!).total;
}
