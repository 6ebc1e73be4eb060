// One Gradebook lives as long as the review page does, so it must notice all that others do to the folder.
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { classroom, sums } from "../test/support/lms.ts";
import { scratch } from "../test/support/run.ts";
import { Gradebook } from "./gradebook.ts";

const room = classroom();
const reports = { student: () => ({ html: "", markdown: "" }), classPage: () => "" };
const book = new Gradebook(room.out, { reports: async () => reports });
const totalOf = async (id) => (await book.student(id)).row.total;
beforeAll(() => room.grade(scratch({ "ada.ts": sums(), "bo.ts": sums() })));

test("another TA's decision is seen, and stops a save that did not see it", async () => {
  const { revision } = (await book.student("ada")).row;
  await room.adjust("ada", "--part", "next=1");
  await expect(book.record([{ student: "ada", revision }], { why: "x", ok: true })).rejects.toThrow("has changed");
  expect(await totalOf("ada")).toBe(9);
});

test("a later download is seen", async () => {
  expect(await totalOf("bo")).toBe(12);
  await room.grade(scratch({ "bo.ts": sums({ next: "return n;" }), "cy.ts": sums() }));
  expect([await totalOf("bo"), await totalOf("cy")]).toEqual([8, 12]);
});

test("a file that is edited in place is seen as damage", async () => {
  expect(await totalOf("cy")).toBe(12);
  const attempts = join(room.out, "submissions", "cy");
  writeFileSync(join(attempts, readdirSync(attempts)[0], "cy.ts"), sums({ twice: "return n;" }));
  expect((await book.student("cy")).row).toMatchObject({ total: null, doubts: ["damage", "no-mark"] });
});
