import { buildId } from "../../hosts/node/assets.ts";
import { Grader } from "../../hosts/node/grader.ts";
import { type Result, resultSchema } from "../../core/model/result.ts";
import { type Suite, suiteSchema } from "../../core/model/suite.ts";
import { digest } from "../../core/text/digest.ts";
import { ungraded } from "../../core/marking/ungraded.ts";
import { readSubmitted, type Submission } from "../students/submission.ts";
import { type Folder, PRIVATE } from "./folder.ts";
import { parseCached } from "./stored.ts";

const GRADED = `${PRIVATE}/graded`;

export interface CacheSettings {
  showHidden?: boolean;
  jobs?: number;
  /** What to grade again though the folder has a result for it. */
  redo?: "errors" | "all";
}

/**
 * The machine's results, before any decision, kept by the content of the files. The suite that made them is kept beside
 * them, so that a decision needs no course and never moves the marks of the rest of the class.
 */
export class ResultCache {
  readonly grader: Grader;

  private constructor(
    private readonly folder: Folder,
    readonly suite: Suite,
    /** Names the suite, the build and the options that the results are good for. */
    readonly edition: string,
    readonly settings: CacheSettings,
  ) {
    this.grader = new Grader(suite, { jobs: settings.jobs });
  }

  /** Starts to use this suite, and drops the results of any other. */
  static start(folder: Folder, suite: Suite, settings: CacheSettings): ResultCache {
    const edition = digest([buildId(), suite.version, Boolean(settings.showHidden)]);
    for (const other of folder.list(GRADED)) if (other !== edition) folder.remove(`${GRADED}/${other}`);
    folder.write(`${GRADED}/${edition}/suite.json`, JSON.stringify(suite));
    return new ResultCache(folder, suite, edition, settings);
  }

  /** Goes on with the suite of the last `grade`, if the folder has it. */
  static resume(folder: Folder, settings: CacheSettings): ResultCache | undefined {
    const [edition, another] = folder.list(GRADED);
    const suite = another ? undefined : parseCached(folder.text(`${GRADED}/${edition}/suite.json`), suiteSchema);
    return suite && new ResultCache(folder, suite, edition, settings);
  }

  async resultOf(submission: Submission): Promise<Result> {
    const { files, refusal } = submission;
    if (refusal) return ungraded(this.suite, refusal.status, refusal.problem);
    const { showHidden } = this.settings;
    const key = digest(files.map(({ wanted, name, hash, problem }) => [wanted, name, hash, problem]));
    const path = `${GRADED}/${this.edition}/${key}.json`;
    const kept = parseCached(this.folder.text(path), resultSchema);
    if (kept && this.mayKeep(kept.status)) return showHidden ? kept : withoutHiddenCases(kept);
    const result = await this.grader.gradeFiles(readSubmitted(submission), { showHidden });
    this.folder.write(path, JSON.stringify(result));
    return result;
  }

  mayKeep(status: Result["status"]): boolean {
    const { redo } = this.settings;
    return redo === undefined || (redo === "errors" && status !== "grader-error");
  }
}

/** class.json may have been restored from before --show-hidden, while the results are still those made with it. */
function withoutHiddenCases(result: Result): Result {
  for (const check of result.parts.flatMap(({ checks }) => checks)) if (check.hidden) delete check.failure;
  return result;
}
