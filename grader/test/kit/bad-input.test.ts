import {
  appendFileSync,
  cpSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  truncateSync,
  writeFileSync,
  statSync,
} from "node:fs";
import { join } from "node:path";
import { beforeAll, beforeEach, expect, test } from "vitest";
import { inKit, kitZip, unzip } from "../support/kit.ts";
import { longTest } from "../support/long.ts";
import { projectFile, run, scratch } from "../support/run.ts";
import { unfolded } from "../support/text.ts";

let original, kit;
beforeAll(async () => {
  original = await unzip(await kitZip(["minesweeper"]));
  writeFileSync(join(original, "minesweeper.ts"), projectFile("reference", "minesweeper", "minesweeper.ts"));
  await inKit(original, ["check"]);
});
beforeEach(() => cpSync(original, (kit = scratch()), { recursive: true }));

const at = (...path) => join(kit, ...path);
const oneSentence = (pattern) => ({
  status: 2,
  stdout: "",
  stderr: expect.stringMatching(new RegExp(`^.*${pattern}.*\\.\n$`)),
});

test.each(["minesweeper (1).ts", "minesweeper.ts.txt", "assignment1.ts"])(
  "a file renamed to %s is found",
  async (name) => {
    renameSync(at("minesweeper.ts"), at(name));
    const { status, stderr } = await inKit(kit, ["check"]);
    expect(status).toBe(2);
    expect(stderr).toBe(
      `minesweeper.ts is missing, but "${name}" is here: if that is your work, rename it to minesweeper.ts.\n`,
    );
  },
);

test.each([
  ["minesweeper.ts", "check", "minesweeper.ts is missing.*move your file back"],
  ["minesweeper.ts", "play", "minesweeper.ts is missing.*move your file back"],
  ["dozen/kit.json", "check", "missing or damaged: unzip the whole kit"],
  ["dozen/main.bundle.js", "check", "files are missing: unzip the whole kit"],
  ["dozen/packed/sandbox.wasm.js", "check", "sandbox.wasm.js is missing: unzip the whole kit"],
])("without %s, %s gives the cause and the mend", async (path, command, pattern) => {
  rmSync(at(path));
  expect(await inKit(kit, [command])).toEqual(oneSentence(pattern));
});

test("a part that does not exist gets the list of those that do", async () => {
  expect(await inKit(kit, ["check", "everything"])).toEqual(
    oneSentence('no part called "everything". Choose createBoard, '),
  );
});

test("a Node that is too old is told before any newer syntax is read", async () => {
  const pretend = 'data:text/javascript,Object.defineProperty(process.versions,"node",{value:"18.19.0"})';
  const ended = await run(process.execPath, ["--import", pretend, "dozen/start.cjs", "check"], { cwd: kit });
  expect(ended).toEqual(oneSentence("needs Node 20 or later and this computer has Node 18.19.0: install"));
  expect(readFileSync(at("dozen", "start.cjs"), "utf8")).not.toMatch(/\b(const|let)\b|=>|`|\?\.|,\s*\)|catch {/);
});

test.skipIf(process.platform === "win32")("a launcher that is alone, as in a zip, says to unzip", async () => {
  rmSync(at("dozen"), { recursive: true });
  expect(await run(at("test-on-mac.command"), [])).toMatchObject({
    status: 2,
    stdout: expect.stringMatching(/unzip the whole kit/),
  });
});

test("a provided file that was changed gets a warning, and one with other line ends does not", async () => {
  appendFileSync(at("game", "rules.ts"), "export const cheat = true;\n");
  writeFileSync(at("game", "page.ts"), "\ufeff" + readFileSync(at("game", "page.ts"), "utf8").replaceAll("\n", "\r\n"));
  const { stdout, stderr } = await inKit(kit, ["check", "--json"]);
  expect(JSON.parse(stdout).status).toBe("graded");
  expect(unfolded(stderr).trim()).toMatch(/^game\/rules.ts was changed.*copy it back from the kit's zip\.$/);
  expect(stderr).not.toContain("page.ts");
});

test("the engine's own text beyond ASCII is read as it was written, so curly quotes are told", async () => {
  appendFileSync(at("minesweeper.ts"), "\nconst MINE = “*”;\n");
  const { broken } = JSON.parse((await inKit(kit, ["check", "--json"])).stdout);
  expect(broken).toMatchObject([{ message: expect.stringContaining("These are curly quotes") }]);
});

longTest("the code cache is kept, and one that is damaged or cannot be written does no harm", async () => {
  const cache = at("dozen", ".cache");
  const caches = readdirSync(cache);
  expect(caches.map((name) => name.split("-")[0])).toEqual(["compiler", "main", "worker"]);
  // A cache that V8 refuses is written again, as a new file.
  const files = () => caches.map((name) => statSync(join(cache, name)).ino);
  await inKit(kit, ["check"]);
  const settled = files();
  await inKit(kit, ["check"]);
  expect(files()).toEqual(settled);
  for (const name of caches) truncateSync(join(cache, name), 1000);
  expect(await inKit(kit, ["check"])).toMatchObject({ status: 0, stderr: "" });
  expect(readFileSync(join(cache, caches[0])).length).toBeGreaterThan(1000);

  // A file in the folder's place stops the write even for root.
  rmSync(cache, { recursive: true });
  writeFileSync(cache, "");
  expect(await inKit(kit, ["check"])).toMatchObject({ status: 0, stderr: "" });
});
