// One grading folder and its model. Each step goes through here, and is followed by the checks.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { zipSync } from "fflate";
import { expect } from "vitest";
import { gradeClass } from "../../gradebook/grade-class.ts";
import { Gradebook } from "../../gradebook/gradebook.ts";
import { Refusal } from "../../core/model/errors.ts";
import { suiteOf } from "./fake-grader.ts";
import { givenTo, judge, newModel, ownerOf } from "./model.ts";
import { dateOf, downloadOf, marksIn, newSchool, rosterOf } from "./school.ts";

const report = (result) => JSON.stringify([result.total, result.adjustments, result.comments, result.lineComments]);
const REPORTS = { student: (result) => ({ html: report(result), markdown: report(result) }), classPage: () => "" };

export class Day {
  downloads = [];
  #made = 0;

  constructor(root, { lms, hasGroup, hasPenalty, hasTwoFiles, zeroMissing }) {
    this.root = root;
    this.out = join(root, "out");
    this.school = newSchool({ lms, hasGroup, hasTwoFiles });
    this.model = newModel(this.school, { hasPenalty, zeroMissing, due: 0, isStrict: false });
    this.services = { reports: async () => REPORTS, openSuite: async () => suiteOf(this.model) };
    this.book = new Gradebook(this.out, this.services);
  }

  path = (...names) => join(this.out, ...names);
  read = (...names) => (existsSync(this.path(...names)) ? readFileSync(this.path(...names), "utf8") : undefined);
  upload = () => marksIn(this.read("upload", "grades.csv"));

  /** Downloads what the LMS has now, and returns its path. */
  download(isZip) {
    const { held, files } = downloadOf(this.school);
    const path = join(this.root, `download ${this.#made++}`);
    const contents = Object.entries(files).map(([name, text]) => [name, Buffer.from(text)]);
    // A plain folder that is given again is new again, which the model does not know.
    if (isZip || this.school.lms === "plain") writeFileSync(path, zipSync(Object.fromEntries(contents), { level: 0 }));
    else for (const [name, bytes] of contents) save(join(path, name), bytes);
    for (const upload of held.filter((each) => !this.model.stored.includes(each))) {
      this.model.stored.push(Object.assign(upload, { isUndated: this.school.lms === "moodle" }));
      this.mayFall(givenTo(this.model, upload.by) ?? ownerOf(this.model, upload.by) ?? upload.by.id);
    }
    this.model.stored.sort((a, b) => a.serial - b.serial);
    for (const upload of held) upload.isDamaged = false;
    this.downloads.push({ path, held });
    return path;
  }

  /** Exports the roster as the LMS has it now, and returns its path. */
  exportRoster() {
    const { listed, text } = rosterOf(this.school);
    this.model.listed = listed;
    for (const { latest } of listed) if (latest) latest.isUndated = false;
    return save(join(this.root, "roster.csv"), text);
  }

  async grade({ downloads = [], roster, lists } = {}) {
    const { due, zeroMissing } = this.model;
    const options = { due: `${dateOf(due)}T23:59`, timezone: "UTC", zeroMissing };
    const request = { out: this.out, suite: suiteOf(this.model), downloads, roster, lists, options, cache: true };
    this.check(await gradeClass(request, this.services));
  }

  /** Records a ruling, unless Dozen refuses it. `known` is what the model is to know of it. */
  async decide(student, ruling, known = ruling) {
    const why = `reason ${this.#made++}`;
    const before = this.read("upload", "grades.csv");
    const recorded = await this.book.record([{ student }], { why, ...ruling }, "ta").catch((error) => {
      if (!(error instanceof Refusal)) throw error;
      expect(this.read("upload", "grades.csv")).toBe(before);
    });
    if (!recorded) return undefined;
    if (recorded.failure) throw recorded.failure;

    const { model, school } = this;
    const [id] = recorded.students;
    const { about, sender } = recorded.histories[0]?.find(({ decision }) => decision.why === why).decision ?? {};
    const entry = { ...known, why, about, sender: school.people.find(({ senderId }) => sender?.endsWith(senderId)) };
    entry.person = model.listed.find((each) => each.id === about)?.person;
    model.entries.push(entry);
    const listing = model.listed.find((each) => each.id === id);
    const { saw, uploads } = listing ? judge(model, listing) : { saw: { isSure: false }, uploads: model.stored };
    Object.assign(entry, { saw, newest: uploads.at(-1)?.serial ?? 0 });
    if (known.undoes) this.mayFall();
    const bringsPoints = ruling.is && model.entries.some(({ parts, sender }) => parts && sender === entry.sender);
    if (ruling.ok || ruling.parts || known.uses || bringsPoints) this.mayFall(id);
    this.check(recorded);
    return { entry, id, recorded };
  }

  /** Notes that there is now a stated cause for this student's mark to fall, or for anybody's. */
  mayFall(...ids) {
    for (const [id, mark] of Object.entries(this.model.published))
      if (ids.length === 0 || ids.includes(id)) mark.mayFall = true;
  }

  check({ overview }) {
    const { listed, published } = this.model;
    const upload = this.upload();
    const rows = new Map(overview.rows.map((row) => [row.id, row]));
    const leftOut = this.read("upload", "left-out.csv")
      .split("\n")
      .map((line) => line.split(",")[0]);
    for (const id of [...rows.keys(), ...listed.map((each) => each.id)]) {
      expect(Number(id in upload) + Number(leftOut.includes(id)), `${id} is in the upload or left out`).toBe(1);
    }
    for (const listing of listed) {
      const { id } = listing;
      const { mark, mustWait, isClear } = judge(this.model, listing);
      const last = published[id];
      if (id in upload) {
        expect(mustWait, `${id} is in the upload`).toEqual([]);
        expect(upload[id], `the mark of ${id}`).toBe(mark ?? upload[id]);
        if (last && !last.mayFall) expect(upload[id], `the mark of ${id} fell`).toBeGreaterThanOrEqual(last.total);
        published[id] = { total: upload[id], most: Math.max(upload[id], last?.most ?? 0) };
      } else if (isClear && mark >= (last?.most ?? 0) && !this.hasForgotten) {
        expect.fail(`Nothing speaks against ${id}, but: ${rows.get(id).leftOut}`);
      }
    }
  }
}

export function save(path, content) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}
