import { userInfo } from "node:os";
import { ConflictError, type Decision, type Ruling } from "../model/decision.ts";
import { DozenError } from "../model/errors.ts";
import type { StudentRecord } from "../model/overview.ts";
import type { SimilarPair } from "../model/similarity.ts";
import { changesMarks } from "../result/decide.ts";
import { assess, type Assessment, type Case } from "./assess.ts";
import { type Class, resolveClass, type Stored } from "./class.ts";
import { readAttempts } from "./folder/attempts.ts";
import { readClassFile } from "./folder/class-file.ts";
import { appendDecisions, readDecisions } from "./folder/decisions.ts";
import { Folder } from "./folder/folder.ts";
import { unique } from "./lists.ts";
import { Machine } from "./machine.ts";
import { checkRuling, filesOf, findCase, spellOut } from "./rulings.ts";
import type { Services } from "./services.ts";
import { readPairs, type Update, updateFolder } from "./update.ts";

/** With a `revision`, the save is refused if the student has changed since it was read. */
export interface Target {
  student: string;
  revision?: string;
}

interface Session {
  folder: Folder;
  stored: Stored;
  theClass: Class;
  machine: Machine;
  look(studentCase: Case): Promise<Assessment>;
}

/** A grading folder that `grade` has made. Each call reads it afresh, since other TAs may be at work in it. */
export class Gradebook {
  constructor(
    private readonly root: string,
    private readonly services: Services,
  ) {}

  refresh(): Promise<Update> {
    return this.open(({ folder, theClass, machine }) => updateFolder(folder, theClass, machine, this.services, true));
  }

  /** The similar pairs, as the last update left them. */
  similar(): SimilarPair[] {
    return readPairs(this.root) ?? [];
  }

  student(id: string): Promise<StudentRecord> {
    return this.open(async ({ theClass, look }) => {
      const studentCase = findCase(theClass, id);
      const { student, work } = studentCase;
      const { row, result } = await look(studentCase);
      const attempts = student.attempts.map((attempt) => {
        const { time, days } = theClass.clock.time(attempt, student);
        return { time, late: days > 0, counts: !!work.file && attempt.key === work.attempt, files: filesOf(attempt) };
      });
      return { row, result, decisions: student.decisions, attempts };
    });
  }

  /** Records one ruling for all the targets or for none, and updates every file. `students` are their ids afterwards. */
  record(targets: Target[], ruling: Ruling, who = loginName()): Promise<Update & { students: string[] }> {
    return this.open(async ({ folder, stored, theClass, machine, look }) => {
      checkRuling(ruling, theClass, machine.suite);
      if (targets.length > 1 && ruling.is !== undefined) throw new DozenError("Say whose work it is one at a time.");
      for (const { student, revision } of targets) {
        const { row } = await look(findCase(theClass, student));
        if (revision === undefined || revision === row.revision) continue;
        throw new ConflictError(`${row.name} has changed since you looked, so nothing was saved. Look again.`);
      }

      const added = unique(targets.map(({ student }) => findCase(theClass, student))).map((each) => {
        const { id, fileName, attempts, decisions } = each.student;
        const sender = (attempts.find(({ key }) => key === each.work.attempt) ?? attempts.at(-1))?.sender.key;
        const decision: Decision = {
          who,
          when: nextTime(decisions),
          ...spellOut(ruling, each, theClass),
          about: id,
          sender,
        };
        return { student: id, fileName, decision };
      });
      // What a decision overrules is the file that counts once its own extension or match has taken effect.
      const decided = resolveClass({ ...stored, decisions: [...stored.decisions, ...added] }, machine.suite);
      const students: string[] = [];
      for (const { decision } of added) {
        const owner = decided.cases.find(({ student }) => student.decisions.includes(decision))!;
        const { seen, result } = await look(owner);
        if (changesMarks(decision) && result.status !== "graded") throw unmarkable(owner.student.id, result.status);
        if (changesMarks(decision) || decision.ok) decision.seen = seen;
        students.push(owner.student.id);
      }

      await appendDecisions(folder, added);
      const saved = resolveClass({ ...stored, decisions: await readDecisions(folder) }, machine.suite);
      return { ...(await updateFolder(folder, saved, machine, this.services)), students };
    });
  }

  private async open<T>(work: (session: Session) => Promise<T>): Promise<T> {
    // Before the lock, which would leave a trace in a folder that is not Dozen's.
    readClassFile(this.root);
    return Folder.use(this.root, async (folder) => {
      const classFile = readClassFile(this.root);
      const stored = { classFile, attempts: readAttempts(folder), decisions: await readDecisions(folder) };
      const { course, assignment, options } = classFile;
      const settings = { showHidden: options.showHidden };
      const machine =
        Machine.resume(folder, settings) ??
        Machine.start(folder, await this.services.openSuite(course, assignment), settings);
      const look: Session["look"] = async (each) => assess(each, await machine.result(each), machine.suite);
      const theClass = resolveClass(stored, machine.suite);
      return work({ folder, stored, theClass, machine, look }).finally(() => machine.grader.close());
    });
  }
}

function unmarkable(id: string, status: string): DozenError {
  const mend = status === "late" ? "Give an extension with --due" : "To mark it by hand, give points with --part";
  return new DozenError(`${id} has no marks to change: the status is ${status}. ${mend}.`);
}

/** Now, but after every earlier decision even if another TA's clock is ahead, since the later one wins. */
function nextTime(decisions: Decision[]): string {
  const earlier = decisions.map(({ when = "" }) => Date.parse(when) || 0);
  return new Date(Math.max(Date.now(), Math.max(0, ...earlier) + 1)).toISOString();
}

function loginName(): string {
  try {
    return userInfo().username;
  } catch {
    // A container's user may have no name.
    return "unknown";
  }
}
