import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { gradescopeResults, staffNotes } from "../../../../reports/gradescope.ts";
import { Grader } from "../../../hosts/node/grader.ts";
import { findSubmittedFiles } from "../../../hosts/node/find-file.ts";
import { type Paths, readWork } from "../../../hosts/node/work-files.ts";
import { wantedNames } from "../../../core/model/wanted-files.ts";
import { list } from "../../../core/text/words.ts";
import { DozenError } from "../../../core/model/errors.ts";
import type { Result } from "../../../core/model/result.ts";
import type { Suite } from "../../../core/model/suite.ts";
import { ungraded } from "../../../core/marking/ungraded.ts";
import { forKit } from "../../../core/model/for-kit.ts";

/** What an autograder's run_autograder does: grades the folder `submission`, and writes the file `results`. */
export async function gradeForGradescope(suite: Suite, submission: string, results: string): Promise<void> {
  const paths = suite.brief.noCode ? {} : findSubmittedFiles(submission, suite);
  const result = await grade(suite, paths);
  const visible = await grade(forKit(suite), paths);
  const absent = wantedNames(suite.brief).filter((name) => !Object.hasOwn(paths, name));
  mkdirSync(dirname(results), { recursive: true });
  writeFileSync(results, `${JSON.stringify(gradescopeResults(result, visible, absent), null, 2)}\n`);
  for (const note of staffNotes(result)) console.log(note);
  if (result.status === "grader-error") throw new DozenError(result.problem);
}

async function grade(suite: Suite, paths: Paths): Promise<Result> {
  if (Object.keys(paths).length === 0 && !suite.brief.noCode) {
    const names = wantedNames(suite.brief);
    const mend = names.length > 1 ? "Hand in one of each." : "Hand in that file alone.";
    return ungraded(suite, "missing", `This submission holds no one file called ${list(names, "or")}. ${mend}`);
  }
  const grader = new Grader(suite, { jobs: 1 });
  const result = await grader.gradeFiles(readWork(paths, suite));
  await grader.close();
  return result;
}
