// Whatever one student hands in, it costs only that student, and their row gives the cause.
import { readdirSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { Header, Pax } from "tar";
import { describe, expect, test, vi } from "vitest";
import { counted, intake, resolved } from "../../test/support/intake.ts";
import { d2lFolder, STARTER, sums, zipOf } from "../../test/support/lms.ts";
import { scratch } from "../../test/support/run.ts";

vi.mock("node:fs", async (original) => {
  const fs = await original();
  const readdirSync = (path, ...rest) => {
    if (String(path).endsWith("locked.1")) throw Object.assign(new Error("denied"), { code: "EACCES" });
    return fs.readdirSync(path, ...rest);
  };
  return { ...fs, readdirSync };
});

const [ADA, BO] = [d2lFolder(1, "Ada Ng"), d2lFolder(2, "Bo Li")];
const WORK = sums();
const MB = 2 ** 20;
const limits = { uploadMB: 1, uploadFiles: 10, codeMB: 1, fileKB: 256 };

/** A tar of `{ name: content }`. Content that is `{ linkTo }` makes a link. */
function tarOf(files) {
  const blocks = Object.entries(files).flatMap(([path, content]) => {
    const body = Buffer.from(content.linkTo ? "" : content);
    const type = content.linkTo ? "SymbolicLink" : "File";
    const header = new Header({ path: path.slice(-90), type, linkpath: content.linkTo, size: body.length });
    header.encode();
    return [new Pax({ path }).encode(), header.block, body, Buffer.alloc(-body.length & 511)];
  });
  return Buffer.concat([...blocks, Buffer.alloc(1024)]);
}
const tgzOf = (files) => gzipSync(tarOf(files));

const many = (count, name, content = "x") =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [name.replace("#", index), content]));

/** What becomes of Ada's files, in a download where Bo comes after her and must not be touched. */
async function ada(files, make = (all) => all) {
  const own = Object.entries(files).map(([name, content]) => [`${ADA}/${name}`, content]);
  const download = make({ ...Object.fromEntries(own), [`${BO}/a1.zip`]: await zipOf({ "sums.ts": "b" }) });
  const students = await intake(download, { limits });
  expect(Object.keys(students)).toEqual(["1", "2"]);
  expect(students[2]).toMatchObject({ text: "b", notes: [], doubts: [] });
  return students[1];
}

const CLEAN = { text: WORK, notes: [], doubts: [] };
const unreadable = (cause) => ({ refusal: { status: "unreadable", problem: expect.stringContaining(cause) } });
const held = (cause) => ({ text: WORK, doubts: [expect.stringContaining(cause)] });

describe("names that clash on a disk are all kept", () => {
  test.each([
    { a1: "x", "a1/sums.ts": WORK },
    { A1: "x", "a1/b": "x", "a1/b/sums.ts": WORK },
    { "attempt.json/sums.ts": WORK },
    { "sums.ts": WORK, "sums.ts/notes.md": "x" },
  ])("%#", async (files) => {
    expect(await ada(files)).toMatchObject(CLEAN);
    expect(await ada({ "a.zip": await zipOf(files) })).toMatchObject(CLEAN);
  });
});

describe("a path past the limit", () => {
  test.each([
    ["deep", `${"a/".repeat(3000)}sums.ts`],
    ["long", `${"folder".repeat(1000)}/sums.ts`],
    ["long once it is escaped", `${`${"?".repeat(35)}/`.repeat(6)}sums.ts`],
    ["a huge name", `sums${"-1".repeat(20_000)}x.ts`],
  ])("%s", async (_, path) => {
    const files = { [path]: WORK };
    for (const upload of [files, { "a.zip": await zipOf(files) }, { "a.tgz": tgzOf(files) }]) {
      const student = await ada(upload);
      expect(student).toMatchObject(unreadable("pathLength"));
      expect(JSON.stringify(student.attempts[0].files).length).toBeLessThan(1000);
    }
  });

  test("is still its student's where the LMS's label is part of the name", async () => {
    const files = { [`ngada_1_900_${"_a".repeat(20_000)}.ts`]: WORK, "libo_2_901_sums.ts": "b" };
    expect(await counted(files)).toEqual({ 1: "unreadable", 2: "b" });
  });
});

