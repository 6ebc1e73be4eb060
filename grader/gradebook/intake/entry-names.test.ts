import fc from "fast-check";
import { expect, test } from "vitest";
import { readLabel } from "./entry-names.ts";
import { findUploads } from "./uploads.ts";

const word = fc.constantFrom("Ada", "Ng", "Zoë", "O'Brien", "李", "May", "LATE", "van", "2", "attempt", "St.", "x-1");
const joined = (...separators) =>
  fc
    .tuple(word, fc.array(fc.tuple(fc.constantFrom(...separators), word), { maxLength: 3 }))
    .map((parts) => parts.flat(2).join(""));
const id = fc.integer({ min: 1, max: 9_999_999 }).map(String);
const file = fc
  .tuple(joined(" ", "_", " - ", "-", "_12_34_"), fc.constantFrom(".ts", "-1.ts", ".zip"))
  .map((parts) => parts.join(""));
const date = fc.date({ min: new Date("2020-01-01"), max: new Date("2035-01-01"), noInvalidDate: true });
const minute = (time) => `${time.toISOString().slice(0, 16)}:00`;

const d2l = fc.record({ id, name: joined(" ", " - ", "_", ", "), file, date, flat: fc.boolean() }).map((given) => {
  const day = given.date.toLocaleDateString("en-US", { dateStyle: "medium", timeZone: "UTC" });
  const clock = given.date.toLocaleTimeString("en-US", { timeStyle: "short", timeZone: "UTC" }).replace(":", "");
  const start = `${given.id}-77105 - ${given.name} - ${day} ${clock}`;
  const path = given.flat ? [`${start} - ${given.file}`] : [start, given.file];
  return { ...given, lms: "d2l", path, time: minute(given.date) };
});

const canvas = fc.record({ id, name: joined("", "-"), file, late: fc.boolean() }).map((given) => {
  const name = given.name.toLowerCase();
  return {
    ...given,
    name,
    lms: "canvas",
    path: [`${name}${given.late ? "_LATE" : ""}_${given.id}_9917342_${given.file}`],
  };
});

const moodle = fc
  .record({ id, name: joined(" ", " - ", ", "), file, after: fc.constantFrom("/", "_/", "_") })
  .map((given) => {
    const path = `${given.name}_${given.id}_assignsubmission_file${given.after}${given.file}`.split("/");
    return { ...given, lms: "moodle", path };
  });

const blackboard = fc.record({ id: joined(".", "-"), title: joined(" ", " - "), file, date }).map((given) => {
  const time = minute(given.date);
  const path = [`${given.title}_${given.id}_attempt_${time.replace(/[T:]/g, "-")}_${given.file}`];
  return { ...given, lms: "blackboard", name: "", path, time };
});

const entry = (path) => ({ path, size: 0, pour: async () => {} });

test("any name that an LMS gives an entry is read rightly, under any wrapper", async () => {
  const wrappers = fc.array(fc.constantFrom("A1 Download Mar 8, 2026 900 AM", "week 3"), { maxLength: 2 });
  const property = fc.asyncProperty(fc.oneof(d2l, canvas, moodle, blackboard), wrappers, async (given, wrapper) => {
    const [upload, ...more] = await findUploads([entry([...wrapper, ...given.path])], ["sums.ts"], false);
    expect(more).toEqual([]);
    expect(upload.sender).toMatchObject({ lms: given.lms, id: given.id, name: given.name });
    expect([upload.time, upload.late, upload.files[0].path]).toEqual([given.time, given.late, [given.file]]);
  });
  await fc.assert(property, { seed: 1, numRuns: 2000 });
});

test("code under any other name still becomes somebody's upload", async () => {
  const name = fc
    .oneof(fc.string({ minLength: 1, unit: "grapheme" }), joined(" - ", "_", "-"))
    .filter((text) => !/^\.|\//.test(text));
  const property = fc.asyncProperty(fc.array(name, { minLength: 1, maxLength: 3 }), async (path) => {
    const known = entry(["1-2 - Ada Ng - Mar 7, 2026 141 PM", "sums.ts"]);
    const uploads = await findUploads([known, entry(path.with(-1, `${path.at(-1)}.ts`))], ["sums.ts"], false);
    expect(uploads.flatMap(({ files }) => files)).toHaveLength(2);
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
});

test.each([
  ["anon_x7Kq2_9917342_sums.ts", { lms: "canvas", id: "anon_x7Kq2", late: false }],
  ["LATE_anon_x7Kq2_9917342_sums.ts", { id: "anon_x7Kq2", late: true }],
  ...[" - Ada Ng- ", " - Ada Ng -", "- Ada Ng-"].map((name) => [
    `1-2${name}Mar 7, 2026 1110 PM- my -sums.ts`,
    {
      name: "Ada Ng",
      time: "2026-03-07T23:10:00",
      file: "my -sums.ts",
      feedbackPrefix: `1-2${name}Mar 7, 2026 1110 PM- `,
    },
  ]),
  ["1-2 - Owls - Ada Ng- Mar 7, 2026 141 PM - sums.ts", { name: "Owls - Ada Ng", time: "2026-03-07T13:41:00" }],
  ["Default group_assignsubmission_file_sums.ts", { lms: "moodle", name: "Default group", file: "sums.ts" }],
  ["ngada_48213_text.html", { lms: "canvas", id: "48213", file: "text.html" }],
  ["A1_ang7_tentative_2026-03-07-23-59-04_sums.ts", { lms: "blackboard", time: "2026-03-07T23:59:04" }],
  ["1-2 - Ada Ng - 7 Mawrthx 2026 2359 - sums.ts", { name: "Ada Ng", unreadTime: "7 Mawrthx 2026 2359" }],
])("reads %s", (name, label) => expect(readLabel(name, false)).toMatchObject(label));
