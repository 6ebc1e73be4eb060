import { userInfo } from "node:os";
import type { Amendment, Offered } from "../core/model/comment.ts";
import { ConflictError, type HistoryEntry, type Ruling } from "../core/model/decision.ts";
import { Refusal } from "../core/model/errors.ts";
import type { StudentRecord } from "../core/model/overview.ts";
import type { Sources } from "../core/model/place.ts";
import type { Result } from "../core/model/result.ts";
import type { SimilarPair } from "../core/model/similarity.ts";
import type { Suite } from "../core/model/suite.ts";
import { wantedNames } from "../core/model/wanted-files.ts";
import { gradedSources } from "../languages/submitted.ts";
import { amend, findReusable } from "./comments/amend.ts";
import { contentsOf, readCommentFiles, reusablesIn } from "./comments/comment-files.ts";
import { offeredIn } from "./comments/reuse.ts";
import { appendDecisions, type KnownDecisions, readDecisions } from "./decisions/decision-files.ts";
import { draft, type Drafts } from "./decisions/draft.ts";
import { findStudent } from "./decisions/find-student.ts";
import { checkRuling } from "./decisions/rulings.ts";
import { withSharers } from "./decisions/shared.ts";
import { warningsOf } from "./decisions/warnings.ts";
import { readPairs } from "./export/pairs.ts";
import { overviewOf, type Update, updateFolder } from "./export/update.ts";
import { assess } from "./publishing/assess.ts";
import type { Services } from "./services.ts";
import { pathsIn, readAttempts } from "./store/attempts.ts";
import { readClassFile } from "./store/class-file.ts";
import { Folder } from "./store/folder.ts";
import { readMemory } from "./store/memory.ts";
import { ResultCache } from "./store/result-cache.ts";
import { type Snapshot, snapshotsOf } from "./students/snapshots.ts";
import { type Class, resolveClass, type Student } from "./students/class.ts";
import { readSubmitted, submittedTexts } from "./students/submission.ts";
import { manualRevision } from "../core/model/manual-revision.ts";
import { pathOf } from "./students/answers.ts";
import { handedInBy } from "./students/shared-work.ts";

/** With a `revision`, the save is refused if the student has changed since it was read. */
export interface Target {
  student: string;
  revision?: string;
  /** This student's own number for the entry that the ruling undoes or edits, where the targets' numbers differ. */
  entry?: number;
}

/** The folder, once something new is stored. */
export interface Followed extends Omit<Update, "hasFeedback"> {
  /** What kept the folder's other files from following. The decision is stored all the same. */
  failure?: unknown;
}

export interface Recorded extends Followed {
  /** The targets' ids afterwards. */
  students: string[];
  /** Theirs, in the same order. */
  histories: HistoryEntry[][];
  /** What `warnings` would have said of it. */
  warnings: string[];
}

/** A locked folder, as one call found it. */
interface OpenClass {
  folder: Folder;
  theClass: Class;
  cache: ResultCache;
}

/** A grading folder that `grade` has made. Each call looks at it afresh, since other TAs may be at work in it. */
export class Gradebook {
  readonly #decisions: KnownDecisions = new Map();

  constructor(
    private readonly root: string,
    private readonly services: Services,
  ) {}

  refresh(): Promise<Update> {
    return this.#open(({ folder, theClass, cache }) => updateFolder(folder, theClass, cache, this.services, true));
  }

  /** The similar pairs, as the last update left them. */
  similar(): SimilarPair[] {
    return readPairs(this.root) ?? [];
  }

  student(id: string): Promise<StudentRecord> {
    return this.#open((open) => recordOf(id, open));
  }

