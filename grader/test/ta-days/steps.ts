// What students, TAs and disks do in a day. Each step has its random arguments, how often it comes, and its act.
import { readdirSync, rmSync, writeFileSync } from "node:fs";
import fc from "fast-check";
import { expect } from "vitest";
import { DozenError } from "../../core/model/errors.ts";
import { COSTS } from "./comments.ts";
import { save } from "./day.ts";
import { isFor, judge, ownerOf, standing } from "./model.ts";
import { canHandOut, dateOf, latestOf } from "./school.ts";

const any = fc.noBias(fc.nat(839));
const pick = (items, at) => items[at % items.length];
const oneOf = (...values) => fc.noBias(fc.constantFrom(...values));
const usually = oneOf(true, true, true, false);

const KINDS = [
  "ordinary",
  "ordinary",
  "ordinary",
  "ordinary",
  "fragile",
  "broken",
  "misjudged",
  "two files",
  "pdf",
  "nothing",
];
export const anUpload = {
  who: oneOf(0, 0, 1, 1, 2, 3),
  kind: oneOf(...KINDS),
  twice: oneOf(0, 8),
  next: oneOf(0, 4),
  forgets: oneOf("nothing", "nothing", "sums.ts", "more.ts"),
};

export function handIn({ school }, { who, kind, twice, next, forgets }) {
  const by = school.people[who];
  // Nothing could tell Dozen that the worksheet's time is another upload's.
  if (latestOf(school.uploads, by)?.isUndated || (school.lms === "moodle" && !by.isListed)) return;
  // An empty upload is the same file each time, and Moodle and plain folders know an upload only by its content.
  const isPossible = canHandOut(school.lms, kind) && (kind !== "nothing" || !latestOf(school.uploads, by));
  school.uploads.push({
    serial: school.uploads.length + 1,
    by,
    day: school.today,
    kind: isPossible ? kind : "ordinary",
    twice,
    next,
    names: school.names.filter((name) => school.names.length === 1 || name !== forgets),
  });
}

/** A person on the roster or, if `orWork`, perhaps work that is matched to nobody. */
function someone({ model }, at, orWork = true) {
  const unmatched = model.stored.filter(({ by }) => orWork && !ownerOf(model, by)).map(({ by }) => by.senderId);
  return pick([...model.listed.map(({ id }) => id), ...new Set(unmatched)], at);
}

const withWork = ({ model }, at) => {
  const { by } = pick(model.stored, at);
  return ownerOf(model, by) ?? by.senderId;
};

/** All that a student or the LMS gets, and the flags. */
function shown(day) {
  const reports = readdirSync(day.path("reports")).map((name) => [name, day.read("reports", name)]);
  return [day.read("upload", "grades.csv"), day.read("grades.csv"), day.read("upload", "left-out.csv"), reports];
}

/** Half of the decisions that a TA takes back are taken back at once, and must leave no trace. */
function decision(weight, args, rule) {
  const act = async (day, given) => {
    const [student, ruling, known] = (await rule(day, given)) ?? [];
    const before = shown(day);
    const made = student && (await day.decide(student, ruling, known));
    if (!made || given.isKept) return;
    const history = made.recorded.histories[0];
    const { number } = history.find(({ decision }) => decision.why === made.entry.why);
    await day.decide(made.id, { undo: number === history.length || number }, { undoes: made.entry });
    expect(shown(day)).toEqual(before);
  };
  return { weight, args: { ...args, who: any, isKept: oneOf(true, true, true, true, false) }, act };
}

async function gradeDownload(day, { isZip, withRoster }) {
  const { model, school } = day;
  // Without a new worksheet, nothing could tell Dozen that the old one's time is that of an upload that it never had.
  const isSafe = model.listed.every(({ latest }) => !latest || model.stored.includes(latest));
  const downloads = [day.download(isZip)];
  await day.grade({
    downloads,
    roster: withRoster || (school.lms === "moodle" && !isSafe) ? day.exportRoster() : undefined,
  });
}

const aDownload = { isZip: oneOf(false, false, false, true), withRoster: usually };

const ROSTER_CHANGES = {
  none() {},
  "drops or comes back": (person, { people, uploads }) => {
    if (!uploads.some(({ isUndated }) => isUndated))
      person.isListed = !person.isListed || people.every((other) => other === person || !other.isListed);
  },
  "is excused": (person, { lms }) => (person.isExcused = !person.isExcused && !["moodle", "plain"].includes(lms)),
  "gets an extension": (person, { lms }) => (person.extension = lms === "moodle" && !person.extension ? 2 : undefined),
  "gets another id": (person, { lms }) =>
    ["d2l", "plain"].includes(lms) && (person.id = String(Number(person.id) + 100)),
};

