// Who is in which group, and whose the work is that bears a group's name.
import { compareText, groupBy, unique } from "../lists.ts";
import { assignmentIn } from "../roster/classroom.ts";
import type { RowProblem, StudentList } from "../store/student-list.ts";
import { clashes, groupKey, isGroupCalled, RowFinder } from "./list-rows.ts";
import type { LmsGroups } from "./lms-groups.ts";
import { type Member, newMember } from "./member.ts";

/** A group while its members still have only their own attempts. */
export interface Formed {
  name: string;
  members: Member[];
  /** The keys of the senders that stand for the whole group, as in an LMS's group assignment. */
  senders: string[];
  isListed: boolean;
}

interface GroupSources {
  list: StudentList | undefined;
  /** Undefined without a roster. */
  lms: LmsGroups | undefined;
}

/**
 * The file decides for those whom it puts in a group, and the LMS for the rest. Work under a group's name is moved to one
 * of its members, and so leaves `byId`. Without a roster, a member who handed nothing in is added to it.
 */
export function formGroups(
  byId: Map<string, Member>,
  sources: GroupSources,
): { groups: Formed[]; problems: RowProblem[] } {
  const { list, lms } = sources;
  if (!list && !lms?.names.size) return { groups: [], problems: [] };
  if (list && !lms) addUnknown(byId, list);
  const everyone = [...byId.values()].sort((a, b) => compareText(a.id, b.id));
  const { found, problems } = list ? new RowFinder(everyone).rowsOf("groups", list) : { found: [], problems: [] };

  // In a clash that a later roster has brought about, the first row stands.
  const names = new Map(found.toReversed().map(({ member, row }) => [member, row.value]));
  const formed = (members: Member[], nameOf: (member: Member) => string): Formed[] =>
    [...groupBy(members, (member) => groupKey(nameOf(member))).values()].map((same) => {
      const isListed = same.some((member) => names.has(member) || !lms!.unlisted.has(member.person!));
      return { name: nameOf(same[0]), members: same, senders: [], isListed };
    });
  const [listed, others] = [everyone.filter((each) => names.has(each)), everyone.filter((each) => !names.has(each))];
  const groups = [
    ...formed(listed, (member) => names.get(member)!),
    ...formed(
      others.filter(({ person }) => lms?.names.has(person!)),
      ({ person }) => lms!.names.get(person!)!,
    ),
  ];

  for (const { name, members } of groups) if (members.length === 1 && names.has(members[0])) members[0].aloneIn = name;

  // GitHub Classroom puts the assignment's name before a team's.
  const senders = everyone.flatMap(({ attempts }) => attempts.map(({ sender }) => sender));
  const folders = unique(senders.filter(({ lms }) => lms === "plain").map(({ id }) => id.toLowerCase()));
  const called = (written: string): Formed[] => groups.filter(({ name }) => isGroupCalled(name, written));
  const unplaced = others.filter(({ person, attempts }) => !person && attempts.length > 0);
  const start = unplaced.length > 0 ? assignmentIn(folders, (name) => called(name).length > 0) : undefined;
  for (const work of unplaced) {
    const name = (work.handedAs ?? work.attempts.at(-1)!.sender.name).toLowerCase();
    const group = groupOfWork(work, groups, called(start && name.startsWith(start) ? name.slice(start.length) : name));
    if (!group) continue;
    // Moodle's worksheet has the work's time in the rows of those who are in the group there.
    const holder = group.members.find(({ person }) => work.unmatched?.members?.includes(person!)) ?? group.members[0];
    holder.attempts.push(...work.attempts);
    holder.handedAs = work.handedAs ?? group.name;
    group.senders.push(...work.attempts.map(({ sender }) => sender.key));
    byId.delete(work.id);
  }
  return { groups, problems: [...problems, ...clashes("groups", list, found, "is in two groups")] };
}

function addUnknown(byId: Map<string, Member>, { rows }: StudentList): void {
  const finder = new RowFinder([...byId.values()]);
  const unknown = rows.filter((row) => row.value !== "" && row.student.length > 0 && finder.whom(row).length === 0);
  for (const { student } of unknown) byId.set(student[0], newMember(student[0]));
}

/** The group that has all of those who are known to be behind the work, or else the only one of its name. */
function groupOfWork({ unmatched }: Member, groups: Formed[], called: Formed[]): Formed | undefined {
  if (unmatched?.isGiven) return undefined;
  const behind = unmatched?.members ?? [];
  const theirs = unique(
    behind.map((one) => groups.find(({ members }) => members.some(({ person }) => person === one))),
  );
  if (theirs.length === 1 && theirs[0]) return theirs[0];
  const fitting = behind.length > 0 ? called.filter((group) => theirs.includes(group)) : called;
  return fitting.length === 1 ? fitting[0] : undefined;
}
