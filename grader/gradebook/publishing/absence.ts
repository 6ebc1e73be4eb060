// A 0 for absence needs every source to agree that nothing came in time.
import { CONFIRM, type Doubt, type DoubtKind, doubtsOf } from "../../core/model/doubt.ts";
import type { Result } from "../../core/model/result.ts";
import { compareText, groupBy, listed, unique } from "../lists.ts";
import type { Gathered } from "../students/gathered.ts";
import { showTime } from "../students/deadline.ts";
import type { Member } from "../students/member.ts";
import { showDeadline } from "../students/timing.ts";
import { goneIdsOf } from "./gone.ts";

/** These go by one student's own deadline, and so say nothing about a partner. */
const BY_DEADLINE: DoubtKind[] = ["stored-work", "open-extension"];

/** Whether nothing came in time. */
export function isAbsent(work?: Pick<Result, "status">): boolean {
  return work?.status === "missing" || work?.status === "late";
}

/** Gives what speaks against a 0 for a member whose work is missing or late. */
export function absenceDoubts(gathered: Gathered): (member: Member) => Doubt[] {
  const { members, attempts, classFile, clock } = gathered;
  const unmatched = members.filter((member) => member.unmatched);
  const byGroup = groupBy(members, ({ person }) => person?.listing.group ?? "");
  // Moodle's worksheet shows a group's work in each member's row.
  const isUnlisted = ({ handedAs, person, attempts, group }: Member): boolean =>
    !!handedAs && !!person && !group?.isListed && attempts.every(({ sender }) => sender.lms !== "moodle");
  const unlistedGroups = members.filter(isUnlisted);
  const goneIds = goneIdsOf(gathered);
  const newestTime = [...attempts.values()]
    .flatMap((attempt) => clock.timeOf(attempt) ?? [])
    .sort(compareText)
    .at(-1);

  const unmatchedWork = (member: Member): string | false => {
    const named = unmatched.filter((work) => work.unmatched!.candidates.includes(member.person!));
    // Names can differ altogether. That is worth telling everyone only when it keeps a 0 from them.
    const others = classFile.options.zeroMissing && member.person ? unmatched.filter(mayBeFrom(member)) : [];
    const ids = (named.length > 0 ? named : others).map(({ id }) => id);
    return ids.length > 0 && `The work of ${listed(ids)} may be theirs.`;
  };

  const groupWork = (member: Member): string | false => {
    if (member.group?.isListed) return false;
    if (member.aloneIn && member.attempts.length === 0)
      return `Nobody else is in their group, "${member.aloneIn}". Mend that name if it is mistyped, or ${CONFIRM}.`;
    const group = member.person?.listing.group;
    const others = group ? byGroup.get(group)! : classFile.options.zeroMissing ? unlistedGroups : [];
    const senders = others.filter(
      (other) => other !== member && (!other.group || other.group !== member.group) && other.attempts.length > 0,
    );
    const names = listed(senders.map(({ name }) => name));
    const what = group ? `work for their group, ${group}` : "work for a group, of which they may be a member";
    return (
      senders.length > 0 &&
      `${names} handed in ${what}. Give the groups with --groups, or ${CONFIRM} that it is not theirs.`
    );
  };

  // Nothing says when a download was made, but it was after the newest upload in it.
  const openExtension = (member: Member): string | false => {
    const deadline = clock.deadlineOf(member);
    if (!deadline || (clock.due && deadline <= clock.due) || member.attempts.some((each) => each.late)) return false;
    const hasEnded = newestTime !== undefined && clock.daysLate(newestTime, member) > 0;
    const mend = `Download again after that, and if nothing has come, ${CONFIRM}.`;
    return !hasEnded && `They have until ${showDeadline(deadline)}, and the downloads may be older. ${mend}`;
  };

  const storedWork = (member: Member): string | undefined => {
    const attempt = member.attempts.findLast((each) => !clock.isLate(each, member));
    const time = attempt && clock.timeOf(attempt);
    const what = attempt?.files.length ? "was not graded" : "holds no file";
    return attempt && `An upload came in time${time ? ` (${showTime(time)})` : ""}, but ${what}. Look, and ${CONFIRM}.`;
  };

  const ownDoubts = (member: Member): Doubt[] => {
    const sign = member.attempts.length === 0 && member.person?.listing.signOfWork;
    const gone = classFile.options.zeroMissing ? goneIds(member).possible : [];
    return [
      ...doubtsOf("unmatched-work", unmatchedWork(member)),
      ...doubtsOf(
        "roster-work",
        sign &&
          `The roster says "${sign}", but no download has their work. Download it again, or ${CONFIRM} that there is none.`,
      ),
      ...doubtsOf("group-work", groupWork(member)),
      ...doubtsOf("stored-work", storedWork(member)),
      ...doubtsOf("open-extension", openExtension(member)),
      ...doubtsOf(
        "gone-id",
        gone.length > 0 &&
          `There are decisions for ${listed(unique(gone))}, whom the roster does not have. If this is somebody else, ${CONFIRM}.`,
      ),
    ];
  };

  // Work that may be a partner's would be theirs too.
  return (member) => {
    const own = ownDoubts(member);
    const isNew = ({ kind, message }: Doubt): boolean =>
      !BY_DEADLINE.includes(kind) && own.every((doubt) => doubt.message !== message);
    const partners = members.filter((other) => other !== member && member.group && other.group === member.group);
    const theirs = partners.flatMap((other) =>
      ownDoubts(other)
        .filter(isNew)
        .map(({ cause }) => `${other.name}, in their group: ${cause}`),
    );
    return [...own, ...doubtsOf("group-work", ...theirs)];
  };
}

/** An LMS gives a person one id, so they did not also hand in under another. A TA may confirm that work is nobody's. */
function mayBeFrom({ attempts, person }: Member): (work: Member) => boolean {
  return (work) => {
    const newest = work.attempts.at(-1)!;
    const isNobodys = work.decisions.some((each) => each.ok && each.about === work.id && each.newest === newest.key);
    const { lms } = newest.sender;
    const hasOwnId = lms !== "plain" && !work.handedAs && attempts.some(({ sender }) => sender.lms === lms);
    const isAnotherGroups = !!work.handedAs && !!person?.listing.group && work.unmatched!.candidates.length > 0;
    return !isNobodys && !hasOwnId && !isAnotherGroups;
  };
}