  /** Several at one look, which costs little more than one. Any whom the class no longer has are left out. */
  students(ids: string[]): Promise<StudentRecord[]> {
    return this.#open((open) => {
      const present = ids.filter((id) => open.theClass.students.some((student) => student.id === id));
      return Promise.all(present.map((id) => recordOf(id, open)));
    });
  }

  /** What a student's result was made from, for running a case of it again. */
  graded(id: string): Promise<{ suite: Suite; sources: Sources; result: Result }> {
    return this.#open(async ({ theClass, cache }) => {
      const { result, counted } = await assess(findStudent(theClass, id), theClass, cache);
      return { suite: cache.suite, sources: gradedSources(readSubmitted(counted), cache.suite), result };
    });
  }

  /** What a TA should hear before this ruling is recorded. It rejects where `record` would, and stores nothing. */
  warnings(targets: Target[], ruling: Ruling, who = loginName()): Promise<string[]> {
    return this.#open(async (open) => warningsOf(await drafted(targets, ruling, who, open), open.theClass, open.cache));
  }

  /** Records one ruling for all the targets or for none, and updates every file. If it rejects, nothing is recorded. */
  record(targets: Target[], ruling: Ruling, who = loginName()): Promise<Recorded> {
    return this.#open(async (open) => {
      const { folder, theClass, cache } = open;
      const drafts = await drafted(targets, ruling, who, open);
      const { entries, after, owners } = drafts;
      const warnings = await warningsOf(drafts, theClass, cache);
      const said = { students: owners.map(({ id }) => id), histories: owners.map(({ history }) => history), warnings };
      await appendDecisions(folder, entries, drafts.kept);
      return { ...(await this.#follow(after, open)), ...said };
    });
  }

  /** The starter and each version of a student's work. */
  snapshots(id: string): Promise<{ snapshots: Snapshot[]; language?: string }> {
    return this.#open(async ({ theClass, cache }) => {
      const student = findStudent(theClass, id);
      const { counted, result } = await assess(student, theClass, cache);
      return { snapshots: snapshotsOf(student, counted, theClass.clock, cache.suite), language: result.language };
    });
  }

  /** The reusable comments, oldest first. */
  reusables(): Promise<Offered[]> {
    return this.#open(async ({ theClass }) => offeredIn(theClass.comments, theClass.students));
  }

  /** Changes a reusable comment for all who have it. With `entries`, it is refused if its history has grown since. */
  amend(
    target: { comment: string; entries?: number },
    amendment: Amendment,
    who = loginName(),
  ): Promise<Followed & { reusable: Offered }> {
    return this.#open(async (open) => {
      const { folder, theClass, cache } = open;
      const { comments = [] } = theClass;
      const reusable = findReusable(target.comment, reusablesIn(comments));
      const file = amend(reusable, amendment, { who, entries: target.entries }, cache.suite);
      const after = resolveClass({ ...theClass, comments: [...comments, file] }, cache.suite);
      folder.save(contentsOf([file]));
      const offered = offeredIn(after.comments, after.students);
      return { ...(await this.#follow(after, open)), reusable: findReusable(reusable.id, offered) };
    });
  }

  /** Updates every file, once something new is stored. */
  async #follow(after: Class, { folder, cache }: OpenClass): Promise<Followed> {
    try {
      return await updateFolder(folder, after, cache, this.services);
    } catch (failure) {
      // The class is still given as the decision has left it.
      const tried = await Promise.allSettled(
        after.students.map(async (student) => ({ student, ...(await assess(student, after, cache)) })),
      );
      const assessed = tried.flatMap((each) => (each.status === "fulfilled" ? [each.value] : []));
      return { overview: overviewOf(after, cache.suite, assessed), changes: [], pairs: this.similar(), failure };
    }
  }

  async #open<T>(work: (open: OpenClass) => Promise<T>): Promise<T> {
    // Before the lock, which would leave a trace in a folder that is not Dozen's.
    readClassFile(this.root);
    return Folder.use(this.root, async (folder) => {
      const classFile = readClassFile(this.root);
      const attempts = readAttempts(folder, classFile.receipts);
      const decisions = await readDecisions(folder, this.#decisions);
      const { course, assignment, options } = classFile;
      const settings = { showHidden: options.showHidden };
      const cache =
        ResultCache.resume(folder, settings) ??
        ResultCache.start(folder, await this.services.openSuite(course, assignment, classFile.language), settings);
      const memory = readMemory(folder, classFile);
      const theClass = resolveClass(
        { classFile, attempts, decisions, comments: readCommentFiles(folder, memory), memory },
        cache.suite,
      );
      return work({ folder, theClass, cache }).finally(() => cache.grader.close());
    });
  }
}

async function recordOf(id: string, { theClass, cache }: OpenClass): Promise<StudentRecord> {
  const student = findStudent(theClass, id);
  const { row, result, counted } = await assess(student, theClass, cache);
  const attempts = student.attempts.map((attempt) => {
    const { time, days } = theClass.clock.timing(attempt, student);
    const own = result.status === "late" ? [] : counted.files.filter((file) => file.attempt === attempt);
    const countsFor = wantedNames(cache.suite.brief).length > 1 ? own.map(({ wanted }) => wanted) : undefined;
    const by = handedInBy(attempt, student);
    return { time, by, late: days > 0, counts: own.length > 0, countsFor, files: pathsIn(attempt) };
  });
  const files = submittedTexts(counted, cache.suite);
  const history = withSharers(student, theClass.students);
  const answers = Object.fromEntries(
    (counted.answers ?? []).map((each) => [each.file, { path: pathOf(each, student.attempts), notes: each.notes }]),
  );
  const others = theClass.students.filter(({ id, group }) => group && group === student.group && id !== student.id);
  const partners = await Promise.all(others.map(async (other) => (await assess(other, theClass, cache)).row));
  return {
    row,
    partners,
    result,
    files,
    answers,
    decisions: student.decisions,
    history,
    attempts,
    reusables: offeredIn(theClass.comments, theClass.students),
  };
}

async function drafted(targets: Target[], ruling: Ruling, who: string, open: OpenClass): Promise<Drafts> {
  const { theClass, cache } = open;
  checkRuling(ruling, theClass.classFile, cache.suite);
  if (targets.length > 1 && ruling.is !== undefined) throw new Refusal("Say whose work it is one at a time.");
  const students = new Map<Student, number | undefined>();
  for (const target of targets) students.set(await unchanged(target, ruling, open), target.entry);
  return draft(students, ruling, who, theClass, cache);
}

async function unchanged(target: Target, ruling: Ruling, { theClass, cache }: OpenClass): Promise<Student> {
  const { student: wanted, revision } = target;
  const student = revision ? theClass.students.find(({ id }) => id === wanted) : findStudent(theClass, wanted);
  const row = student && (await assess(student, theClass, cache)).row;
  if (student && (revision === undefined || revision === row!.revision)) return student;
  if (student && revision === manualRevision(row!, partsMarked(ruling, student, target.entry))) return student;
  throw new ConflictError(`${row?.name ?? wanted} has changed since you looked, so nothing was saved. Look again.`);
}

/** The parts whose marks a ruling gives or takes back, if it does nothing else but comment. */
function partsMarked({ undo, ...ruling }: Ruling, { history }: Student, entry?: number): string[] {
  const undone = undo === undefined ? undefined : history.find(({ number }) => number === (entry ?? undo))?.decision;
  const { parts, levels, manual, style, waive, charge, due, is, file, ok, hold } = undone ?? { ...ruling, manual: {} };
  const doesMore = [style, waive, charge, due, is, file, ok, hold].some((each) => each !== undefined);
  return doesMore ? [] : Object.keys({ ...parts, ...levels, ...manual });
}

function loginName(): string {
  try {
    return userInfo().username;
  } catch {
    // A container's user may have no name.
    return "unknown";
  }
}
