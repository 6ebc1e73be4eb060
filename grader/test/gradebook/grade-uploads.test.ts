import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { classroom, d2lFolder, d2lRoster, saved, sums, sumsFixtures, zipOf } from "../support/lms.ts";

test("work that cannot be read gets no 0, costs nobody else, and is graded once its limit is raised", async () => {
  const uploads = [
    { a1: "x", "a1/sums.ts": sums() },
    { [`${"a/".repeat(3000)}sums.ts`]: sums() },
    { "a1.rar": "x" },
    { "a1.rar": "x", "sums.ts": sums() },
    { "a1.zip": await zipOf({ "sums.ts": sums(), "a.txt": "", "b.txt": "" }) },
  ];
  const people = ["Ada", "Bo", "Cy", "Di", "Ed"].map((given, index) => [301 + index, given, "Ng"]);
  const files = uploads.flatMap((upload, index) =>
    Object.entries(upload).map(([name, content]) => [`${d2lFolder(index, `${people[index][1]} Ng`)}/${name}`, content]),
  );
  const args = [
    saved("a1.zip", await zipOf(files)),
    "--roster",
    saved("roster.csv", d2lRoster(people)),
    "--zero-missing",
  ];
  const room = classroom("limits: { uploadFiles: 3 }");

  await room.grade(...args);
  expect(room.totals()).toEqual({ 301: "12", 302: "unreadable", 303: "unreadable", 304: "12", 305: "unreadable" });
  expect(room.uploaded()).toEqual({ 301: "12" });

  writeFileSync(join(room.course, "fixtures", "sums", "assignment.yaml"), sumsFixtures());
  await room.grade(...args);
  expect(room.uploaded()).toEqual({ 301: "12", 305: "12" });
});
