// What each student's mark should be, and why it must wait, worked out from what the TAs have been given.
// It knows nothing of how Dozen stores or matches anything.
import { afterDeductions, commentStops } from "./comments.ts";
import { pointsOf } from "./fake-grader.ts";

const PARTS = ["twice", "next"];

export function newModel(school, options) {
  return {
    school,
    ...options,
    /** The roster as it was last given. */
    listed: [],
    /** The last file of extensions: each person's day. */
    granted: new Map(),
    /** The uploads that a download has held. */
    stored: [],
    /** Oldest first. `sender` is whose work a decision is about, and `about` the id that it was made for. */
    entries: [],
    comments: [],
    /** The last mark in the upload, by id, with whether anything has happened since that may lower it. */
    published: {},
  };
}

export function standing({ entries }) {
  const undone = new Set();
  const present = entries.filter(({ isLost }) => !isLost);
  for (const entry of present.toReversed()) if (!undone.has(entry) && entry.undoes) undone.add(entry.undoes);
  // One that was written by hand is as new as the next in its file.
  const timeOf = (entry) => {
    const dated = present.find(({ about, saw }, at) => saw && about === entry.about && at >= present.indexOf(entry));
    return dated ? present.indexOf(dated) : present.length;
  };
  return present.filter((entry) => !undone.has(entry) && !entry.undoes).sort((a, b) => timeOf(a) - timeOf(b));
}

/** The id that the roster alone gives a person's work. */
function matchOf({ listed, school }, person) {
  const goesByName = ["d2l", "plain"].includes(school.lms);
  return listed.find((each) =>
    goesByName ? `${each.given} ${each.family}` === person.name : each.id === person.senderId,
  )?.id;
}

/** The id that a TA gave a person's work to, whether or not it is on the roster now. */
export const givenTo = (model, person) => standing(model).findLast(({ is, sender }) => is && sender === person)?.is;

export function ownerOf(model, person) {
  const said = givenTo(model, person);
  return said ? model.listed.find(({ id }) => id === said)?.id : matchOf(model, person);
}

const isListed = ({ listed }, id) => listed.some((each) => each.id === id);

/** A decision goes with the work that it was about, but an extension stays with its person. */
export function isFor(model, id) {
  return (entry) => {
    const sender = senderOf(model, entry);
    const stays = !sender || (entry.due !== undefined && isListed(model, entry.about));
    return (stays ? entry.about : ownerOf(model, sender)) === id;
  };
}

/** One that was written by hand, under an id that is not on the roster, is about any work that bears that id. */
function senderOf(model, { sender, isWritten, about }) {
  if (!isWritten || isListed(model, about)) return sender;
  return model.stored.find(({ by }) => by.senderId === about)?.by;
}
const sendersIn = (uploads) => [...new Set(uploads.map(({ by }) => by))];

