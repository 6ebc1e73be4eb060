// The doubts on one member's mark that show only when the whole class is looked at.
import { CONFIRM, type Doubt, doubtsOf } from "../../core/model/doubt.ts";
import { lastSet } from "../decisions/history.ts";
import { listed } from "../lists.ts";
import { showTime } from "../students/deadline.ts";
import type { Gathered } from "../students/gathered.ts";
import { type Member, ownAttempts } from "../students/member.ts";
import { type Clock, showDeadline } from "../students/timing.ts";
import { goneIdsOf, lostDecisions } from "./gone.ts";
import { groupDecisionDoubts } from "./group-doubts.ts";

export function classDoubts(gathered: Gathered): (member: Member) => Doubt[] {
  const { classFile, attempts, clock } = gathered;
  const [lost, moved, goneIds] = [lostFor(gathered), movedDecisions(gathered), goneIdsOf(gathered)];
  const ofGroup = groupDecisionDoubts(gathered);
  // Without a receipt, nothing says whose a lost attempt was.
  const partial = classFile.downloads.filter((download) => download.attempts.some((key) => !attempts.has(key)));
  const damage = partial.map(
    ({ name }) => `submissions/ lacks some of the work in ${name}, which may be theirs. Give that download again.`,
  );
  return (member) => {
    const { likely } = goneIds(member);
    const leftBehind = `They seem to have had the id ${listed(likely)}, whose decisions do not apply to this one.`;
    return [
      ...doubtsOf("lost-decision", ...lost(member)),
      ...doubtsOf("misplaced-decision", ...moved(member), ...ofGroup(member), likely.length > 0 && leftBehind),
      ...doubtsOf("short-extension", shortExtension(member, clock), ...earlyRows(member, clock)),
      ...doubtsOf("damage", ...damage),
    ];
  };
}

/** A lost decision holds whom it was for, under any id that they may now have, and whoever has the work it was about. */
function lostFor(gathered: Gathered): (member: Member) => string[] {
  const lost = lostDecisions(gathered);
  const ids = new Set(gathered.members.map(({ id }) => id));
  return ({ id, person, attempts }) =>
    lost
      .filter(({ student, sender }) => {
        const isNew = !gathered.memory.students.has(id) || student.successors?.includes(id);
        const mayBeThem = student.id === id || (!sender && !!person && !ids.has(student.id) && isNew);
        return mayBeThem || attempts.some((each) => each.sender.key === sender);
      })
      .map(
        ({ id, label }) =>
          `${label} (${id.slice(0, 6)}) is gone from decisions/, or cut short. Restore it, or ${CONFIRM} without it.`,
      );
}

/** A decision that was made for one person about work that is now another's may be meant for either. */
function movedDecisions({ members, clock }: Gathered): (member: Member) => string[] {
  const people = new Map(members.filter(({ person }) => person).map((member) => [member.id, member]));
  const holders = new Map(members.flatMap((member) => ownAttempts(member).map(({ sender }) => [sender.key, member])));
  const moved = members
    .flatMap(({ decisions }) => decisions)
    .flatMap(({ about = "", sender = "", is, due, hold, comment, use }) => {
      const [from, to] = [people.get(about), holders.get(sender)];
      if (!from || !to || from === to || is !== undefined) return [];
      const said = (what: string, outcome: string): string =>
        `${what} was meant for ${from.name}, who then had the work that is now ${to.name}'s. ${outcome}`;
      const isLate = to.attempts.some((attempt) => clock.isLate(attempt, to));
      if (due !== undefined)
        return isLate ? [{ on: [to], message: said("An extension", `It stays with ${from.name}.`) }] : [];
      if (hold) return [{ on: [from, to], message: said("A hold", "It went with the work.") }];
      if (use) return [{ on: [to], message: said(`The reusable comment ${use}`, "It went with the work.") }];
      return comment ? [{ on: [to], message: said(`The comment "${comment}"`, "It went with the work.") }] : [];
    });
  return (member) => moved.filter(({ on }) => on.includes(member)).map(({ message }) => message);
}

/** The date that was meant may be one that their work is in time for. A TA's own extension settles it. */
function earlyRows(member: Member, clock: Clock): string[] {
  const { extensions, decisions } = member;
  const early = extensions.filter((each) => clock.isEarly(each) && lastSet("due", decisions) === undefined);
  if (early.length === 0 || !clock.needsTime(member)) return [];
  return early.map(
    ({ place, due }) => `${place}: their extension ends at ${showTime(due)}, before the class's deadline.`,
  );
}

function shortExtension(member: Member, clock: Clock): string | false {
  const [own, listed] = [clock.deadlineOf(member), clock.listedDeadline(member)];
  const isShort = own && (listed ? own < listed : member.attempts.some((each) => clock.isLate(each, member)));
  if (!isShort) return false;
  const instead = listed ? `before the deadline of ${showDeadline(listed)}` : "though the class has no deadline";
  return `Their extension ends at ${showDeadline(own)}, ${instead}.`;
}
