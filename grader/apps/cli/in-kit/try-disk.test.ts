import { expect, test } from "vitest";
import { scratch } from "../../../test/support/run.ts";
import { copyOfFolder, showChanges } from "./try-disk.ts";

test("the copy has the student's files, and none of the tools'", () => {
  const own = { "main.py": "a", "data/in.csv": "b" };
  expect(copyOfFolder(scratch({ ...own, "dozen/kit.json": "", ".git/HEAD": "" })).texts()).toEqual(own);
});

test("of a crowded folder it has the top, and room to write", () => {
  const many = Object.fromEntries(Array.from({ length: 250 }, (_, i) => [`a/${i}.txt`, ""]));
  const disk = copyOfFolder(scratch({ ...many, "z.txt": "z" }));
  disk.write("new.txt", Uint8Array.of(110));
  expect(disk.texts()).toMatchObject({ "z.txt": "z", "new.txt": "n" });
});

test("what changed is shown, and nothing else", () => {
  const before = copyOfFolder(scratch({ same: "a", changed: "b", gone: "c" }));
  const after = before.copy();
  expect(showChanges(before, after)).toBe("");
  after.writeAt("changed", 0, new TextEncoder().encode("x"));
  after.remove("gone");
  expect(showChanges(before, after)).toMatch(/^\nIt wrote changed:\n {4}x\n\nIt removed gone\.\n\nThat was in a copy/);
});
