import type { DateTime } from "luxon";
import { daysLate, readDeadline, showTime } from "./deadline.ts";
import type { Attempt } from "../store/attempts.ts";
import type { ClassFile } from "../store/class-file.ts";
import { readLmsTime } from "../intake/lms-time.ts";
import type { Student } from "./students.ts";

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
  readonly #classFile: ClassFile;
  readonly #due?: DateTime;

  constructor(classFile: ClassFile) {
    const { due, timezone } = classFile.options;
    this.#classFile = classFile;
    this.#due = due === undefined ? undefined : readDeadline(due, timezone);
  }

  deadlineOf({ decisions }: Student): DateTime | undefined {
    const due = decisions.findLast((decision) => decision.due !== undefined)?.due;
    return due === undefined ? this.#due : readDeadline(due, this.#classFile.options.timezone);
  }

  time(attempt: Attempt, student: Student): Timing {
    const deadline = this.deadlineOf(student);
    const spelt = attempt.unreadTime ?? this.#classFile.rosterTimes[attempt.key];
    const time = attempt.time ?? (spelt === undefined ? undefined : readLmsTime(spelt));
    if (time) return { time, days: deadline ? daysLate(time, deadline) : 0 };

    const isLatest = attempt === student.attempts.at(-1);
    const marked = attempt.late || (isLatest && /\blate\b/i.test(student.person?.status ?? ""));
    if (!deadline)
      return {
        days: 0,
        note: marked ? "The LMS marks it late, but the class was graded with no deadline (--due)." : undefined,
      };
    // The marker is against the class's deadline, so it says nothing about an extension.
    const isExtended = !this.#due || deadline > this.#due;
    if (marked) return isExtended ? { days: 0 } : { days: 1, byMarker: true };
    if (spelt === undefined) return { days: 0, untimed: attempt.sender.lms !== "canvas" };
    return { days: 0, doubt: `Its time, "${spelt}", cannot be read in just one way. Check that it was on time.` };
  }
}

export function lateProblem({ time }: Timing, deadline: DateTime): string {
  const due = deadline.toFormat("yyyy-MM-dd HH:mm");
  return time
    ? `It was handed in at ${showTime(time)}, after the deadline of ${due}.`
    : `It came after the deadline of ${due}.`;
}

/**
 * Moodle's download has no times, but its worksheet has that of each student's latest upload. Pinning it to that
 * attempt keeps it when the student uploads again and a newer worksheet replaces this one.
 */
export function pinRosterTimes(students: Student[], pinned: ClassFile["rosterTimes"]): ClassFile["rosterTimes"] {
  const times = { ...pinned };
  for (const { person, attempts } of students) {
    const latest = attempts.at(-1);
    const submitted = person?.submitted;
    if (!submitted || !latest || latest.time || readLmsTime(times[latest.key] ?? "")) continue;
    if (attempts.every(({ key }) => times[key] !== submitted)) times[latest.key] = submitted;
  }
  return times;
}
