// The times that come in a file, with --times, for work whose download has none.
import { type Attempt, bySender } from "../store/attempts.ts";
import type { ClassFile } from "../store/class-file.ts";
import type { RowProblem } from "../store/student-list.ts";
import { firstFilled } from "../lists.ts";
import { localTime } from "./deadline.ts";
import type { Formed } from "./groups.ts";
import { isGroupCalled, RowFinder } from "./list-rows.ts";
import type { Member } from "./member.ts";

/**
 * A row dates the latest upload, and stays pinned to it. So a newer clone never passes for the one that was on time:
 * it has no time until a file gives another. `members` have only their own attempts.
 */
export function pinListedTimes(
  members: Member[],
  groups: Formed[],
  { lists, listedTimes, options }: ClassFile,
): { pinned: Record<string, string>; problems: RowProblem[] } {
  const list = lists?.times;
  if (!list) return { pinned: {}, problems: [] };
  const finder = new RowFinder(members);
  const uploads = bySender(members.flatMap(({ attempts }) => attempts));
  const sendersIn = (attempts: Attempt[]): string[] => attempts.map(({ sender }) => sender.key);
  const folders = [...uploads.values()].map(([{ sender }]) => sender).filter(({ lms }) => lms === "plain");

  const dated = list.rows
    .filter(({ value }) => value !== "")
    .map((row) => {
      const names = [row.repository ?? [], row.student].flat().map((name) => name.toLowerCase());
      const whom = finder.whom(row);
      const [member] = whom.length === 1 ? whom : [];
      const group = groups.find((each) =>
        member ? each.members.includes(member) : isGroupCalled(each.name, names[0]),
      );
      const own = sendersIn(member?.attempts ?? []);
      const ofGroup = sendersIn(group?.members.flatMap(({ attempts }) => attempts) ?? []);
      const named = folders.filter(({ id }) => id.toLowerCase() === names[0]).map(({ key }) => key);
      return { row, isKnown: !!member, senders: firstFilled([named, own, ofGroup]) };
    });

  const pinned = { ...listedTimes };
  for (const [key, own] of uploads) {
    const latest = own.at(-1)!;
    // Where a student or a team has several rows, the work is as it was at the last of them.
    const [time] = dated
      .filter(({ senders }) => senders.includes(key))
      .map(({ row }) => row.value)
      .sort((a, b) => (localTime(a, options.timezone) < localTime(b, options.timezone) ? 1 : -1));
    if (time && !latest.time && own.every((attempt) => pinned[attempt.key] !== time)) pinned[latest.key] ??= time;
  }
  const unused = dated.filter(({ isKnown, senders }) => !isKnown && senders.length === 0).map(({ row }) => row);
  // Such a row costs nobody a mark, since work with no time is held. Classroom's file also lists the staff's trials.
  const { problems } = finder.rowsOf("times", { ...list, rows: unused });
  return { pinned, problems: problems.map((problem) => ({ ...problem, isFatal: false })) };
}
