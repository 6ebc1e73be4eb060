// What a TA is told where a submission is put together from several uploads, or may lack a file that was handed in.
import { baseOf, isNumberedCopy } from "../../core/choose-file.ts";
import { isOneFileOfFunctions, kindOf } from "../../core/choose-files.ts";
import { CONFIRM } from "../../core/model/doubt.ts";
import type { Suite } from "../../core/model/suite.ts";
import { wantedNames } from "../../core/model/wanted-files.ts";
import { listed, unique } from "../lists.ts";
import { showTime } from "./deadline.ts";
import type { Offer, Version } from "./versions.ts";

type Remark = string | false | undefined;

/** One wanted file. */
interface Sought {
  wanted: string;
  version: Version | undefined;
  /** The uploads that came after the version that counts, or all if there is no work in that. */
  later: Offer[];
}

export function laterUpload({ timing }: Offer): string {
  return `A later upload${timing.time ? ` (${showTime(timing.time)})` : ""}`;
}

export function mixingRemarks(
  counted: Version[],
  offers: Offer[],
  suite: Suite,
  mostDays: number,
): { notes: Remark[]; doubts: Remark[] } {
  if (counted.length === 0 || isOneFileOfFunctions(suite.brief)) return { notes: [], doubts: [] };
  const sought = wantedNames(suite.brief).map((wanted): Sought => {
    const version = counted.find((each) => each.wanted === wanted);
    const hasWork = version && !version.choice.isUntouched;
    return { wanted, version, later: hasWork ? offers.slice(offers.indexOf(version.offer) + 1) : offers };
  });
  const unsettled = sought
    .filter(({ version }) => !version?.choice.isChosen)
    .map((each) => ({ ...each, later: each.later.filter(({ timing }) => timing.days <= mostDays) }));
  return {
    notes: sought.length > 1 ? sought.flatMap((each) => passedOver(each, counted)) : [],
    doubts: unsettled.flatMap((each) => [mayBeIt(each, counted, suite), withdrawn(each), leftInCanvas(each, counted)]),
  };
}

function passedOver({ wanted, version, later }: Sought, counted: Version[]): Remark[] {
  const isCanvas = later.some(({ attempt }) => attempt.sender.lms === "canvas");
  const notes = later.map((offer): Remark => {
    const choice = offer.choices.get(wanted);
    if (version?.choice.isUntouched && (!choice || choice.isUntouched)) return undefined;
    const graded = `so an earlier ${wanted} was graded.`;
    if (!choice || choice.isGuess) return version && `${laterUpload(offer)} has no ${wanted}, ${graded}`;
    if (choice.file.hash === version?.choice.file.hash) return undefined;
    if (choice.isUntouched) return version && `${laterUpload(offer)} has only the starter's ${wanted}, ${graded}`;
    const why = version?.choice.isChosen ? "was passed over by a TA" : "is late";
    return `${laterUpload(offer)} ${why}, ${version ? graded : `so its ${wanted} was not graded.`}`;
  });
  const mayBeEarlier = !version && isCanvas && !leftInCanvas({ wanted, version, later }, counted);
  return [...notes, mayBeEarlier && `Canvas gives only the last attempt, so an earlier one may have ${wanted}.`];
}

/** Files that nothing ties to a wanted one, where this one is absent, untouched or older than they are. */
function mayBeIt({ wanted, later }: Sought, counted: Version[], { brief }: Suite): Remark {
  const paths = later.flatMap(({ attempt, choices, spare }) => {
    const choice = choices.get(wanted);
    if (choice && !choice.isGuess && !choice.isUntouched) return [];
    const ofItsKind = spare.filter(({ kind }) => kind === kindOf(wanted, brief));
    return [...(choice?.isGuess ? [choice] : []), ...ofItsKind]
      .filter(({ file }) => counted.every((version) => version.choice.file !== file))
      .map(({ file }) => `${attempt.key}/${file.path}`);
  });
  const mend = `Choose it (f in review, or adjust --file), or ${CONFIRM}.`;
  return paths.length > 0 && `Their ${wanted} may be ${listed(unique(paths), 3)}, which was not graded. ${mend}`;
}

/** A submission in Moodle is one set of files that the student edits, so what it no longer has, they took out. */
function withdrawn({ wanted, version, later }: Sought): Remark {
  const last = later.findLast(({ attempt }) => attempt.sender.lms === "moodle" && !attempt.damage);
  const isGone = version && !version.choice.isUntouched && last && !last.choices.has(wanted);
  return isGone && `Their submission in Moodle no longer has ${wanted}. The one that it had before was graded.`;
}

/** Canvas numbers a file that is handed in again, and its download has only the last attempt. */
function leftInCanvas({ wanted, version }: Sought, counted: Version[]): Remark {
  const isAgain = ({ wanted, offer, choice }: Version): boolean =>
    offer.attempt.sender.lms === "canvas" && isNumberedCopy(choice.file.name, baseOf(wanted));
  return (
    !version &&
    counted.some(isAgain) &&
    `They handed in more than once, and Canvas gives only the last attempt, which has no ${wanted}. ` +
      `Look for it in their earlier attempts, and give it to dozen grade or ${CONFIRM}.`
  );
}