/** All that the model can say of one person on the roster. `mark` is undefined where it cannot tell. */
export function judge(model, listing) {
  const { id } = listing;
  const decisions = standing(model).filter(isFor(model, id));
  const last = (key) => decisions.findLast((decision) => decision[key] !== undefined);
  const usualDue = Math.max(model.due, listing.extension ?? -Infinity, model.granted.get(listing.person) ?? -Infinity);
  const due = last("due")?.due ?? usualDue;
  const daysLate = (upload) => lateness(model, upload, due);
  const uploads = model.stored.filter(({ by }) => ownerOf(model, by) === id);
  const inTime = uploads.filter((upload) => daysLate(upload) <= (model.hasPenalty ? 2 : 0));

  const code = uploads.filter(({ kind }) => !["pdf", "nothing"].includes(kind));
  const { homes, names } = model.school;
  // A choice that was written by hand is of no known file, and any later one replaces it.
  const choices = decisions
    .filter(({ file }) => file)
    .filter(({ name }, at, all) => all.slice(at + 1).every((later) => name && names.length > 1 && later.name !== name));
  const chosen = choices.filter(({ file }) => code.includes(file));
  const rivals = submissionsIn(code, chosen, names, daysLate).filter(({ days }) => days <= (model.hasPenalty ? 2 : 0));
  const earned = ({ files }, part) => (files[homes[part]] ? pointsOf(files[homes[part]], model.isStrict)[part] : 0);
  const worth = (submission, set) => {
    const [twice, next] = PARTS.map((part) => set?.[part] ?? earned(submission, part));
    return Math.max(0, afterDeductions({ twice, next }, set ? decisions : []) - submission.days);
  };
  const [counted] = rivals.toSorted((a, b) => worth(b) - worth(a) || a.days - b.days);
  const hasOnlyPdf =
    !counted &&
    !inTime.some((upload) => code.includes(upload)) &&
    (code.length > 0 ? inTime : uploads).some(({ kind }) => kind === "pdf");
  const isLate = !counted && !hasOnlyPdf && code.length > 0;

  const marking = decisions.filter(({ parts }) => parts);
  const set = Object.assign({}, ...marking.map(({ parts }) => parts));
  const isByHand = !counted && !isLate && marking.some(({ saw }) => !saw?.work);
  const isAbsent = !counted && !hasOnlyPdf && !isByHand;
  const mark = counted ? worth(counted, set) : isByHand ? worth({ files: {}, days: 0 }, set) : 0;
  const work = counted && workOf(counted, earned, model.school);

  const facts = { ...listing, decisions, due, usualDue, daysLate, uploads, inTime, rivals, counted, chosen };
  const mayBeByHand = !counted && marking.some(({ saw }) => saw?.work && !saw.isSure);
  const isSure = sendersIn(uploads).length <= 1 && !uploads.some(({ isDamaged }) => isDamaged) && !mayBeByHand;
  const stops = {
    held: last("hold")?.hold,
    ...commentStops(model, decisions, work, isSure),
    excused: listing.isExcused,
    stale: isSure && isStale(decisions, work),
    "a file that is not there": chosen.length < choices.length,
    "no mark": isSure && !counted && !isByHand && (hasOnlyPdf || !model.zeroMissing),
  };
  const doubts = {
    ...aboutDecisions(model, facts),
    ...(isSure && aboutTheFile(model, { ...facts, isByHand, marking })),
    ...(isSure && isAbsent && aboutAbsence(model, facts)),
    damage: uploads.some(({ isDamaged }) => isDamaged),
    "points for nothing": isSure && isAbsent && marking.length > 0,
  };
  const isLifted = (doubt) =>
    decisions.some(({ ok, parts, saw }) => (ok || parts) && (!saw || !saw.isSure || saw.doubts.includes(doubt)));
  const found = (reasons) => Object.keys(reasons).filter((reason) => reasons[reason]);
  return {
    mark: isSure ? mark : undefined,
    saw: { work, isSure, doubts: found(doubts) },
    mustWait: [...found(stops), ...found(doubts).filter((doubt) => !isLifted(doubt))],
    /** Nothing at all speaks against it, lifted or not. */
    isClear: isSure && found({ ...stops, ...doubts }).length === 0 && !mayWait(model, { ...facts, isAbsent }),
    isStopped: found(stops).length > 0,
    ...{ counted, uploads },
  };
}

/** For each day of lateness on which a file came: the last version of each, or the one that a TA chose. */
function submissionsIn(code, chosen, names, daysLate) {
  const versionsOf = (name) =>
    [chosen.find((each) => each.name === name)?.file ?? code.filter((upload) => upload.names.includes(name))].flat();
  const allDays = new Set(names.flatMap(versionsOf).map(daysLate));
  return [...allDays]
    .filter((days) => chosen.every(({ file }) => daysLate(file) <= days))
    .map((days) => {
      const lastOf = (name) =>
        versionsOf(name)
          .filter((upload) => daysLate(upload) <= days)
          .sort((a, b) => daysLate(a) - daysLate(b))
          .at(-1);
      const files = Object.fromEntries(names.filter(lastOf).map((name) => [name, lastOf(name)]));
      return { days, files, uploads: Object.values(files) };
    });
}

/** What a decision on each subject rests on. Among several files, a waiver rests on those with a finding: here, none. */
function workOf(counted, earned, { homes, names }) {
  const serialOf = (name) => counted.files[name]?.serial;
  const whole = JSON.stringify([names.map(serialOf), PARTS.map((part) => earned(counted, part))]);
  if (names.length === 1) return { twice: whole, next: whole, style: whole, waive: whole };
  const [twice, next] = PARTS.map((part) => JSON.stringify([serialOf(homes[part]), earned(counted, part)]));
  return { twice, next, style: JSON.stringify(names.map(serialOf)), waive: "nothing" };
}

function lateness({ school, due: classDue }, upload, due) {
  if (school.lms === "plain" || upload.isUndated) return 0;
  if (school.lms === "canvas") return Number(upload.day > 0 && due <= classDue);
  return Math.max(0, upload.day - due);
}

function isStale(decisions, work) {
  return [...PARTS, "waive", "style"].some((what) => {
    const isCurrent = ({ saw }) => !saw?.isSure || saw.work?.[what] === work?.[what];
    const at = decisions.findLastIndex((each) => (each.parts?.[what] ?? each[what]) !== undefined);
    return at >= 0 && !isCurrent(decisions[at]) && !decisions.slice(at).some((each) => each.ok && isCurrent(each));
  });
}

