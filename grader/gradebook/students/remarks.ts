// What is unusual about how a student's file came to be chosen from all that they handed in.
import { CONFIRM, type Doubt, doubtsOf } from "../../core/model/doubt.ts";
import type { Suite } from "../../core/model/suite.ts";
import type { Choice } from "../intake/choice.ts";
import { listed, unique } from "../lists.ts";
import type { Lms } from "../lms.ts";
import type { Attempt } from "../store/attempts.ts";
import { showTime } from "./deadline.ts";
import type { Member } from "./member.ts";
import type { Clock, Timing } from "./timing.ts";

/** An attempt, with when it came and which of its files is the work. */
export interface Offer {
  attempt: Attempt;
  timing: Timing;
  choice?: Choice;
  /** A TA made the choice. */
  isChosen?: boolean;
}

interface Choosing {
  /** Undefined where nothing can be graded. */
  counted?: Offer;
  offers: Offer[];
  member: Member;
  clock: Clock;
  suite: Suite;
  /** How late an upload may be and still count. */
  mostDays: number;
}

export function remarksOn(choosing: Choosing): { notes: string[]; doubts: Doubt[] } {
  const { counted, offers, member, suite } = choosing;
  const doubts = [
    ...doubtsOf("damage", ...offers.map(damage)),
    ...doubtsOf("newer-upload", unseenUpload(choosing), missedUpload(choosing)),
    ...doubtsOf("which-file", counted?.choice?.doubt, counted && severalNames(member, "plain")),
    ...doubtsOf("time", ...timeDoubts(choosing)),
  ];
  if (!counted) return { notes: [], doubts };
  const notes = [
    counted.choice?.note,
    counted.timing.note,
    ...offers.slice(offers.indexOf(counted) + 1).map((offer) => passedOver(offer, suite)),
    severalNames(member),
    member.person?.listing.isDraft && "The roster's status for it is not that of submitted work. It may be a draft.",
    listedUpload(choosing)?.message,
  ];
  return { notes: unique(notes.filter((note) => typeof note === "string")), doubts };
}

function damage({ attempt: { key, damage } }: Offer): string | undefined {
  return damage && `The upload ${key} ${damage}. Give its download to dozen grade again.`;
}

function timeDoubts({ counted, offers, member }: Choosing): (string | false | undefined)[] {
  const due = member.person?.listing.due;
  const isUnread = due && !due.time && member.decisions.every((decision) => decision.due === undefined);
  return [
    counted?.timing.doubt,
    counted?.timing.byMarker && "The LMS marks it late, but not by how much. One day was charged.",
    isUnread &&
      (offers.length === 0 || offers.some(({ timing }) => timing.days > 0)) &&
      `The roster gives them a deadline of their own, "${due.spelt}", which cannot be read. Give it as an extension.`,
  ];
}

/** A TA's choice of file, or marks for work that could not be graded, must not hide what came in afterwards. */
function unseenUpload({ counted, offers, member, mostDays }: Choosing): string | false {
  const made = member.decisions.findLast(({ file, parts, seen }) => (counted ? file : parts && seen?.style === null));
  const seenAt = offers.findIndex(({ attempt }) => attempt.key === made?.newest);
  const newer = offers.slice(seenAt + 1).findLast(({ timing }) => timing.days <= mostDays);
  const what = counted ? "chose the file" : "marked the work by hand";
  return (
    made?.newest !== undefined &&
    !!newer &&
    `The upload ${newer.attempt.key} came after a TA ${what}. Look at it, and ${CONFIRM}.`
  );
}

/** One that could have counted. */
function missedUpload(choosing: Choosing): string | undefined {
  const { clock, member, mostDays } = choosing;
  const listed = listedUpload(choosing);
  return listed && clock.daysLate(listed.time, member) <= mostDays ? listed.message : undefined;
}

/** An upload that the roster knows of, at a time that none of the stored ones has. */
function listedUpload({ member, offers }: Choosing): { time: string; message: string } | undefined {
  const time = member.person?.listing.submitted?.time;
  const latest = offers.at(-1)?.timing.time;
  if (time === undefined || latest === undefined || time <= latest) return undefined;
  return { time, message: `The roster lists an upload at ${showTime(time)}. The downloads may not have it.` };
}

function passedOver({ timing, choice }: Offer, { brief }: Suite): string {
  const upload = `A later upload${timing.time ? ` (${showTime(timing.time)})` : ""}`;
  if (!choice || choice.isGuess) return `${upload} has no ${brief.file}, so an earlier one was graded.`;
  return `${upload} ${timing.days > 0 ? "is late" : "was passed over by a TA"}, so an earlier one was graded.`;
}

/** Where a TA named the files, nothing but the names says that they are one person's. */
function severalNames({ attempts }: Member, only?: Lms): string | false {
  const senders = attempts.map(({ sender }) => sender);
  const several = unique(senders.filter(({ lms }) => !only || lms === only).map(({ key }) => key)).length > 1;
  const names = listed(unique(senders.map(({ id }) => id)));
  return several && `Work came under several names (${names}). Check that the right file was graded.`;
}
