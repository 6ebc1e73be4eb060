// The doubts on one member's mark that show only when the whole class is looked at.
import { CONFIRM, type Doubt, doubtsOf } from "../../core/model/doubt.ts";
import { standing } from "../decisions/history.ts";
import { listed } from "../lists.ts";
import type { Gathered } from "../students/class.ts";
import type { Member } from "../students/members.ts";
import { type Clock, showDeadline } from "../students/timing.ts";
import { goneIdsOf, lostDecisions } from "./remember.ts";

export function classDoubts(gathered: Gathered): (member: Member) => Doubt[] {
  const { classFile, attempts, clock } = gathered;
  const [lost, moved, goneIds] = [lostFor(gathered), movedDecisions(gathered), goneIdsOf(gathered)];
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
      ...doubtsOf("misplaced-decision", ...moved(member), likely.length > 0 && leftBehind),
      ...doubtsOf("short-extension", shortExtension(member, clock)),
      ...doubtsOf("damage", ...damage),
    ];
  };
}

/** A lost decision holds whom it was for, and whoever now has the work that it was about. */
function lostFor(gathered: Gathered): (member: Member) => string[] {
  const lost = lostDecisions(gathered);
  return ({ id, attempts }) =>
    lost
      .filter(
        ({ student, sender }) =>
          [student.id, ...(student.successors ?? [])].includes(id) ||
          attempts.some((each) => each.sender.key === sender),
      )
      .map(
        ({ id, label }) =>
          `${label} (${id.slice(0, 6)}) is gone from decisions/, or cut short. Restore it, or ${CONFIRM} without it.`,
      );
}

/** Decisions go with the work, but an extension or a hold may have been meant for the person who had it then. */
function movedDecisions({ members }: Gathered): (member: Member) => string[] {
  const people = new Set(members.flatMap(({ person }) => person?.id ?? []));
  const moved = members.flatMap(({ id: owner, history }) =>
    standing(history)
      .filter(({ decision }) => (decision.due !== undefined || decision.hold) && decision.is === undefined)
      .filter(({ decision: { about = owner, sender } }) => sender && about !== owner && people.has(about))
      .map(({ decision: { about, due } }) => ({ owner, about, what: due ? `An extension to ${due}` : "A hold" })),
  );
  return ({ id }) =>
    moved
      .filter(({ owner, about }) => id === owner || id === about)
      .map(({ owner, about, what }) => `${what} for ${about} went with their work to ${owner}.`);
}

function shortExtension(member: Member, clock: Clock): string | false {
  const [own, listed] = [clock.deadlineOf(member), clock.listedDeadline(member)];
  const isShort = own && (listed ? own < listed : member.attempts.some((each) => clock.timing(each, member).days > 0));
  if (!isShort) return false;
  const instead = listed ? `before the deadline of ${showDeadline(listed)}` : "though the class has no deadline";
  return `Their extension ends at ${showDeadline(own)}, ${instead}.`;
}
