import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { openSuite } from "../../apps/cli/course.ts";
import { dozenHere } from "../support/in-process.ts";
import { filesIn, freshKitZip, inKit, kitZip, unzip } from "../support/kit.ts";
import { longTest } from "../support/long.ts";
import { projectFile, ROOT, scratch } from "../support/run.ts";

const squeezed = (text) => text.replace(/\\n|\s|\\/g, "");

describe.each(readdirSync(join(ROOT, "starter")))("the kit of %s", (assignment) => {
  let zip, files, suite, searchable;
  beforeAll(async () => {
    zip = await freshKitZip([assignment], {}, dozenHere);
    [files, suite] = [await filesIn(zip), await openSuite(ROOT, assignment)];
    searchable = squeezed([...files.values()].map(({ bytes }) => bytes.toString()).join());
  });

  test("is small, and holds the handout, the starter and the suite's version", () => {
    expect(zip.length).toBeLessThan(5e6);
    for (const name of ["HANDOUT.md", suite.brief.file]) {
      expect(files.get(name).bytes.toString()).toBe(projectFile("starter", assignment, name));
    }
    expect(files.get("START-HERE.html").bytes.toString()).toContain(suite.version);
  });

  test("holds no function of the reference, compiled or not, and no known fault", () => {
    const starter = squeezed(suite.brief.starter);
    const faults = readdirSync(join(ROOT, "fixtures", assignment, "faults"), { recursive: true })
      .filter((path) => path.endsWith(".ts"))
      .map((path) => projectFile("fixtures", assignment, "faults", path));
    const sources = [projectFile("reference", assignment, suite.brief.file), ...faults];
    const functions = sources.flatMap((source) => source.match(/^(export )?(function|class) .*?^}/gms) ?? []);
    const compiled = suite.staff.reference.map(({ code }) => code).filter((code) => /^(function|class)/.test(code));
    const secrets = [...functions, ...compiled].map(squeezed).filter((text) => !starter.includes(text));
    expect(secrets.length).toBeGreaterThan(faults.length);
    expect(secrets.filter((text) => searchable.includes(text))).toEqual([]);
  });

  test("holds no hidden case, and no generator or seed to make one from", () => {
    const manifest = files.get("dozen/kit.json").bytes.toString();
    expect(manifest).not.toMatch(/"(staff|hidden|seed|generate)":/);
    const identity = ({ given, script }) => JSON.stringify([given, script]);
    let hiddenCases = 0;
    for (const part of JSON.parse(manifest).suite.parts) {
      for (const { id, cases } of part.checks) {
        const hidden = (suite.staff.hidden[part.id]?.[id] ?? []).map(identity);
        hiddenCases += hidden.length;
        expect(cases.map(identity).filter((visible) => hidden.includes(visible))).toEqual([]);
      }
    }
    expect(hiddenCases).toBeGreaterThan(0);
    const generators = projectFile("fixtures", assignment, "generators.ts").match(/(?<=^export )function \w+\(/gm);
    expect(generators.filter((head) => manifest.includes(head))).toEqual([]);
  });
});

describe("a kit's zip", () => {
  let zip, files;
  beforeAll(
    async () =>
      (files = await filesIn((zip = await freshKitZip(["minesweeper"], { env: { TZ: "Pacific/Auckland" } })))),
  );

  longTest("is the same bytes in another time zone, from a suite built afresh", async () => {
    const again = await freshKitZip(["minesweeper"], { env: { TZ: "America/St_Johns", DOZEN_CACHE: scratch() } });
    expect(again.equals(zip)).toBe(true);
  });

  test.each(["test", "play"])("has %s launchers that each system can run", (name) => {
    const [windows, mac] = [files.get(`${name}-on-windows.cmd`), files.get(`${name}-on-mac.command`)];
    expect(windows.bytes.toString()).toMatch(/^([^\r\n]*\r\n)+$/);
    expect(mac.bytes.toString()).toMatch(/^#![^\r]*$/);
    expect(mac.mode & 0o777).toBe(0o755);
  });

  test("carries the licences of what it bundles", () => {
    const licences = files.get("dozen/LICENSES.txt").bytes.toString();
    for (const name of ["dozen", "typescript", "commander", "@jitl/quickjs"])
      expect(licences).toContain(`===== ${name}`);
    for (const path of ["dozen/typescript-NOTICE.txt", "WORKSPACE.html"])
      expect(files.get(path).bytes.includes("Rich Felker"), path).toBe(true);
  });

  test("with --update goes over an old kit, mends it and keeps the student's work", async () => {
    const update = await kitZip(["minesweeper", "--update"]);
    expect([...(await filesIn(update)).keys()]).toEqual([...files.keys()].filter((path) => path !== "minesweeper.ts"));
    const [folder, work] = [await unzip(zip), projectFile("reference", "minesweeper", "minesweeper.ts")];
    writeFileSync(join(folder, "minesweeper.ts"), work);
    writeFileSync(join(folder, "game", "page.ts"), "");
    await unzip(update, folder);
    expect(readFileSync(join(folder, "minesweeper.ts"), "utf8")).toBe(work);
    expect(await inKit(folder, ["check"])).toMatchObject({ status: 0, stderr: "" });
  });

  test.each([
    [["minesweeper", "--out", "minesweeper.ts"], /not the name of a zip/],
    [["minesweeper", "--out", "a.zip", "--update", "--gradescope"], /cannot be used with/],
    [["nothing", "--out", "a.zip"], /nothing/],
  ])("is refused for %j, and nothing is written", async (args, message) => {
    const cwd = scratch();
    expect(await dozenHere(["kit", ...args], { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(message),
    });
    expect(readdirSync(cwd)).toEqual([]);
  });
});
