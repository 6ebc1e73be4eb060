import { DateTime } from "luxon";
import { lastSet } from "../decisions/history.ts";
import { readLmsTime } from "../intake/lms-time.ts";
import type { Roster } from "../roster/roster.ts";
import { type Attempt, bySender } from "../store/attempts.ts";
import type { ClassFile } from "../store/class-file.ts";
import { daysLate, localTime, readDeadline, showTime } from "./deadline.ts";
import type { Extension, Member } from "./member.ts";

/** When an attempt came, against its student's deadline. */
export interface Timing {
  time?: string;
  /** 0 if it is on time, or is taken to be. */
  days: number;
  /** The LMS says that it is late, but not by how much. */
  byMarker?: boolean;
  /** There is a deadline, and nothing to hold against it. */
  untimed?: boolean;
  note?: string;
  doubt?: string;
}

/** Holds attempts against the class's deadline and students' extensions. */
export class Clock {
  readonly #rosterHasTimes: boolean;
  /** The end of each deadline's grace. Luxon is slow to add to a time that has a zone. */
  readonly #graceEnds = new Map<number, DateTime>();
  /** The class's deadline. */
  readonly due?: DateTime;

  constructor(
    private readonly classFile: ClassFile,
    roster: Roster | undefined,
    private readonly graceMinutes: number = 0,
  ) {
    this.#rosterHasTimes = roster?.worksheet?.submitted !== undefined;
    const { due } = classFile.options;
    this.due = due === undefined ? undefined : this.#read(due);
  }

  /** A TA's last extension, or else the deadline that they have without one. */
  deadlineOf(member: Member): DateTime | undefined {
    const due = lastSet("due", member.decisions);
    return due === undefined ? this.listedDeadline(member) : this.#read(due);
  }

  /** The class's deadline, or the latest that the roster or --extensions has for them or for their group. */
  listedDeadline({ extensions }: Member): DateTime | undefined {
    return this.due && DateTime.max(this.due, ...extensions.map(({ due }) => this.#read(due)));
  }

  /** Whether a row of --extensions extends nothing. */
  isEarly({ due, place }: Extension): boolean {
    return !!place && !!this.due && this.#read(due) < this.due;
  }

  daysLate(time: string, member: Member): number {
    const deadline = this.deadlineOf(member);
    if (!deadline) return 0;
    const end = this.#graceEnds.get(deadline.toMillis()) ?? deadline.plus({ minutes: this.graceMinutes });
    this.#graceEnds.set(deadline.toMillis(), end);
    return daysLate(time, end);
  }

  /** The LMS's time for an attempt, if it has one that can be read. */
  timeOf(attempt: Attempt): string | undefined {
    const { listedTimes, options } = this.classFile;
    const listed = listedTimes?.[attempt.key];
    if (listed) return localTime(listed, options.timezone);
    return attempt.time ?? readLmsTime(this.#spelt(attempt) ?? "");
  }

  timing(attempt: Attempt, member: Member): Timing {
    const time = this.timeOf(attempt);
    if (time) return { time, days: this.daysLate(time, member) };

    const listing = member.person?.listing;
    const marked = attempt.late || (attempt === member.attempts.at(-1) && listing?.isLate);
    const deadline = this.deadlineOf(member);
    if (!deadline) {
      const note = marked ? "The LMS marks it late, but the class was graded with no deadline (--due)." : undefined;
      return { days: 0, note };
    }
    // The marker is against the class's deadline, so it says nothing about an extension.
    const isExtended = !this.due || deadline > this.due;
    if (marked && isExtended) return { days: 0 };
    const spelt = this.#spelt(attempt);
    if (marked && this.graceMinutes > 0) {
      const doubt = `The LMS marks it late, but not by how much. Check that it came within ${this.graceMinutes} minutes.`;
      return { days: 0, doubt };
    }
    if (marked) return { days: 1, byMarker: true };
    if (spelt)
      return { days: 0, doubt: `Its time, "${spelt}", cannot be read in just one way. Check that it was on time.` };
    if (attempt.sender.lms === "moodle" && this.#rosterHasTimes) {
      return {
        days: 0,
        doubt: "The worksheet has no time for this upload. Export it again, or check that it was on time.",
      };
    }
    const file = this.classFile.lists?.times?.file;
    if (file && attempt.sender.lms === "plain") {
      const mend = "Give a newer file with --times, or check that it was on time.";
      return { days: 0, doubt: `${file} has no time for this version of the work. ${mend}` };
    }
    return { days: 0, untimed: attempt.sender.lms !== "canvas" };
  }

  isLate(attempt: Attempt, member: Member): boolean {
    return this.timing(attempt, member).days > 0;
  }

  /** Whether an extension could matter to them: nothing has come, or something came late. */
  needsTime(member: Member): boolean {
    return member.attempts.length === 0 || member.attempts.some((each) => this.isLate(each, member));
  }

  #spelt({ unreadTime, key }: Attempt): string | undefined {
    return unreadTime ?? this.classFile.rosterTimes[key];
  }

  #read(due: string): DateTime {
    return readDeadline(due, this.classFile.options.timezone);
  }
}

export function showDeadline(deadline: DateTime): string {
  return deadline.toFormat("yyyy-MM-dd HH:mm");
}

export function lateProblem({ time }: Timing, deadline: DateTime): string {
  const due = showDeadline(deadline);
  return time
    ? `It was handed in at ${showTime(time)}, after the deadline of ${due}.`
    : `It came after the deadline of ${due}.`;
}

/**
 * Moodle's download has no times, but its worksheet has that of each student's latest upload. Pinning it to that
 * attempt keeps it when the student uploads again and a newer worksheet replaces this one.
 */
export function pinRosterTimes(members: Member[], pinned: ClassFile["rosterTimes"]): ClassFile["rosterTimes"] {
  const times = { ...pinned };
  const pinnedTo = ({ key }: Attempt): string | undefined => readLmsTime(times[key] ?? "") ?? times[key];
  const people = new Map(members.map(({ id, person }) => [id, person]));
  for (const { person, attempts, handedAs } of members) {
    for (const own of bySender(attempts).values()) {
      const latest = own.at(-1)!;
      // The time is in its sender's row, whomever a TA has given the work to. A group has no row.
      const isParticipant = latest.sender.lms === "moodle" && !handedAs;
      const listed = (isParticipant ? people.get(latest.sender.id) : person)?.listing.submitted;
      if (!listed || latest.time || readLmsTime(times[latest.key] ?? "")) continue;
      const time = listed.time ?? listed.spelt;
      if (own.slice(0, -1).every((attempt) => pinnedTo(attempt) !== time)) times[latest.key] = time;
    }
  }
  return times;
}
