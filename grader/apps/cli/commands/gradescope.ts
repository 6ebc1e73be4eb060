import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { gradescopeResults, staffNotes } from "../../../../reports/gradescope.ts";
import { Grader } from "../../../hosts/node/grader.ts";
import { findSubmitted } from "../../../hosts/node/find-file.ts";
import { DozenError } from "../../../core/model/errors.ts";
import type { Result } from "../../../core/model/result.ts";
import type { Suite } from "../../../core/model/suite.ts";
import { ungraded } from "../../../core/marking/ungraded.ts";
import { forKit } from "../../../core/model/for-kit.ts";

/** What an autograder's run_autograder does: grades the folder `submission`, and writes the file `results`. */
export async function gradeForGradescope(suite: Suite, submission: string, results: string): Promise<void> {
  const path = findSubmitted(submission, suite);
  const result = await grade(suite, path);
  const visible = await grade(forKit(suite), path);
  mkdirSync(dirname(results), { recursive: true });
  writeFileSync(results, `${JSON.stringify(gradescopeResults(result, visible), null, 2)}\n`);
  for (const note of staffNotes(result)) console.log(note);
  if (result.status === "grader-error") throw new DozenError(result.problem);
}

async function grade(suite: Suite, path?: string): Promise<Result> {
  const { file } = suite.brief;
  if (!path)
    return ungraded(suite, "missing", `This submission holds no one file called ${file}. Hand in that file alone.`);
  const grader = new Grader(suite, { jobs: 1 });
  const result = await grader.grade({ name: basename(path), bytes: readFileSync(path) });
  await grader.close();
  return result;
}
