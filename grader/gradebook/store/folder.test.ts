import { renameSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { scratch } from "../../test/support/run.ts";
import { Folder } from "./folder.ts";

vi.mock("node:fs", async (original) => {
  const fs = await original();
  return { ...fs, renameSync: vi.fn(fs.renameSync) };
});

const failing = (code) => () => {
  throw Object.assign(new Error(code), { code });
};

const saveAndRead = (root) =>
  Folder.use(root, async (folder) => {
    folder.save(new Map([["a.txt", "saved"]]));
    return folder.text("a.txt");
  });

test("a file that a virus scanner holds for a moment is saved all the same", async () => {
  renameSync.mockImplementationOnce(failing("EPERM")).mockImplementationOnce(failing("EBUSY"));
  expect(await saveAndRead(scratch())).toBe("saved");
});

test("one that stays locked is reported by its name", async () => {
  const root = scratch();
  const wait = vi.spyOn(Atomics, "wait").mockReturnValue("timed-out");
  await renameSync.withImplementation(failing("EBUSY"), () =>
    expect(saveAndRead(root)).rejects.toMatchObject({ code: "EBUSY", path: join(root, "a.txt") }),
  );
  wait.mockRestore();
});
