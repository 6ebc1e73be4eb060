// Days on an assignment with two parts that are marked by hand, against a model of their own.
import { cpSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect } from "vitest";
import { ConflictError } from "../../core/model/decision.ts";
import { Refusal } from "../../core/model/errors.ts";
import { manualRevision } from "../../core/model/manual-revision.ts";
import { Gradebook } from "../../gradebook/gradebook.ts";
import { Day } from "./day.ts";
import { pointsOf } from "./fake-grader.ts";
import { dateOf } from "./school.ts";

const oneOf = (...values) => fc.noBias(fc.constantFrom(...values));
const anyone = oneOf(0, 0, 1, 1, 3);
const FILES = { design: "design.md", tidy: "sums.ts" };
const LEVELS = [
  { Good: 3, Fair: 1 },
  { Good: 3, Fair: 2 },
  { Good: 2, Weak: 1 },
];
const aMark = oneOf("Good", "Good", "Fair", 0, 2);
let reasons = 0;

const rubricOf = (levels) =>
  Object.entries(FILES).map(([id, file]) => {
    return { id, file, points: 3, levels: Object.entries(levels).map(([name, points]) => ({ name, points })) };
  });

class HandDay extends Day {
  entries = [];

  constructor(root, { lms }) {
    super(root, { lms, zeroMissing: true });
    this.setLevels(LEVELS[0]);
  }

  setLevels(levels) {
    Object.assign(this.model, { levels, manual: rubricOf(levels) });
  }

  standing = (person) => this.entries.filter((entry) => entry.person === person && !entry.isUndone);

  judge(person) {
    const { stored, levels, isStrict } = this.model;
    const own = this.standing(person);
    const due = own.findLast((entry) => entry.due)?.due ?? 0;
    const inTime = stored.filter(({ by, day }) => by === person && day <= due);
    const latest = (name) => inTime.findLast(({ names }) => names.includes(name));
    const code = latest("sums.ts");
    const work = { design: latest("design.md")?.serial, tidy: code?.serial ?? `unread ${inTime.length}` };
    const parts = Object.keys(FILES).map((part) => {
      const at = own.findLastIndex((entry) => entry.part === part);
      const mark = own[at]?.mark;
      const isCurrent = own
        .slice(at)
        .some((entry) => (entry === own[at] || entry.ok) && entry.work[part] === work[part]);
      return { points: typeof mark === "string" ? levels[mark] : mark, isStale: at >= 0 && !isCurrent };
    });
    const machine = code && pointsOf(code, isStrict);
    const waits = {
      "an answer and no code": inTime.length > 0 && !code,
      unmarked: code && parts.some(({ points }) => points === undefined),
      stale: code && parts.some(({ isStale }) => isStale),
      // To mark a part by hand is no look at it.
      broken: code?.kind === "broken" && !own.some((entry) => entry.ok && entry.work.tidy === work.tidy),
      "marks for nothing": !code && own.slice(own.findLastIndex(({ ok }) => ok) + 1).some(({ part }) => part),
    };
    return {
      work,
      hasWork: inTime.length > 0,
      mark: code ? machine.twice + machine.next + parts[0].points + parts[1].points : 0,
      mustWait: Object.keys(waits).filter((reason) => waits[reason]),
      isPlain: code ? code.kind !== "broken" : own.length === 0,
    };
  }

  check({ overview }) {
    const upload = this.upload();
    for (const person of this.school.people) {
      const { mark, mustWait, isPlain } = this.judge(person);
      const row = overview.rows.find(({ id }) => id === person.id);
      if (mustWait.includes("unmarked")) expect([row.base, row.total]).toEqual([null, null]);
      if (person.id in upload)
        expect([mustWait, upload[person.id]], `${person.id} is in the upload`).toEqual([[], mark]);
      else if (isPlain && mustWait.length === 0) expect(row.doubts, row.leftOut).toEqual(["fell"]);
    }
  }

