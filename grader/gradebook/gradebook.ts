import { userInfo } from "node:os";
import { ConflictError, type Ruling } from "../model/decision.ts";
import { DozenError } from "../model/errors.ts";
import type { StudentRecord } from "../model/overview.ts";
import type { SimilarPair } from "../model/similarity.ts";
import type { Case } from "./publishing/assess.ts";
import { ClassReader, type OpenClass } from "./store/class-reader.ts";
import { draftDecision } from "./decisions/draft.ts";
import { findCase } from "./decisions/find-student.ts";
import { readClassFile } from "./store/class-file.ts";
import { appendDecisions } from "./decisions/decision-files.ts";
import { Folder } from "./store/folder.ts";
import { unique } from "./lists.ts";
import { Machine } from "./store/result-cache.ts";
import { checkRuling, filesOf } from "./decisions/rulings.ts";
import type { Services } from "./services.ts";
import { overviewOf, readPairs, type Update, updateFolder } from "./export/update.ts";
import { withWork } from "./students/submission.ts";

/** With a `revision`, the save is refused if the student has changed since it was read. */
export interface Target {
  student: string;
  revision?: string;
}

export interface Recorded extends Omit<Update, "hasFeedback"> {
  /** The targets' ids afterwards. */
  students: string[];
  /** What kept the folder's other files from following. The decision is stored all the same. */
  failure?: unknown;
}

/** A grading folder that `grade` has made. Each call looks at it afresh, since other TAs may be at work in it. */
export class Gradebook {
  #reader = new ClassReader();

  constructor(
    private readonly root: string,
    private readonly services: Services,
  ) {}

  refresh(): Promise<Update> {
    const update = ({ folder, theClass, machine }: OpenClass): Promise<Update> =>
      updateFolder(folder, theClass, machine, this.services, true);
    return this.#open(update, { reread: true });
  }

  /** The similar pairs, as the last update left them. */
  similar(): SimilarPair[] {
    return readPairs(this.root) ?? [];
  }

  student(id: string): Promise<StudentRecord> {
    return this.#open(async ({ theClass, machine }) => {
      const studentCase = withWork(findCase(theClass, id), theClass.clock, machine.suite);
      const { student, work } = studentCase;
      const { row, result } = await machine.assess(studentCase);
      const attempts = student.attempts.map((attempt) => {
        const { time, days } = theClass.clock.time(attempt, student);
        return { time, late: days > 0, counts: !!work.file && attempt.key === work.attempt, files: filesOf(attempt) };
      });
      return { row, result, decisions: student.decisions, attempts };
    });
  }

  /** Records one ruling for all the targets or for none, and updates every file. If it rejects, nothing is recorded. */
  record(targets: Target[], ruling: Ruling, who = loginName()): Promise<Recorded> {
    return this.#open(async (open) => {
      const { folder, theClass, machine } = open;
      checkRuling(ruling, theClass, machine.suite);
      if (targets.length > 1 && ruling.is !== undefined) throw new DozenError("Say whose work it is one at a time.");
      const cases: Case[] = [];
      for (const target of targets) cases.push(await unchanged(target, open));
      const drafts = [];
      for (const each of unique(cases)) drafts.push(await draftDecision(each, ruling, who, open));

      await appendDecisions(folder, drafts);
      return { ...(await this.#follow(open)), students: drafts.map(({ owner }) => owner) };
    });
  }

  /** Updates the folder after a decision. If that fails, the class is still given as the decision has left it. */
  async #follow({ folder, theClass, machine }: OpenClass): Promise<Omit<Recorded, "students">> {
    let decided = theClass;
    try {
      decided = this.#reader.resolve(await this.#reader.stored(folder), machine.suite);
      return await updateFolder(folder, decided, machine, this.services);
    } catch (failure) {
      this.#reader = new ClassReader();
      const assessed = await Promise.allSettled(decided.cases.map(async (each) => (await machine.assess(each)).row));
      const rows = assessed.flatMap((each) => (each.status === "fulfilled" ? [each.value] : []));
      return { overview: overviewOf(decided, machine.suite, rows), changes: [], pairs: this.similar(), failure };
    }
  }

  async #open<T>(work: (open: OpenClass) => Promise<T>, { reread = false } = {}): Promise<T> {
    // Before the lock, which would leave a trace in a folder that is not Dozen's.
    readClassFile(this.root);
    return Folder.use(this.root, async (folder) => {
      if (reread) this.#reader = new ClassReader();
      const stored = await this.#reader.stored(folder);
      const { course, assignment, options } = stored.classFile;
      const settings = { showHidden: options.showHidden };
      const machine =
        Machine.resume(folder, settings) ??
        Machine.start(folder, await this.services.openSuite(course, assignment), settings);
      const theClass = this.#reader.resolve(stored, machine.suite);
      return work({ folder, stored, theClass, machine }).finally(() => machine.grader.close());
    });
  }
}

async function unchanged({ student, revision }: Target, { theClass, machine }: OpenClass): Promise<Case> {
  const found = findCase(theClass, student);
  const { row } = await machine.assess(withWork(found, theClass.clock, machine.suite));
  if (revision === undefined || revision === row.revision) return found;
  throw new ConflictError(`${row.name} has changed since you looked, so nothing was saved. Look again.`);
}

function loginName(): string {
  try {
    return userInfo().username;
  } catch {
    // A container's user may have no name.
    return "unknown";
  }
}
