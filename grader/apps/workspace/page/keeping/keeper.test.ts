import { afterEach, expect, test, vi } from "vitest";
import { Keeper } from "./keeper.ts";
import { isSameAssignment, originOf } from "./versions.ts";

const wanted = (file, starter) => ({ file, starter, earlierStarters: [] });
function kit({ title = "Lab", assignment = "lab", ...brief } = {}) {
  const whole = {
    ...wanted("lab.ts", "// lab"),
    otherFiles: [wanted("more.ts", "// more")],
    required: ["f", "g"],
    ...brief,
  };
  return { suite: { assignment, title, version: "1", brief: whole } };
}

/** It holds `room` records. */
function fakeStore() {
  const records = new Map();
  return {
    ...{ records, room: Infinity },
    all: async () => [...records.values()],
    remove: async (gone) => gone.forEach(({ id }) => records.delete(id)),
    async put(added) {
      const { size } = new Set([...records.keys(), ...added.map(({ id }) => id)]);
      if (size > this.room) throw new DOMException("", "QuotaExceededError");
      for (const record of added) records.set(record.id, structuredClone(record));
    },
  };
}

const settled = () => new Promise((resolve) => setImmediate(resolve));
async function type(keeper, text, name = "lab.ts") {
  keeper.workspace.edit({ [name]: text }, { typed: true });
  await settled();
}
const reopened = async (store, contents = kit()) => (await Keeper.start(contents, store)).workspace.files;
const textsIn = (store) => [...store.records.values()].map(({ files }) => files["lab.ts"]);
const LONG = "const kept = 1;\n".repeat(20);
afterEach(() => vi.restoreAllMocks());

test("typing goes into one version, until time passes or much is deleted", async () => {
  const [store, clock] = [fakeStore(), vi.spyOn(Date, "now").mockReturnValue(1e6)];
  const keeper = await Keeper.start(kit(), store);
  for (const text of ["a", "ab", LONG, "x", "xy"]) await type(keeper, text);
  clock.mockReturnValue(2e6);
  await type(keeper, "xyz");
  expect(textsIn(store)).toEqual([LONG, "xy", "xyz"]);
});

test("the last edit is the work, though the clock went back", async () => {
  const [store, clock] = [fakeStore(), vi.spyOn(Date, "now").mockReturnValue(9e9)];
  await type(await Keeper.start(kit(), store), "first");
  clock.mockReturnValue(1e6);
  await type(await Keeper.start(kit(), store), "second");
  expect((await reopened(store))["lab.ts"]).toBe("second");
});

test("a replaced text and one that is set aside both stay, and neither is the work", async () => {
  const store = fakeStore();
  const keeper = await Keeper.start(kit(), store);
  await type(keeper, "typed");
  keeper.replace({ "lab.ts": "opened" }, "Opened");
  await type(keeper, "opened, and more");
  keeper.setAside({ "lab.ts": "theirs" }, "Theirs");
  await settled();
  expect(textsIn(store)).toEqual(["typed", "opened", "opened, and more", "theirs"]);
  expect((await reopened(store))["lab.ts"]).toBe("opened, and more");
});

test("tabs that cannot hear each other overwrite nothing", async () => {
  const store = fakeStore();
  await type(await Keeper.start(kit(), store), "before");
  const [one, other] = [await Keeper.start(kit(), store), await Keeper.start(kit(), store)];
  await type(one, "one");
  await type(other, "other");
  expect(textsIn(store)).toEqual(["before", "one", "other"]);
});

test("a tab shows another's edit, and keeps it once that one has closed", async () => {
  const [store, full] = [fakeStore(), Object.assign(fakeStore(), { room: 0 })];
  const [one, other] = [await Keeper.start(kit(), store), await Keeper.start(kit(), full)];
  await type(other, "theirs");
  one.adopt(other.current);
  one.noteStanding("1 of 2 passed");
  await settled();
  expect([one.workspace.files["lab.ts"], one.unsaved, textsIn(store)]).toEqual(["theirs", ["lab.ts"], []]);
  one.takeOver();
  await settled();
  expect(textsIn(store)).toEqual(["theirs"]);
});