  /** Gives the update, or nothing if Dozen refuses, as it must for a mark that has no work or no such level. */
  async record(book, person, what, revision) {
    const { part, mark, due, ok } = what;
    const given = part && { [typeof mark === "string" ? "levels" : "parts"]: { [part]: mark } };
    const ruling = { ...given, due: due && dateOf(due), ok, why: `reason ${reasons++}` };
    const { hasWork, work } = this.judge(person);
    const recording = book.record([{ student: person.id, revision }], ruling, "ta");
    if (part && (!hasWork || (typeof mark === "string" && !(mark in this.model.levels))))
      return void (await expect(recording).rejects.toThrow(Refusal));
    const update = await recording;
    this.entries.push({ ...what, person, work });
    return update;
  }
}

const anUpload = {
  who: anyone,
  kind: oneOf("ordinary", "ordinary", "fragile", "broken"),
  twice: oneOf(0, 8),
  next: oneOf(0, 4),
  names: oneOf(["sums.ts", "design.md"], ["sums.ts", "design.md"], ["sums.ts"], ["design.md"]),
};

function handIn({ school: { people, uploads, today } }, { who, ...upload }) {
  uploads.push({ ...upload, serial: uploads.length + 1, by: people[who], day: today });
}

const decision = (weight, args) => ({
  weight,
  args: { who: anyone, what: fc.record(args) },
  async act(day, { who, what }) {
    const update = await day.record(day.book, day.school.people[who], what);
    if (update) day.check(update);
  },
});

const steps = {
  "hand in": {
    weight: 3,
    args: { ...anUpload, wait: oneOf(0, 0, 0, 1) },
    async act(day, given) {
      day.school.today = Math.min(2, day.school.today + given.wait);
      handIn(day, given);
      await day.grade({ downloads: [day.download(true)] });
    },
  },
  "mark a part": decision(6, { part: oneOf("design", "tidy"), mark: aMark }),
  confirm: decision(2, { ok: oneOf(true) }),
  extend: decision(1, { due: oneOf(2) }),
  "change the levels or the checks": {
    weight: 2,
    args: { levels: oneOf(...LEVELS), isStrict: fc.boolean() },
    async act(day, { levels, isStrict }) {
      day.setLevels(levels);
      day.model.isStrict = isStrict;
      await day.grade();
    },
  },
  undo: {
    weight: 2,
    args: { who: anyone },
    async act(day, { who }) {
      const person = day.school.people[who];
      const entry = day.standing(person).at(-1);
      if (!entry) return;
      entry.isUndone = true;
      day.check(await day.book.record([{ student: person.id }], { undo: true, why: "a slip" }, "ta"));
    },
  },
  "two TAs have one student open, and only a second mark for the same part is refused": {
    weight: 2,
    args: { who: anyone },
    async act(day, { who }) {
      const person = day.school.people[who];
      const { row } = await day.book.student(person.id);
      if (!row.manual) return;
      const mark = (part) =>
        day.record(new Gradebook(day.out, day.services), person, { part, mark: "Good" }, manualRevision(row, [part]));
      await mark("design");
      day.check(await mark("tidy"));
      await expect(mark("design")).rejects.toThrow(ConflictError);
    },
  },
  "two TAs mark different parts in copies of the folder, and no file of decisions conflicts": {
    weight: 1,
    args: { who: anyone },
    async act(day, { who }) {
      const [person, copy] = [day.school.people[who], join(day.root, "copy")];
      if (!day.judge(person).hasWork) return;
      cpSync(day.out, copy, { recursive: true });
      await day.record(new Gradebook(copy, day.services), person, { part: "design", mark: 1 });
      await day.record(day.book, person, { part: "tidy", mark: 3 });
      for (const name of readdirSync(join(copy, "decisions")).filter((each) => each.includes("design")))
        cpSync(join(copy, "decisions", name), day.path("decisions", name));
      rmSync(copy, { recursive: true });
      await day.grade();
    },
  },
};

export const BY_HAND = {
  morning: fc.record({
    lms: oneOf("d2l", "blackboard"),
    uploads: fc.array(fc.record(anUpload), { minLength: 1, maxLength: 4 }),
  }),
  steps,
  async begin(root, start) {
    const day = new HandDay(root, start);
    for (const upload of start.uploads) handIn(day, upload);
    await day.grade({ downloads: [day.download(true)], roster: day.exportRoster() });
    return day;
  },
};
