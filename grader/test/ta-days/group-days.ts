// Days in a class whose groups keep changing, against a model of their own. A decision is for those in `people`.
import { cpSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect } from "vitest";
import { ConflictError } from "../../core/model/decision.ts";
import { Refusal } from "../../core/model/errors.ts";
import { Gradebook } from "../../gradebook/gradebook.ts";
import { Day, save } from "./day.ts";
import { dateOf, latestOf } from "./school.ts";

const oneOf = (...values) => fc.noBias(fc.constantFrom(...values));
const anyone = oneOf(0, 1, 2, 3);
/** Each letter is a person's group. */
const GROUPINGS = ["AABB", "AABB", "ABAB", "AAA-", "-AA-", "----"];

export class GroupDay extends Day {
  entries = [];
  granted = {};
  /** Decisions may now be with the wrong people, so Dozen may hold more than the model does. */
  isStirred = false;

  constructor(root, { lms, grouping }) {
    super(root, { lms, zeroMissing: true });
    Object.assign(this.school.people[2], { name: "William Doyle" }, lms === "plain" && { senderId: "William Doyle" });
    this.grouping = grouping;
  }

  groupOf({ at }) {
    const { grouping, school } = this;
    return school.people.filter(
      (other) => other.at === at || (grouping[at] !== "-" && grouping[other.at] === grouping[at]),
    );
  }

  groupsFile() {
    const rows = this.school.people.map(({ at, id }) => `${this.grouping[at]},${id}`);
    return { groups: save(join(this.root, "groups.csv"), ["group,student", ...rows].join("\n")) };
  }

  standing = (person) =>
    this.entries.filter(({ people, undone }) => people.includes(person) && !undone.includes(person));

  judge(person) {
    const [group, own] = [this.groupOf(person), this.standing(person)];
    const last = (key) => own.findLast((entry) => entry[key] !== undefined);
    const due = last("due")?.due ?? Math.max(0, ...group.map(({ id }) => this.granted[id] ?? 0));
    const uploads = this.model.stored.filter(({ by }) => group.includes(by));
    const inTime = uploads.filter(({ day }) => this.school.lms === "plain" || day <= due);
    const counted = inTime.at(-1);
    const works = group.flatMap((each) => (latestOf(inTime, each) ?? latestOf(uploads, each))?.work ?? []);
    const isConfirmed = (entry) => own.slice(own.indexOf(entry) + 1).some(({ ok }) => ok);
    const isOpen = (entry) => !own.some((later) => later.at > entry.at && (later.ok || (entry.next && later.next)));
    const hasEffect = ({ next, comment }) => next ?? comment;
    const lacking = this.entries.filter((entry) => {
      const stands = group.some((each) => this.standing(each).includes(entry));
      return stands && !entry.only && !entry.people.includes(person) && group.includes(entry.counted?.by);
    });
    const leftOver = own.filter((entry) => entry.wasInGroup && entry.counted && !group.includes(entry.counted.by));
    const points = last("next");
    const waits = {
      held: last("hold")?.hold,
      "different work": counted && new Set(works).size > 1 && !last("ok"),
      "a decision too few or too many": [...lacking, ...leftOver].filter(hasEffect).some(isOpen),
      stale: points && points.counted.work !== counted?.work && !isConfirmed(points),
    };
    // A plain folder does not say which of two members' uploads came later.
    const isSure = counted ? new Set(works).size === 1 || this.school.lms !== "plain" : !points;
    const isOdd = new Set(works).size > 1 || (points && points.counted.work !== counted?.work) || (due > 0 && !counted);
    const isShort = last("due") && group.some(({ id }) => this.granted[id] > due);
    return {
      counted,
      mark: isSure ? (counted ? counted.twice + (points?.next ?? counted.next) : 0) : undefined,
      mustWait: Object.keys(waits).filter((reason) => waits[reason]),
      isClear: !waits.held && !isOdd && !isShort && !this.isStirred,
    };
  }

  check({ overview }) {
    const [upload, { published }] = [this.upload(), this.model];
    for (const person of this.school.people) {
      const { id } = person;
      const { mark, mustWait, isClear } = this.judge(person);
      const last = published[id];
      if (id in upload) {
        expect(mustWait, `${id} is in the upload`).toEqual([]);
        expect(upload[id], `the mark of ${id}`).toBe(mark ?? upload[id]);
        if (last && !last.mayFall) expect(upload[id], `the mark of ${id} fell`).toBeGreaterThanOrEqual(last.total);
        published[id] = { total: upload[id], most: Math.max(upload[id], last?.most ?? 0) };
      } else if (isClear && mark >= (last?.most ?? 0)) {
        expect.fail(`Nothing speaks against ${id}, but: ${overview.rows.find((row) => row.id === id).leftOut}`);
      }
    }
  }

  /** Tells the model of a ruling that Dozen has recorded. */
  note(person, ruling, why) {
    const group = this.groupOf(person);
    const people = ruling.only ? [person] : group;
    const { counted } = this.judge(person);
    this.entries.push({
      ...ruling,
      why,
      people,
      undone: [],
      counted,
      wasInGroup: group.length > 1,
      at: this.entries.length,
    });
    if (ruling.ok || ruling.next) this.mayFall(...people.map(({ id }) => id));
  }
}