describe("a folder that may not be read", () => {
  test("is the cause, or holds the mark of the work beside it", async () => {
    expect(await ada({ "locked.1/sums.ts": WORK }, scratch)).toMatchObject(
      unreadable("locked.1/ is damaged or cannot"),
    );
    expect(await ada({ "locked.1/sums.ts": "x", "sums.ts": WORK }, scratch)).toMatchObject(held("EACCES"));
  });

  test("keeps its row when it is the student's own", async () => {
    const folder = scratch({ "locked.1/sums.ts": "a", "bo.ts": "b" });
    expect(await counted(folder)).toEqual({ "locked.1": "unreadable", bo: "b" });
  });
});

describe("each upload has limits of its own", () => {
  test.each([
    ["uploadMB", async () => ({ "a.zip": await zipOf({ "inner.zip": Buffer.alloc(2 * MB) }, { level: 9 }) })],
    ["uploadMB", () => ({ "a.tgz": tgzOf({ "sums.ts": WORK, "zeros.bin": Buffer.alloc(2 * MB) }) })],
    ["uploadMB", () => ({ "a.tgz": gzipSync(Buffer.concat([tarOf({ "sums.ts": WORK }), Buffer.alloc(2 * MB)])) })],
    ["uploadMB", () => ({ "sums.ts": Buffer.alloc(2 * MB) })],
    ["uploadFiles", () => many(11, "#.png")],
    ["uploadFiles", async () => ({ "a.zip": await zipOf(many(10, "#.txt")) })],
    ["uploadFiles", () => ({ "a.tar": tarOf(many(10, "#.txt")) })],
    ["1000 entries", async () => ({ "a.zip": await zipOf(many(1001, "node_modules/#/", "")) })],
    ["codeMB", async () => ({ "a.zip": await zipOf(many(5, "#.txt", Buffer.alloc(MB / 4)), { level: 9 }) })],
  ])("%s (%#)", async (cause, make) => {
    const student = await ada(await make());
    expect(student).toMatchObject(unreadable(cause));
  });

  test("a refused archive leaves nothing unpacked", async () => {
    const download = { [`${ADA}/a.zip`]: await zipOf(many(11, "#.txt")) };
    const stored = await resolved(download, { limits }, ({ students }) => readdirSync(students[0].attempts[0].folder));
    expect(stored.sort()).toEqual(["a.zip", "attempt.json"]);
  });

  test("which it may fill", async () => {
    const files = { "sums.ts": WORK, "video.mp4": Buffer.alloc(MB), ...many(8, "#.txt") };
    expect(await ada(files)).toMatchObject(CLEAN);
  });

  test("a huge video beside the work is left out, with a flag", async () => {
    for (const make of [undefined, scratch]) {
      const student = await ada({ "a video.mp4": Buffer.alloc(2 * MB), "sums.ts": WORK }, make);
      expect(student).toMatchObject({ text: WORK, notes: [expect.stringContaining("uploadMB")], doubts: [] });
    }
  });

  test("a kit's large bundle is no cause for a flag", async () => {
    const kit = await zipOf({ "sums.ts": WORK, "dozen/compiler.js": Buffer.alloc(MB) }, { level: 9 });
    expect(await ada({ "kit.zip": kit })).toMatchObject(CLEAN);
  });
});

test("a loose .txt that is too large to read is not taken for the TA's notes", async () => {
  const files = { "ada.txt": WORK.padEnd(2 * MB), "bo.txt": Buffer.from(`\uFEFF${WORK}`, "utf16le"), "notes.txt": "x" };
  expect(Object.keys(await intake(files, { limits }))).toEqual(["ada", "bo"]);
});

