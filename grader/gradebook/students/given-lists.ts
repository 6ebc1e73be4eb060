// Takes in the files that come with --groups, --extensions, --times and --classroom.
import { DozenError } from "../../core/model/errors.ts";
import type { Suite } from "../../core/model/suite.ts";
import { listed } from "../lists.ts";
import { bySender } from "../store/attempts.ts";
import type { ClassFile } from "../store/class-file.ts";
import { LIST_KINDS, type ListKind, type StudentLists } from "../store/student-list.ts";
import { inOrder } from "./attempt-order.ts";
import { type Class, resolveClass } from "./class.ts";
import type { Stored } from "./gathered.ts";
import { RowFinder } from "./list-rows.ts";
import { ownAttempts } from "./member.ts";

const MOST_PROBLEMS = 10;

/** A new file replaces the last of its kind. */
export async function readLists(
  paths: Partial<Record<ListKind, string | false>>,
  earlier: StudentLists | undefined,
): Promise<StudentLists | undefined> {
  const lists = { ...earlier };
  for (const kind of LIST_KINDS) {
    const path = paths[kind];
    if (path === false) delete lists[kind];
    else if (path !== undefined) lists[kind] = (await import("../roster/read-list.ts")).readList(path, kind);
  }
  return Object.keys(lists).length > 0 ? lists : undefined;
}

/** The class, unless a file that was `given` just now is refused. What its rows came to mean goes into class.json. */
export function withLists(stored: Stored, given: ListKind[], earlier: ClassFile | undefined, suite: Suite): Class {
  const { classFile } = stored;
  if (given.includes("times")) classFile.listedTimes = earlierVersions(stored);
  const theClass = resolveClass(stored, suite);
  const fatal = theClass.problems.filter(({ kind, isFatal }) => isFatal && given.includes(kind));
  if (fatal.length > 0) {
    const lines = fatal.slice(0, MOST_PROBLEMS).map(({ message }) => message);
    const more = fatal.length > MOST_PROBLEMS ? [`There are ${fatal.length - MOST_PROBLEMS} more such rows.`] : [];
    throw new DozenError([...lines, ...more, "Mend the file, and give it again. Nothing was changed."].join("\n"));
  }
  const { lists } = classFile;
  classFile.listedTimes = lists?.times && theClass.listedTimes;
  if (given.length === 0) return theClass;

  const finder = new RowFinder(theClass.students.map((each) => ({ ...each, attempts: ownAttempts(each) })));
  for (const kind of given) if (lists?.[kind]) lists[kind] = finder.pinned(lists[kind]);
  const [before, now] = [earlier?.lists, lists].map((each) =>
    finder.rowsOf("extensions", each?.extensions).found.map(({ member }) => member),
  );
  const dropped = before.filter((member) => !now.includes(member)).map(({ name }) => name);
  if (dropped.length === 0) return theClass;
  const warning = `The extensions of ${listed(dropped)} were in the last file, and no longer apply.`;
  return { ...theClass, warnings: [...theClass.warnings, warning] };
}

/** The times that a new file leaves as they are: it dates only each sender's latest upload. */
function earlierVersions({ classFile, attempts }: Stored): Record<string, string> {
  const ofEachSender = bySender(inOrder([...attempts.values()], classFile.downloads));
  const latest = new Set([...ofEachSender.values()].map((own) => own.at(-1)!.key));
  return Object.fromEntries(Object.entries(classFile.listedTimes ?? {}).filter(([key]) => !latest.has(key)));
}
