import type { Decision } from "../../model/decision.ts";
import { fileNamesFor } from "../intake/file-names.ts";
import type { Attempt, Sender } from "../store/attempts.ts";
import type { ClassFile } from "../store/class-file.ts";
import type { Filed } from "../decisions/decision-files.ts";
import { compareText, groupBy, listed, unique } from "../lists.ts";
import { Directory } from "../roster/directory.ts";
import { type Match, matchSenders } from "../roster/match.ts";
import type { Person, Roster } from "../roster/roster.ts";

/** One row of the class: a person on the roster, or a sender who is matched to nobody. */
export interface Student {
  id: string;
  name: string;
  fileName: string;
  person?: Person;
  /** Where there is a roster and the sender was not found on it. */
  unmatched?: { why: string; candidates: Person[] };
  /** The ids of unmatched work that may be this person's. */
  mayOwn: string[];
  /** Oldest first, as are the decisions. */
  attempts: Attempt[];
  decisions: Decision[];
  notes: string[];
}

/** Works out who is in the class, and whose each attempt and decision is. */
export function gatherStudents(
  attempts: Attempt[],
  filed: Filed[],
  downloads: ClassFile["downloads"],
  roster: Roster | undefined,
): { students: Student[]; warnings: string[] } {
  const ordered = inOrder(attempts, downloads);
  const senders = ordered.map(({ sender }) => sender);
  const decisions = inTimeOrder(filed);
  const directory = new Directory(roster?.people ?? []);
  const matches = roster && matchSenders(senders, roster, directory, settledSenders(decisions, senders));

  const byId = new Map((roster?.people ?? []).map((person) => [person.id, newStudent(person.id, person)]));
  const bySender = new Map<string, Student>();
  for (const attempt of ordered) {
    const { sender } = attempt;
    const student = bySender.get(sender.key) ?? placeSender(sender, matches?.get(sender.key), byId);
    bySender.set(sender.key, student);
    student.attempts.push(attempt);
    if (!student.person?.name && sender.name) student.name = sender.name;
  }

  suspectNameless([...byId.values()]);

  const strays: string[] = [];
  for (const { student: id, decision } of decisions) {
    const [person, another] = directory.withKey(id);
    const owner =
      bySender.get(decision.sender ?? "") ??
      byId.get(id) ??
      bySender.get(senders.find((sender) => sender.id === id)?.key ?? "") ??
      (person && !another ? byId.get(person.id) : undefined);
    if (owner) owner.decisions.push(decision);
    else strays.push(id);
  }

  const fileNames = fileNamesFor([...byId.keys()]);
  const students = [...byId.values()].sort((a, b) => compareText(a.id, b.id));
  for (const student of students) student.fileName = fileNames.get(student.id)!;
  const warning = `decisions/ has decisions for ${listed(unique(strays))}, whom the class does not have. They are kept.`;
  return { students, warnings: strays.length > 0 ? [warning] : [] };
}

function newStudent(id: string, person?: Person): Student {
  return { id, name: person?.name || id, fileName: "", person, mayOwn: [], attempts: [], decisions: [], notes: [] };
}

function placeSender(sender: Sender, match: Match | undefined, byId: Map<string, Student>): Student {
  if (match?.person) {
    const student = byId.get(match.person.id)!;
    if (match.note) student.notes.push(match.note);
    return student;
  }
  // The LMS's own id may be the roster's id for somebody else. Only a TA's folder may borrow an LMS's id on purpose.
  const isFree = (id: string): boolean => {
    const other = byId.get(id);
    return !other || (!match && [sender, other.attempts[0].sender].some(({ lms }) => lms === "plain"));
  };
  let id = sender.id;
  while (!isFree(id)) id = `${sender.lms}-${id}`;
  const student = byId.get(id) ?? { ...newStudent(id), unmatched: match };
  byId.set(id, student);
  for (const person of match?.candidates ?? []) byId.get(person.id)!.mayOwn.push(id);
  return student;
}

/** Where the roster gives no name, nothing says that work which came under a name is not that person's. */
function suspectNameless(students: Student[]): void {
  const unmatched = students.filter((student) => student.unmatched?.candidates.length === 0).map(({ id }) => id);
  for (const student of students) {
    if (student.person?.name === "" && student.attempts.length === 0) student.mayOwn.push(...unmatched);
  }
}

/** The roster id that a TA last gave each sender, by the sender's key. */
function settledSenders(decisions: Filed[], senders: Sender[]): Map<string, string> {
  const settled = new Map<string, string>();
  for (const { student, decision } of decisions) {
    if (decision.is === undefined) continue;
    const key = decision.sender ?? senders.find(({ id }) => id === student)?.key;
    if (key) settled.set(key, decision.is);
  }
  return settled;
}

/** Each file keeps its own order, whatever the TAs' clocks said. Times only interleave one student's several files. */
function inTimeOrder(filed: Filed[]): Filed[] {
  const timed = [...groupBy(filed, ({ student }) => student).values()].flatMap((file) => {
    let latest = 0;
    return file.map((each) => ({ each, at: (latest = Math.max(latest, Date.parse(each.decision.when ?? "") || 0)) }));
  });
  return timed.sort((a, b) => a.at - b.at).map(({ each }) => each);
}

/** By the LMS's time or serial number, else by which download came later. A damaged copy gives way to a whole one. */
function inOrder(attempts: Attempt[], downloads: ClassFile["downloads"]): Attempt[] {
  const arrival = new Map(downloads.flatMap(({ attempts: keys }, index) => keys.map((key) => [key, index])));
  const arrived = ({ key }: Attempt): number => arrival.get(key) ?? -1;
  const serial = ({ files }: Attempt): number => Math.max(0, ...files.map((file) => file.serial ?? 0));
  const isWhole = (attempt: Attempt): number =>
    Number(!(attempt.time || serial(attempt)) || attempt.files.every(({ problem }) => !problem));
  const bySender = [...groupBy(attempts, ({ sender }) => sender.key).values()].map((own) =>
    own.sort(
      (a, b) =>
        compareText(a.time ?? "", b.time ?? "") ||
        serial(a) - serial(b) ||
        isWhole(a) - isWhole(b) ||
        arrived(a) - arrived(b) ||
        compareText(a.key, b.key),
    ),
  );
  const last = (own: Attempt[]): number => Math.max(...own.map(arrived));
  return bySender.sort((a, b) => last(a) - last(b) || compareText(a[0].sender.key, b[0].sender.key)).flat();
}
