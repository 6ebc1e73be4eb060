import type { Suite } from "../../model/suite.ts";
import type { Choice } from "../intake/choose-file.ts";
import { showTime } from "./deadline.ts";
import type { Attempt } from "../store/attempts.ts";
import { listed, unique } from "../lists.ts";
import type { Lms } from "../lms.ts";
import { readLmsTime } from "../intake/lms-time.ts";
import type { Student } from "./students.ts";
import type { Timing } from "./timing.ts";

/** An attempt, with when it came and which of its files is the work. */
export interface Offer {
  attempt: Attempt;
  timing: Timing;
  choice?: Choice;
}

/** Why a TA should look. A doubt also keeps the mark out of the upload until one has. */
export interface Remarks {
  notes: string[];
  doubts: string[];
}

/** What is unusual about how the offer that counts came to be chosen from all of a student's. */
export function remarksOn(counted: Offer, offers: Offer[], student: Student, suite: Suite): Remarks {
  const { choice, timing } = counted;
  const later = offers.slice(offers.indexOf(counted) + 1).map((offer) => passedOver(offer, suite));
  const guessedDays = timing.byMarker && "The LMS marks it late, but not by how much. One day was charged.";
  return {
    notes: texts([choice?.note, timing.note, ...later, severalNames(student), ...rosterNotes(student, offers)]),
    doubts: texts([choice?.doubt, timing.doubt, guessedDays, severalNames(student, "plain")]),
  };
}

function texts(maybe: (string | false | undefined)[]): string[] {
  return unique(maybe.filter((text) => typeof text === "string"));
}

function passedOver({ timing, choice }: Offer, { brief }: Suite): string {
  const upload = `A later upload${timing.time ? ` (${showTime(timing.time)})` : ""}`;
  if (!choice || choice.isGuess) return `${upload} has no ${brief.file}, so an earlier one was graded.`;
  return `${upload} ${timing.days > 0 ? "is late" : "was passed over by a TA"}, so an earlier one was graded.`;
}

/** Where a TA named the files, nothing but the names says that they are one person's. */
function severalNames({ attempts }: Student, only?: Lms): string | false {
  const senders = attempts.map(({ sender }) => sender);
  const several = unique(senders.filter(({ lms }) => !only || lms === only).map(({ key }) => key)).length > 1;
  const names = listed(unique(senders.map(({ id }) => id)));
  return several && `Work came under several names (${names}). Check that the right file was graded.`;
}

function rosterNotes({ person }: Student, offers: Offer[]): (string | false)[] {
  const listedTime = readLmsTime(person?.submitted ?? "");
  const latest = offers.at(-1)!.timing.time;
  return [
    /^draft/i.test(person?.status ?? "") && "The roster calls it a draft that was never submitted.",
    listedTime !== undefined &&
      latest !== undefined &&
      listedTime > latest &&
      `The roster lists an upload at ${showTime(listedTime)}. The downloads may not have it.`,
  ];
}
