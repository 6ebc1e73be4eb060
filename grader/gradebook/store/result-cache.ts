import { readFileSync } from "node:fs";
import { join } from "node:path";
import { buildId } from "../../engine/build-id.ts";
import { Grader } from "../../engine/grader.ts";
import { type Result, resultSchema } from "../../model/result.ts";
import { type Suite, suiteSchema } from "../../model/suite.ts";
import { ungraded } from "../../result/ungraded.ts";
import { assess, type Assessment, type Case } from "../publishing/assess.ts";
import { digest } from "../../result/digest.ts";
import { type Folder, PRIVATE } from "./folder.ts";
import { parseCached } from "./stored.ts";

const GRADED = `${PRIVATE}/graded`;

export interface MachineSettings {
  showHidden?: boolean;
  jobs?: number;
  /** What to grade again though the folder has a result for it. */
  redo?: "errors" | "all";
}

/**
 * The machine's results, before any decision, kept by the content of the file. The suite that made them is kept beside
 * them, so that a decision needs no course and never moves the marks of the rest of the class.
 */
export class Machine {
  readonly grader: Grader;

  private constructor(
    private readonly folder: Folder,
    readonly suite: Suite,
    /** Names the suite, the build and the options that the results are good for. */
    readonly edition: string,
    readonly settings: MachineSettings,
  ) {
    this.grader = new Grader(suite, { jobs: settings.jobs });
  }

  /** Starts to use this suite, and drops the results of any other. */
  static start(folder: Folder, suite: Suite, settings: MachineSettings): Machine {
    const edition = digest([buildId(), suite.version, Boolean(settings.showHidden)]);
    for (const other of folder.list(GRADED)) if (other !== edition) folder.remove(`${GRADED}/${other}`);
    const path = `${GRADED}/${edition}/suite.json`;
    if (!folder.size(path)) folder.write(path, JSON.stringify(suite));
    return new Machine(folder, suite, edition, settings);
  }

  /** Goes on with the suite of the last `grade`, if the folder has it. */
  static resume(folder: Folder, settings: MachineSettings): Machine | undefined {
    const [edition, another] = folder.list(GRADED);
    const suite = another ? undefined : parseCached(folder.text(`${GRADED}/${edition}/suite.json`), suiteSchema);
    return suite && new Machine(folder, suite, edition, settings);
  }

  async assess(studentCase: Case): Promise<Assessment> {
    return assess(studentCase, await this.result(studentCase), this.suite);
  }

  private async result(studentCase: Case): Promise<Result> {
    const { file, refusal } = studentCase.work;
    if (refusal) return ungraded(this.suite, refusal.status, refusal.problem);
    const path = `${GRADED}/${this.edition}/${digest([file!.name, file!.hash])}.json`;
    const kept = parseCached(this.folder.text(path), resultSchema);
    if (kept && this.mayKeep(kept.status)) return kept;
    const { showHidden } = this.settings;
    const result = await this.grader.grade({ name: file!.name, bytes: countedBytes(studentCase) }, { showHidden });
    this.folder.write(path, JSON.stringify(result));
    return result;
  }

  mayKeep(status: Result["status"]): boolean {
    const { redo } = this.settings;
    return redo === undefined || (redo === "errors" && status !== "grader-error");
  }
}

export function countedBytes({ student, work }: Case): Uint8Array {
  const attempt = student.attempts.find(({ key }) => key === work.attempt)!;
  return readFileSync(join(attempt.folder, work.file!.path));
}
