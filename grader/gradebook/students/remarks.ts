// What is unusual about how a student's files came to be chosen from all that they handed in.
import { CONFIRM, type Doubt, doubtsOf } from "../../core/model/doubt.ts";
import type { Suite } from "../../core/model/suite.ts";
import { isAnswer, wantedNames } from "../../core/model/wanted-files.ts";
import { lastSet } from "../decisions/history.ts";
import { groupBy, listed, unique } from "../lists.ts";
import type { Lms } from "../lms.ts";
import { chosenFiles } from "./chosen-files.ts";
import { showTime } from "./deadline.ts";
import type { Member } from "./member.ts";
import { laterUpload, mixingRemarks } from "./mixing.ts";
import { differentWork } from "./shared-work.ts";
import type { Clock } from "./timing.ts";
import type { Offer, Version } from "./versions.ts";

interface Choosing {
  /** The version of each file that counts. It is empty where nothing can be graded. */
  counted: Version[];
  offers: Offer[];
  member: Member;
  clock: Clock;
  suite: Suite;
  /** How late an upload may be and still count. */
  mostDays: number;
}

export function remarksOn(choosing: Choosing): { notes: string[]; doubts: Doubt[] } {
  const { counted, offers, member, suite, mostDays } = choosing;
  const mixing = mixingRemarks(counted, offers, suite, mostDays);
  const doubts = [
    ...doubtsOf("damage", ...offers.map(damage)),
    ...doubtsOf("newer-upload", unseenUpload(choosing), missedUpload(choosing)),
    ...doubtsOf(
      "which-file",
      ...counted.map(({ choice }) => choice.doubt),
      ...mixing.doubts,
      counted.length > 0 && severalNames(member, "plain"),
    ),
    ...doubtsOf("different-work", differentWork(counted, offers, member)),
    ...doubtsOf("time", ...timeDoubts(choosing)),
  ];
  if (counted.length === 0) return { notes: [], doubts };
  const [{ offer: first }] = counted;
  const later = wantedNames(suite.brief).length === 1 ? offers.slice(offers.indexOf(first) + 1) : [];
  const code = counted.filter(({ wanted }) => !isAnswer(wanted, suite.brief));
  // It is usual to hand in an answer by itself.
  const isOnlyAnswer = ({ choices }: Offer): boolean =>
    choices.size > 0 && [...choices].every(([wanted, { isGuess }]) => !isGuess && isAnswer(wanted, suite.brief));
  const notes = [
    ...code.map(({ choice }) => choice.note),
    ...counted.map(({ offer }) => offer.timing.note),
    ...later.filter((offer) => !isOnlyAnswer(offer)).map((offer) => passedOver(offer, suite)),
    ...mixing.notes,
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
  const isUnread = due && !due.time && lastSet("due", member.decisions) === undefined;
  return [
    ...counted.map(({ offer }) => offer.timing.doubt),
    counted.some(({ offer }) => offer.timing.byMarker) &&
      "The LMS marks it late, but not by how much. One day was charged.",
    isUnread &&
      (offers.length === 0 || offers.some(({ timing }) => timing.days > 0)) &&
      `The roster gives them a deadline of their own, "${due.spelt}", which cannot be read. Give it as an extension.`,
  ];
}

/** A TA's choice of file, or marks for work that could not be graded, must not hide what came in afterwards. */
function unseenUpload({ counted, offers, member, suite, mostDays }: Choosing): string | false {
  const made =
    counted.length > 0
      ? chosenFiles(member, suite).at(0)?.decision
      : member.decisions.findLast(({ parts, seen }) => parts && seen?.style === null);
  const seenAt = offers.findIndex(({ attempt }) => attempt.key === made?.newest);
  const newer = offers.slice(seenAt + 1).findLast(({ timing }) => timing.days <= mostDays);
  const what = counted.length > 0 ? "chose the file" : "marked the work by hand";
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

function passedOver(offer: Offer, { brief }: Suite): string {
  const [upload, { timing }, choice] = [laterUpload(offer), offer, offer.choices.get(brief.file)];
  if (!choice || choice.isGuess) return `${upload} has no ${brief.file}, so an earlier one was graded.`;
  return `${upload} ${timing.days > 0 ? "is late" : "was passed over by a TA"}, so an earlier one was graded.`;
}

/** Where a TA named the files, nothing but the names says that they are one person's. */
function severalNames({ attempts, group }: Member, only?: Lms): string | false {
  const all = attempts.map(({ sender }) => sender).filter(({ key }) => !group?.senders.includes(key));
  const byHolder = [...groupBy(all, ({ key }) => group?.holders[key] ?? "").values()];
  const senders = byHolder.filter((own) => own.some(({ key }) => key !== own[0].key)).flat();
  const several = unique(senders.filter(({ lms }) => !only || lms === only).map(({ key }) => key)).length > 1;
  const names = listed(unique(senders.map(({ id }) => id)));
  return several && `Work came under several names (${names}). Check that the right file was graded.`;
}
