// A student may hand in each file several times, and not always with the others.
import type { Suite } from "../../core/model/suite.ts";
import { handedNames } from "../../core/model/wanted-files.ts";
import { type Choice, type Choices, choicesIn } from "../intake/choice.ts";
import { firstFilled } from "../lists.ts";
import type { Attempt } from "../store/attempts.ts";
import { chosenFiles } from "./chosen-files.ts";
import type { Member } from "./member.ts";
import type { Clock, Timing } from "./timing.ts";

/** An attempt, with when it came and which of its files are the work. */
export interface Offer extends Choices {
  attempt: Attempt;
  timing: Timing;
}

/** A wanted file, as one attempt has it. */
export interface Version {
  wanted: string;
  offer: Offer;
  choice: Choice;
}

export const daysOf = ({ offer }: Version): number => offer.timing.days;

/** Oldest first. A file that a TA chose stands for what they said, and for nothing else. */
export function offersOf(member: Member, clock: Clock, suite: Suite): Offer[] {
  const chosen = chosenFiles(member, suite);
  return member.attempts.map((attempt) => {
    const timing = clock.timing(attempt, member);
    if (attempt.damage) return { attempt, timing, choices: new Map(), spare: [] };
    const byTa = attempt.files.flatMap((file) => {
      const wanted = chosen.find(({ path }) => path === `${attempt.key}/${file.path}`)?.wanted;
      return wanted ? [{ wanted, file }] : [];
    });
    const files = attempt.files.filter((file) => byTa.every((each) => each.file !== file));
    const { choices, spare } = choicesIn({ ...attempt, files }, suite);
    for (const { wanted, file } of byTa) choices.set(wanted, { file, isChosen: true });
    return { attempt, timing, choices, spare };
  });
}

export function versionsOf(wanted: string, offers: Offer[]): Version[] {
  return offers.flatMap((offer) => {
    const choice = offer.choices.get(wanted);
    return choice ? [{ wanted, offer, choice }] : [];
  });
}

/** Of each wanted file, oldest first: the version that a TA chose, or else all that need no guess, or else the guesses. */
export function versionsIn(offers: Offer[], { brief }: Suite): Version[] {
  return handedNames(brief).flatMap((wanted) => {
    const all = versionsOf(wanted, offers);
    return firstFilled([all.filter(({ choice }) => choice.isChosen), all.filter(({ choice }) => !choice.isGuess), all]);
  });
}

/** The last version of each file that is at most this many days late. A starter that comes again replaces no work. */
export function versionsBy(days: number, versions: Version[], { brief }: Suite): Version[] {
  return handedNames(brief).flatMap((wanted) => {
    const own = versions.filter((version) => version.wanted === wanted && daysOf(version) <= days);
    own.sort((a, b) => daysOf(a) - daysOf(b));
    return own.findLast(({ choice }) => !choice.isUntouched) ?? own.at(0) ?? [];
  });
}