const decisionFiles = (day) =>
  [...new Set(day.model.entries.filter(({ isLost }) => !isLost).map(fileOf))].filter((name) =>
    day.read("decisions", name),
  );
const fileOf = ({ about }) => `${about}.yaml`;

/** One of an upload's stored files, and the folder that holds them, unless it has no file to tell it by. */
function folderOf(day, { serial, by, kind }, name) {
  // A damaged copy may be left under an earlier owner's id.
  const owner = ownerOf(day.model, by) ?? by.senderId;
  const paths = readdirSync(day.path("submissions"), { recursive: true }).filter((path) => path.startsWith(owner));
  const file = paths.find(
    (path) =>
      path.endsWith(kind === "pdf" ? ".pdf" : name) && day.read("submissions", path).includes(`"serial":${serial},`),
  );
  return (
    file && { file: day.path("submissions", file), folder: day.path("submissions", ...file.split(/[\\/]/).slice(0, 2)) }
  );
}

/** After damage, the next command may be anybody's. */
const nextCommand = (day, { isGrade }) =>
  isGrade ? day.grade() : day.book.refresh().then((update) => day.check(update));

/** Changes a reusable comment, and so gives a stated cause to those who have it. */
async function amend(day, comment, amendment) {
  const { model } = day;
  const amended = await day.book.amend({ comment: comment.text }, { why: "agreed", ...amendment }, "ta");
  if (amended.failure) throw amended.failure;
  const uses = standing(model).filter((entry) => entry.uses === comment);
  day.mayFall(...model.listed.map(({ id }) => id).filter((id) => uses.some(isFor(model, id))), "nobody");
  day.check(amended);
  return amended.reusable;
}