describe("a tar", () => {
  const kit = { "./kit/sums.ts": WORK, "./kit/._sums.ts": "x", "./kit/node_modules/p/sums.ts": "x" };

  test.each([
    ["a1.tar", tarOf(kit)],
    ["a1.TGZ", tgzOf(kit)],
    ["a1.tar.gz", tgzOf(kit)],
    ["a1.tar-1.gz", tgzOf(kit)],
    ["inflated.tar.gz", tarOf(kit)],
    ["nested.tar", tarOf({ "a1.tgz": tgzOf(kit) })],
  ])("%s is opened", async (name, tar) => {
    expect(await ada({ [name]: tar })).toMatchObject(CLEAN);
    expect(await ada({ "a.zip": await zipOf({ [name]: tar }) })).toMatchObject(CLEAN);
  });

  test("or any other archive in a plain folder is named after its student", async () => {
    const files = { "ada.tar.gz": tgzOf(kit), "bo.li.tar": tarOf(kit), "cy.tar.xz": "x", "di.rar": "x" };
    const wrapped = Object.fromEntries(Object.entries(files).map(([name, content]) => [`class/${name}`, content]));
    for (const download of [scratch(files), wrapped]) {
      expect(await counted(download)).toEqual({ ada: WORK, "bo.li": WORK, cy: "unreadable", di: "unreadable" });
    }
  });

  test("cannot reach outside its folder", async () => {
    expect(await ada({ "a.tar": tarOf({ "sums.ts": { linkTo: "../../sums.ts" } }) })).toMatchObject(unreadable("link"));
    const { files } = await ada({ "a.tar": tarOf({ "../../sums.ts": WORK }) });
    expect(files[0].path).toBe("a.tar~/sums.ts");
  });
});

describe("an archive that cannot be read", async () => {
  const two = { "old/sums.ts": "x", "sums.ts": WORK };
  const lying = await zipOf({ "sums.ts": Buffer.alloc(2 * MB) }, { level: 9, dataDescriptor: false });
  const stated = Buffer.from([0, 0, 0x20, 0]);
  for (let at; (at = lying.indexOf(stated)) >= 0;) lying.writeUInt32LE(100, at);
  const wrongSum = tgzOf(two);
  wrongSum[wrongSum.length - 6] ^= 1;

  describe.each([
    ["a.7z", "x", "not opened"],
    ["a.tar.bz2", "x", "not opened"],
    ["holder.zip", await zipOf({ "a.rar": "x" }), "a.rar is a kind of archive that is not opened"],
    ["locked.zip", await zipOf(two, { password: "secret", zipCrypto: true }), "encrypted"],
    ["lying.zip", lying, "invalid uncompressed size"],
    ["cut.tar", tarOf(two).subarray(0, 2048), "cut short"],
    ["cut.tgz", tgzOf(two).subarray(0, 200), "damaged"],
    ["wrong sum.tgz", wrongSum, "damaged"],
    ["twice.tgz", gzipSync(tgzOf(two)), "damaged"],
    ["text.tar", WORK.repeat(9), "damaged"],
    ["empty.tar", "", "damaged"],
  ])("%s", (name, archive, cause) => {
    test("is the cause, alone or beside the starter", async () => {
      expect(await ada({ [name]: archive })).toMatchObject(unreadable(cause));
      expect(await ada({ [name]: archive, "sums.ts": STARTER })).toMatchObject(unreadable(cause));
    });

    test("holds the mark of the work beside it", async () => {
      expect(await ada({ [name]: archive, "sums.ts": WORK })).toMatchObject(held(cause));
    });
  });

  test("is forgotten once Canvas has a later attachment", async () => {
    const students = await intake({ "ngada_1_900_a1.rar": "x", "ngada_1_901_sums.ts": WORK });
    expect(students[1]).toMatchObject(CLEAN);
  });
});