function aboutDecisions(model, { id, person, uploads, due, usualDue, daysLate }) {
  const hasMoved = ({ due, hold, comment, sender, about }) => {
    const holder = sender && ownerOf(model, sender);
    const matters = hold || comment || (due !== undefined && uploads.some((upload) => daysLate(upload) > 0));
    return (
      sender && isListed(model, about) && holder !== about && ((holder === id && matters) || (about === id && hold))
    );
  };
  const seemsTheirs = (by) =>
    matchOf(model, by) === id || (by === person && uploads.length === 0 && ownerOf(model, by));
  return {
    "two people's work": sendersIn(uploads).length > 1,
    "their work was given away": sendersIn(model.stored).some((by) => seemsTheirs(by) && ownerOf(model, by) !== id),
    "a short extension": due < usualDue,
    "a lost decision": model.entries.some(
      (entry) => entry.isLost && (entry.lostBy === id || isFor(model, id)(entry.undoes ?? entry)),
    ),
    "a decision that moved": standing(model).some(hasMoved),
    "decisions under their old id": leftBehind(model).some(({ person: whose }) => whose === person),
  };
}

const leftBehind = (model) =>
  standing(model).filter((entry) => !senderOf(model, entry) && !isListed(model, entry.about));

function aboutTheFile({ school, hasPenalty }, facts) {
  const { counted, chosen, rivals, inTime, uploads, latest, daysLate, isByHand, marking } = facts;
  const lastSeen =
    chosen.length > 0 ? chosen[0].newest : isByHand ? marking.findLast(({ saw }) => !saw?.work).newest : undefined;
  const isUnsure = ({ kind }) => ["broken", "misjudged", "two files"].includes(kind);
  const isWithdrawn = ([name, { serial }]) => {
    const now = inTime.at(-1);
    const hasIt = now.names.includes(name) && !["pdf", "nothing"].includes(now.kind);
    return now.serial > serial && !hasIt && chosen.every((each) => each.name !== name);
  };
  return {
    ...Object.fromEntries(counted?.uploads.filter(isUnsure).map(({ kind }) => [`a file that is ${kind}`, true]) ?? []),
    "an unknown time": counted?.uploads.some(
      (each) => each.isUndated || (school.lms === "canvas" && daysLate(each) > 0),
    ),
    "a file that was taken out":
      school.lms === "moodle" && school.names.length > 1 && Object.entries(counted?.files ?? {}).some(isWithdrawn),
    "an upload that no TA saw": rivals.length + Number(isByHand) > 0 && inTime.some(({ serial }) => serial > lastSeen),
    "an upload that was not downloaded":
      school.lms === "moodle" &&
      uploads.length > 0 &&
      latest?.serial > uploads.at(-1).serial &&
      !uploads.at(-1).isUndated &&
      daysLate(latest) <= (hasPenalty ? 2 : 0),
  };
}

function aboutAbsence(model, { person, uploads, latest, due, daysLate }) {
  const { lms } = model.school;
  // To say that work is nobody's does not clear the person whom it suggests.
  const isDismissed = (by) => by !== person && standing(model).some(({ ok, sender }) => ok && sender === by);
  const unmatched = sendersIn(model.stored).filter((by) => !ownerOf(model, by) && !isDismissed(by));
  return {
    "unmatched work": unmatched.length > 0 && uploads.length === 0,
    "the roster lists work": ["moodle", "blackboard"].includes(lms) && latest && uploads.length === 0,
    "a group's work":
      uploads.length === 0 && model.stored.some(({ by }) => by.inGroup && matchOf(model, by) && ownerOf(model, by)),
    "an upload in time": uploads.some((upload) => daysLate(upload) === 0),
    "an extension that has not ended":
      due > model.due && uploads.length === 0 && !model.stored.some(({ day }) => day > due),
    "decisions for nobody": leftBehind(model).some(({ person }) => !person),
  };
}

/** Where Dozen may be more careful than it must be. */
function mayWait(model, { id, rivals, isAbsent, decisions, uploads, due }) {
  const isOdd = (by) => by.inGroup || !ownerOf(model, by);
  return (
    model.entries.some(({ isLost }) => isLost) ||
    (model.school.lms === "moodle" && uploads.length === 0 && standing(model).some(({ is }) => is)) ||
    decisions.some(({ saw }) => saw && !saw.isSure) ||
    rivals.flatMap((each) => each.uploads).some(({ kind }) => ["broken", "misjudged"].includes(kind)) ||
    (leftBehind(model).length > 0 && (isAbsent || !["301", "302", "303", "304"].includes(id))) ||
    (isAbsent && (sendersIn(model.stored).some(isOdd) || due > model.due)) ||
    (model.school.lms === "moodle" && uploads.some(({ by }) => by.senderId !== id))
  );
}