export const STEPS = {
  "hand in": {
    weight: 7,
    args: {
      ...anUpload,
      ...aDownload,
      wait: oneOf(0, 0, 0, 1, 1),
      then: oneOf("download", "download", "download", "export", "nothing"),
    },
    async act(day, given) {
      day.school.today = Math.min(3, day.school.today + given.wait);
      handIn(day, given);
      if (given.then === "download") await gradeDownload(day, given);
      if (given.then === "export") await day.grade({ roster: day.exportRoster() });
    },
  },
  "give a download again": {
    weight: 2,
    args: { which: any },
    async act(day, { which }) {
      const { path, held } = pick(day.downloads, which);
      for (const upload of held) upload.isDamaged = false;
      await day.grade({ downloads: [path] });
    },
  },
  "change the roster": {
    weight: 3,
    args: { who: any, change: oneOf(...Object.keys(ROSTER_CHANGES)) },
    async act(day, { who, change }) {
      ROSTER_CHANGES[change](pick(day.school.people, who), day.school);
      await day.grade({ roster: day.exportRoster() });
    },
  },
  "give a file of extensions": {
    weight: 2,
    args: { rows: fc.array(fc.record({ who: any, due: oneOf(1, 2, 3) }), { maxLength: 2 }) },
    async act(day, { rows }) {
      const granted = new Map(rows.map(({ who, due }) => [pick(day.model.listed, who), due]));
      day.model.granted = new Map([...granted].map(([{ person }, due]) => [person, due]));
      const lines = [...granted].map(([{ id }, due]) => `${id},${dateOf(due)}`);
      await day.grade({ lists: { extensions: save(`${day.root}/due.csv`, ["student,due", ...lines].join("\n")) } });
    },
  },
  regrade: {
    weight: 2,
    args: {
      change: oneOf(
        { isStrict: true },
        { isStrict: false },
        { due: -1 },
        { due: 0 },
        { due: 1 },
        { zeroMissing: true },
        { zeroMissing: false },
      ),
    },
    async act(day, { change }) {
      Object.assign(day.model, change);
      if (change.zeroMissing === undefined) day.mayFall();
      await day.grade();
    },
  },

  "set points": decision(
    3,
    { parts: oneOf({ twice: 8 }, { next: 0 }, { twice: 3, next: 4 }) },
    (day, { who, parts }) => [someone(day, who), { parts }],
  ),
  extend: decision(3, { due: oneOf(-2, 1, 2, 3) }, (day, { who, due }) => [
    someone(day, who),
    { due: dateOf(due) },
    { due },
  ]),
  identify: decision(3, { to: any }, (day, { who, to }) => [withWork(day, who), { is: someone(day, to, false) }]),
  "choose a file": decision(2, { which: any }, (day, { who, which }) => {
    const upload = pick(day.model.stored, who);
    const name = pick(upload.names, which);
    const file = upload.kind === "ordinary" && !upload.isDamaged && folderOf(day, upload, name)?.file;
    return file ? [withWork(day, who), { file }, { file: upload, name }] : undefined;
  }),
  "hold or release": decision(1, { hold: usually }, (day, { who, hold }) => [someone(day, who), { hold }]),
  comment: decision(1, {}, (day, { who }) => [someone(day, who), { comment: `Comment ${who}.` }]),
  "give a reusable comment": decision(
    4,
    { which: oneOf(0, 0, 1), cost: oneOf(...COSTS), isOnLine: fc.boolean() },
    async (day, { who, which, cost, isOnLine }) => {
      const { comments, entries } = day.model;
      const student = someone(day, who);
      const at = isOnLine && (await day.book.student(student)).files.file ? { line: 1 } : undefined;
      const text = `Reusable ${comments[which] ? which : comments.length}.`;
      if (!comments[which]) comments.push({ text, costs: [{ ...cost, since: entries.length }] });
      const uses = comments.find((each) => each.text === text);
      const isKept = (await day.book.reusables()).some((each) => each.text === text);
      const ruling = isKept ? { use: text } : { comment: text, deduct: uses.costs[0] };
      return [student, { ...ruling, at }, { comment: text, uses, at }];
    },
  ),
  "change a reusable comment's cost, or undo that": {
    weight: 2,
    args: { which: any, cost: oneOf(...COSTS), isUndo: oneOf(false, false, true) },
    async act(day, { which, cost, isUndo }) {
      const comment = pick(day.model.comments, which);
      if (!comment) return;
      const last = comment.costs.slice(1).findLast(({ isUndone }) => !isUndone);
      if (isUndo && last) last.isUndone = true;
      else comment.costs.push({ ...cost, since: day.model.entries.length });
      await amend(day, comment, isUndo && last ? { undo: true } : { deduct: cost });
    },
  },
  "lose or cut a reusable comment's file, and restore it": {
    weight: 1,
    args: { which: any, file: any, isCut: fc.boolean(), isGrade: fc.boolean() },
    async act(day, given) {
      const comment = pick(day.model.comments, given.which);
      if (!comment) return;
      const { id } = (await day.book.reusables()).find(({ text }) => text === comment.text);
      const names = readdirSync(day.path("comments")).filter((name) => name.startsWith(id));
      const [path, before] = [["comments", pick(names.sort(), given.file)], day.upload()];
      const text = day.read(...path);
      if (given.isCut) save(day.path(...path), text.slice(0, given.file % (text.length - 2)));
      else rmSync(day.path(...path));
      comment.isDamaged = true;
      await nextCommand(day, given);
      save(day.path(...path), text);
      comment.isDamaged = false;
      await day.grade();
      expect(day.upload()).toEqual(before);
    },
  },
  "waive, charge or set a style mark that costs nothing": decision(
    1,
    { what: oneOf({ waive: ["no-globals"] }, { style: 0 }) },
    (day, { who, what }) => {
      const listing = pick(day.model.listed, who);
      return judge(day.model, listing).counted && [listing.id, { ...what, parts: { twice: 8 } }];
    },
  ),
  confirm: {
    weight: 3,
    args: { who: any },
    async act(day, { who }) {
      const { id, recorded } = await day.decide(someone(day, who), { ok: true });
      const listing = day.model.listed.find((each) => each.id === id);
      const { mark, isStopped } = listing ? judge(day.model, listing) : {};
      // No doubt is a dead end.
      const { leftOut } = recorded.overview.rows.find((row) => row.id === id);
      if (mark !== undefined && !isStopped && !day.model.entries.some(({ isLost }) => isLost))
        expect(leftOut).toBeUndefined();
    },
  },
  undo: {
    weight: 3,
    args: { who: any, which: any },
    async act(day, { who, which }) {
      const student = someone(day, who);
      const entry = pick(
        (await day.book.student(student)).history.filter(({ stands }) => stands),
        which,
      );
      const undoes = entry && day.model.entries.find(({ why }) => why === entry.decision.why);
      if (undoes) await day.decide(student, { undo: entry.number }, { undoes });
    },
  },
  "write a decision by hand": {
    weight: 1,
    args: { who: any, what: oneOf("a file that is not there", "an id that is nobody's", "a hold") },
    async act(day, { who, what }) {
      const { id, person } = what === "an id that is nobody's" ? { id: "999" } : pick(day.model.listed, who);
      if (day.model.entries.some(({ about }) => about === id)) return;
      const [why, ruling] = [
        `by hand ${id}`,
        what === "a file that is not there" ? { file: "other.ts" } : { hold: true },
      ];
      save(day.path("decisions", `${id}.yaml`), JSON.stringify({ format: 1, decisions: [{ why, ...ruling }] }));
      day.model.entries.push({ ...ruling, why, about: id, person, isWritten: true });
      await day.grade();
    },
  },

  "damage stored work": {
    weight: 2,
    args: {
      which: any,
      file: any,
      how: oneOf("cut", "lose the file", "lose the folder", "cut attempt.json"),
      isGrade: fc.boolean(),
    },
    async act(day, given) {
      const upload = pick(day.model.stored, given.which);
      const { file, folder } = (!upload.isDamaged && folderOf(day, upload, pick(upload.names, given.file))) || {};
      if (!file) return;
      if (given.how.startsWith("lose")) rmSync(given.how === "lose the file" ? file : folder, { recursive: true });
      else writeFileSync(given.how === "cut" ? file : `${folder}/attempt.json`, "{");
      upload.isDamaged = true;
      await nextCommand(day, given);
    },
  },
  "lose a file of decisions": {
    weight: 1,
    args: { which: any, isGrade: fc.boolean() },
    async act(day, given) {
      const name = pick(decisionFiles(day), given.which);
      if (!name) return;
      rmSync(day.path("decisions", name));
      const lost = day.model.entries.filter((entry) => fileOf(entry) === name && !entry.isLost);
      for (const entry of lost)
        entry.lostBy = day.model.listed.find(({ id }) => isFor(day.model, id)(entry.undoes ?? entry))?.id;
      for (const entry of lost) entry.isLost = true;
      await nextCommand(day, given);
    },
  },
  "cut or copy a file of decisions, and mend it": {
    weight: 1,
    args: { which: any, at: any, how: oneOf("cut", "cut", "copy", "conflict") },
    async act(day, { which, at, how }) {
      const name = pick(decisionFiles(day), which);
      if (!name) return;
      const [text, before] = [day.read("decisions", name), day.upload()];
      const damaged = {
        cut: text.slice(0, at % text.length),
        copy: text,
        conflict: `<<<<<<< HEAD\n${text}=======\n>>>>>>> x\n`,
      };
      const target = how === "copy" ? name.replace(".yaml", " (conflicted copy).yaml") : name;
      // Only a cut can leave a file that can be read, and even that changes no mark in the upload.
      if (how === "copy" && !day.model.listed.some(({ id }) => name === `${id}.yaml`)) return;
      save(day.path("decisions", target), damaged[how]);
      const stop = await day.book.refresh().then(
        () => undefined,
        (error) => error,
      );
      if (stop || how !== "cut")
        expect(stop).toSatisfy((error) => error instanceof DozenError && error.message.includes(target));
      else
        for (const [id, mark] of Object.entries(day.upload()))
          expect(mark, `the mark of ${id}`).toBe(before[id] ?? (mark === 0 ? 0 : undefined));
      rmSync(day.path("decisions", target));
      save(day.path("decisions", name), text);
      await day.grade();
    },
  },
  "lose or cut what Dozen makes": {
    weight: 2,
    args: {
      what: oneOf(".dozen", "results", "upload", "reports", "memory.jsonl", ".dozen/ledger.jsonl", "upload/grades.csv"),
      at: any,
      isGrade: fc.boolean(),
    },
    async act(day, given) {
      const { what, at } = given;
      // To lose a decision and the memory of it is to have never had it.
      if (
        what === "memory.jsonl" &&
        day.model.entries.some(({ isLost, sender, person }) => isLost || (!sender && person?.id !== undefined))
      )
        return;
      const before = day.upload();
      if (what.includes(".", 1)) save(day.path(what), day.read(what).slice(0, at));
      else rmSync(day.path(what), { recursive: true });
      if (what === "memory.jsonl") {
        day.mayFall(...Object.keys(day.model.published).filter((id) => !(id in before)), "nobody");
        day.hasForgotten = true;
      }
      await nextCommand(day, given);
      expect(day.upload()).toEqual(before);
    },
  },
};