test("what is in no file is still known at the next visit", async () => {
  const store = fakeStore();
  const keeper = await Keeper.start(kit(), store);
  await type(keeper, "a");
  await type(keeper, "b", "more.ts");
  keeper.markSaved({ "lab.ts": "a" }, { note: "Saved" });
  await settled();
  expect((await Keeper.start(kit(), store)).unsaved).toEqual(["more.ts"]);
});

test("a new kit keeps edits and brings its own untouched files, and the old kit drops none of them", async () => {
  const store = fakeStore();
  await type(await Keeper.start(kit(), store), "mine");
  const newer = kit({ file: "main.ts", otherFiles: [wanted("more.ts", "// mended"), wanted("new.ts", "")] });
  expect(await reopened(store, newer)).toEqual({ "main.ts": "mine", "more.ts": "// mended", "new.ts": "" });
  await type(await Keeper.start(newer, store), "added", "new.ts");
  await type(await Keeper.start(kit(), store), "mine, again");
  expect(await reopened(store, newer)).toEqual({ "main.ts": "mine, again", "more.ts": "// mended", "new.ts": "added" });
});

test("a full store gives up old versions for the newest, and says so when that is not enough", async () => {
  const store = Object.assign(fakeStore(), { room: 20 });
  const keeper = await Keeper.start(kit(), store);
  for (let turn = 0; turn < 30; turn++) {
    keeper.replace({ "lab.ts": `${turn}` }, "");
    await settled();
  }
  expect([keeper.trouble, (await reopened(store))["lab.ts"], keeper.versions.length]).toEqual([undefined, "29", 30]);
  store.room = 0;
  await type(keeper, "no room");
  expect([keeper.trouble, keeper.unwritten.size, (await reopened(store))["lab.ts"]]).toEqual(["full", 1, "29"]);
  store.room = Infinity;
  await type(keeper, "room");
  expect([keeper.trouble, keeper.unwritten.size, (await reopened(store))["lab.ts"]]).toEqual([undefined, 0, "room"]);
});

test("a long history thins out, but keeps what was handed in and what was wiped", async () => {
  const [store, clock] = [fakeStore(), vi.spyOn(Date, "now").mockReturnValue(0)];
  const keeper = await Keeper.start(kit(), store);
  for (let turn = 1; turn <= 400; turn++) {
    clock.mockReturnValue(turn * 200_000);
    await type(keeper, turn === 50 ? LONG : `// ${turn}`);
    if (turn === 70) keeper.markSaved(keeper.workspace.files, { handedIn: true });
  }
  expect(store.records.size).toBe(80);
  expect(textsIn(store)).toEqual(expect.arrayContaining([LONG, "// 70", "// 386", "// 400"]));
});

test.each([
  ["a new title", true, { title: "Lab 1" }],
  ["a new starter that asks for more", true, { starter: "// new", required: ["f", "g", "h", "i", "j"] }],
  ["a renamed file", true, { file: "main.ts" }],
  ["the other language", false, { file: "lab.py" }],
  ["another name", false, { assignment: "lab2" }],
  ["another course's, of the same name", false, { starter: "// theirs", required: ["x", "y"] }],
  ["another course's program", false, { title: "Loops", starter: "// theirs", required: [] }],
])("%s is the same assignment: %s", (_, isSame, changes) => {
  expect(isSameAssignment(originOf(kit().suite), originOf(kit(changes).suite))).toBe(isSame);
});

test("the best that the work has been stays as a version, however soon it is broken", async () => {
  const store = fakeStore();
  const keeper = await Keeper.start(kit(), store);
  await type(keeper, "right");
  keeper.noteStanding("2 of 2 passed", 2);
  await type(keeper, "right(");
  keeper.noteStanding("has an error", 0);
  await type(keeper, "right((");
  expect(textsIn(store)).toEqual(["right", "right(("]);
});
