import { type Filed, secondCopy } from "../decisions/decision-files.ts";
import { choosesWork, historyOf, inTimeOrder, standing, standingDecisions, targetOf } from "../decisions/history.ts";
import { fileNamesFor } from "../intake/file-names.ts";
import { compareText, groupBy, unique } from "../lists.ts";
import { Directory } from "../roster/directory.ts";
import type { Match } from "../roster/match.ts";
import type { Roster } from "../roster/roster.ts";
import { simpleWords } from "../../core/text/simplify.ts";
import type { Attempt, Sender } from "../store/attempts.ts";
import type { ClassFile } from "../store/class-file.ts";
import type { RowProblem } from "../store/student-list.ts";
import { inOrder } from "./attempt-order.ts";
import { type Formed, formGroups } from "./groups.ts";
import { identify, identityDoubts } from "./identity.ts";
import { lmsGroups } from "./lms-groups.ts";
import { type Member, type Members, newMember } from "./member.ts";

/** The class, while each member has only their own attempts. */
interface Unshared extends Members {
  groups: Formed[];
  problems: RowProblem[];
  warnings: string[];
}

/** Works out who is in the class, and whose each attempt and decision is. */
export function gatherMembers(attempts: Attempt[], filed: Filed[], classFile: ClassFile, roster?: Roster): Unshared {
  const { downloads, lists } = classFile;
  const ordered = inOrder(attempts, downloads);
  const senders = ordered.map(({ sender }) => sender);
  const directory = new Directory(roster?.people ?? []);
  const entries = inTimeOrder(filed, (id) => directory.withId(id).length > 0);
  const history = historyOf(entries);
  const standingIds = new Set(standing(history).map(({ id }) => id));
  const undone = new Map(history.filter(({ undoneBy }) => undoneBy).map(({ id, decision }) => [id, decision]));
  const stands = ({ id }: Filed): boolean => standingIds.has(id);
  const identities = roster && identify(senders, entries.filter(stands), roster, directory);

  const byId = new Map((roster?.people ?? []).map((person) => [person.id, newMember(person.id, person)]));
  const bySender = new Map<string, Member>();
  for (const attempt of ordered) {
    const { sender } = attempt;
    const member = bySender.get(sender.key) ?? placeSender(sender, identities?.matches.get(sender.key), byId);
    bySender.set(sender.key, member);
    member.attempts.push(attempt);
    if (!member.person?.name && sender.name) member.name = sender.name;
  }
  for (const key of identities?.given.keys() ?? [])
    Object.assign(bySender.get(key)!.unmatched ?? {}, { isGiven: true });

  const lms = identities && lmsGroups(roster, [...byId.values()], identities.unaided, downloads);
  const { groups, problems } = formGroups(byId, { list: lists?.groups, lms });
  const groupOf = new Map(groups.flatMap((group) => group.members.map((member) => [member, group])));
  for (const member of byId.values()) {
    const group = groupOf.get(member);
    for (const key of unique(member.attempts.map(({ sender }) => sender.key))) {
      bySender.set(key, member);
      const match = identities?.matches.get(key);
      if (match?.group) group?.senders.push(key);
      // The note asks who is in the group, and a list has answered that.
      const isAnswered = group?.isListed && match?.group === member.handedAs;
      if (match?.person && match.note && !isAnswered) member.notes.push(match.note);
    }
  }

  const entryWithId = new Map<string | undefined, Filed>(entries.map((entry) => [entry.id, entry]));
  const ownerOf = ({ id, student, decision }: Filed): Member | undefined => {
    const target = entryWithId.get(targetOf(decision));
    if (target) return ownerOf(target);
    // An extension is the person's, whatever becomes of the work that they had then.
    if (decision.due !== undefined && decision.is === undefined && byId.get(student)?.person) return byId.get(student);
    const [person, another] = directory.withKey(student);
    // One that Dozen recorded with no sender was for a person who had no work, whatever work bears their id.
    const namesake = decision.about === undefined ? senders.find((sender) => sender.id === student) : undefined;
    return (
      bySender.get(identities?.senderOf.get(id) ?? decision.sender ?? "") ??
      byId.get(student) ??
      bySender.get(namesake?.key ?? "") ??
      (person && !another ? byId.get(person.id) : undefined)
    );
  };
  const owned = groupBy(entries, (entry) => ownerOf(entry)?.id ?? "");
  const strays = (owned.get("") ?? []).filter(stands);
  strays.forEach((stray) => refuseCopy(stray, byId));

  const choices = entries
    .filter((entry) => stands(entry) && choosesWork(entry.decision))
    .map((entry) => ({ entry, about: [ownerOf(entry)?.id, entry.decision.is && entry.student, entry.decision.is] }));

  const fileNames = fileNamesFor([...byId.keys()]);
  const members = [...byId.values()].sort((a, b) => compareText(a.id, b.id));
  for (const member of members) {
    member.fileName = fileNames.get(member.id)!;
    member.history = historyOf(owned.get(member.id) ?? []);
    member.decisions = standingDecisions(member.history);
    member.choices = choices.filter(({ about }) => about.includes(member.id)).map(({ entry }) => entry);
    member.doubts = identities ? identityDoubts(member, identities) : [];
  }
  return { members, strays, undone, groups, problems, warnings: lists?.groups ? [] : (lms?.warnings ?? []) };
}

function placeSender(sender: Sender, match: Match | undefined, byId: Map<string, Member>): Member {
  if (match?.person) {
    const member = byId.get(match.person.id)!;
    return Object.assign(member, { handedAs: match.group ?? member.handedAs });
  }
  // The LMS's own id may be the roster's id for somebody else. Only a TA's folder may borrow an LMS's id on purpose.
  const isFree = (id: string): boolean => {
    const other = byId.get(id);
    return !other || (!match && [sender, other.attempts[0].sender].some(({ lms }) => lms === "plain"));
  };
  let id = sender.id;
  while (!isFree(id)) id = `${sender.lms}-${id}`;
  const member = byId.get(id) ?? { ...newMember(id), unmatched: match, handedAs: match?.group };
  byId.set(id, member);
  return member;
}

/** A synced drive adds words of its own to the name of a file that two TAs changed, in any language. */
function refuseCopy({ student: stem, file, isUnsigned }: Filed, byId: Map<string, Member>): void {
  const spaced = (text: string): string => ` ${simpleWords(text).join(" ")} `;
  const ids = isUnsigned ? [...byId.keys()].filter((id) => spaced(stem).includes(spaced(id))) : [];
  if (ids.length > 0) throw secondCopy(`decisions/${file}`, ids.sort((a, b) => b.length - a.length)[0]);
}