const RULINGS = [
  { next: 1 },
  { next: 3 },
  { comment: "Read." },
  { hold: true },
  { hold: false },
  { due: 2 },
  { ok: true },
];
const aRuling = { who: anyone, what: oneOf(...RULINGS), only: oneOf(undefined, undefined, undefined, true) };
let reasons = 0;

/** Gives the update and the reason, or nothing where the model would not know what points for no work come to. */
async function record(day, book, { who, what, only }, revision) {
  const person = day.school.people[who];
  const { next, due, ...rest } = what;
  if (next && !day.groupOf(person).every((each) => day.judge(each).counted)) return undefined;
  const ruling = { ...rest, only, parts: next && { next }, due: due && dateOf(due), why: `reason ${reasons++}` };
  const update = await book.record([{ student: person.id, revision }], ruling, "ta");
  return { update, note: () => day.note(person, { ...what, only }, ruling.why) };
}

export const aGroupUpload = { who: anyone, twice: oneOf(0, 8), next: oneOf(0, 4), isCopy: oneOf(true, true, false) };

export function handInWithGroup(day, { who, twice, next, isCopy }) {
  const { people, uploads, today, names } = day.school;
  const [by, serial] = [people[who], uploads.length + 1];
  const group = day.groupOf(by);
  const copied = isCopy && uploads.findLast((upload) => group.includes(upload.by) && upload.by !== by);
  // A plain folder knows an upload only by its content.
  if (copied && day.school.lms === "plain" && uploads.some((each) => each.by === by && each.work === copied.work))
    return;
  uploads.push({ kind: "ordinary", names, twice, next, work: serial, ...copied, serial, by, day: today });
  day.mayFall(...group.map(({ id }) => id));
}

export const groupMorning = fc.record({
  lms: oneOf("d2l", "blackboard", "plain"),
  grouping: oneOf(...GROUPINGS),
  uploads: fc.array(fc.record(aGroupUpload), { minLength: 1, maxLength: 3 }),
});

export const GROUP_STEPS = {
  "hand in": {
    weight: 4,
    args: { ...aGroupUpload, wait: oneOf(0, 0, 1) },
    async act(day, given) {
      day.school.today = Math.min(3, day.school.today + given.wait);
      handInWithGroup(day, given);
      await day.grade({ downloads: [day.download(true)] });
    },
  },
  regroup: {
    weight: 1,
    args: { grouping: oneOf(...GROUPINGS) },
    async act(day, { grouping }) {
      day.isStirred ||= grouping !== day.grouping && day.entries.length > 0;
      day.grouping = grouping;
      await day.grade({ lists: day.groupsFile() });
    },
  },
  "give extensions": {
    weight: 1,
    args: { who: anyone, due: oneOf(1, 3) },
    async act(day, { who, due }) {
      const { id } = day.school.people[who];
      day.granted = { [id]: due };
      await day.grade({ lists: { extensions: save(join(day.root, "due.csv"), `student,due\n${id},${dateOf(due)}`) } });
    },
  },
  decide: {
    weight: 5,
    args: aRuling,
    async act(day, given) {
      const made = await record(day, day.book, given);
      made?.note();
      if (made) day.check(made.update);
    },
  },
  undo: {
    weight: 2,
    args: { who: anyone, only: aRuling.only },
    async act(day, { who, only }) {
      const person = day.school.people[who];
      const entry = day.standing(person).at(-1);
      const undone = day.book.record([{ student: person.id }], { undo: true, only, why: "a slip" }, "ta");
      if (!entry) return expect(undone).rejects.toThrow(Refusal);
      entry.undone.push(...(only ? [person] : entry.people));
      day.mayFall(...entry.people.map(({ id }) => id));
      day.check(await undone);
    },
  },
  "two TAs save for partners, and the second is told": {
    weight: 1,
    args: { who: anyone },
    async act(day, { who }) {
      const partner = day.groupOf(day.school.people[who]).find(({ at }) => at !== who);
      if (!partner) return;
      const { row } = await day.book.student(partner.id);
      const made = await record(day, day.book, { who, what: { comment: "First." } });
      made.note();
      const second = record(
        day,
        new Gradebook(day.out, day.services),
        { who: partner.at, what: { hold: true } },
        row.revision,
      );
      await expect(second).rejects.toThrow(ConflictError);
      day.check(made.update);
    },
  },
  "two TAs decide in copies of the folder, which are merged": {
    weight: 1,
    args: { one: fc.record(aRuling), who: anyone },
    async act(day, { one, who }) {
      const copy = join(day.root, "copy");
      cpSync(day.out, copy, { recursive: true });
      const theirs = await record(day, new Gradebook(copy, day.services), { who, what: { comment: "Theirs." } });
      const ours = await record(day, day.book, one);
      theirs.note();
      ours?.note();
      for (const name of readdirSync(join(copy, "decisions"))) {
        const added = day.read("decisions", name)?.split("\ndecisions:\n")[1] ?? "";
        save(day.path("decisions", name), readFileSync(join(copy, "decisions", name), "utf8") + added);
      }
      rmSync(copy, { recursive: true });
      await day.grade();
    },
  },
};
