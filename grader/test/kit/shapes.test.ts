// Kits, autograders and games of assignments that are more than one file of functions.
import { cpSync, readdirSync, readFileSync, renameSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { openSuite } from "../../apps/cli/course.ts";
import { studentKit } from "../../apps/kit/assemble.ts";
import { dozenHere, withoutThreads } from "../support/in-process.ts";
import { inKit, kitZip, unzip, watching } from "../support/kit.ts";
import { longTest, sweep } from "../support/long.ts";
import { ROOT, run, scratch } from "../support/run.ts";
import { unfolded } from "../support/text.ts";

const LANGUAGES = ["typescript", "python"];
const squeezed = (text) => text.replace(/\\n|\s|\\/g, "");
const textsBelow = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((path) => /\.(ts|py)$/.test(path))
    .map((path) => readFileSync(join(folder, path), "utf8"));

/** A course whose one assignment, "lab", is the example of this shape. */
async function example(shape, language = "typescript") {
  const course = scratch();
  const made = await dozenHere(["new", "lab", "--shape", shape, "--language", language], { cwd: course });
  expect(made.status, made.stderr).toBe(0);
  const [starter, reference, fixtures] = ["starter", "reference", "fixtures"].map((name) => join(course, name, "lab"));
  return { course, starter, reference, fixtures };
}

const edit = (path, from, to) => writeFileSync(path, readFileSync(path, "utf8").replace(from, to));

const EXAMPLES = ["tests", "program", "modules"].flatMap((shape) => LANGUAGES.map((language) => [shape, language]));

sweep(EXAMPLES, 0)("the kit of %s in %s holds nothing that is the staff's", async (shape, language) => {
  const { course, starter, reference, fixtures } = await example(shape, language);
  const given = textsBelow(starter);
  const suite = await withoutThreads(() => openSuite(course, "lab"));
  const { staff, testFiles = [] } = suite;
  const hiddenFiles = (staff.testFiles ?? []).map(({ text }) => text);
  for (const text of hiddenFiles) writeFileSync(join(starter, language === "python" ? "left.py" : "left.ts"), text);
  const files = await studentKit(suite, starter, {});
  const ofAssignment = [...files].filter(([path]) => !path.startsWith("dozen/") || path === "dozen/kit.json");
  const searchable = squeezed(ofAssignment.map(([, bytes]) => bytes).join());

  const compiled = [staff.reference, ...Object.values(staff.faults ?? {})].flat().map(({ code }) => code);
  const code = [...textsBelow(reference), ...textsBelow(join(fixtures, "faults")), ...hiddenFiles, ...compiled];
  const open = squeezed([...given, ...testFiles.map(({ text }) => text)].join());
  const lines = code.flatMap((text) => text.split("\n")).filter((line) => /^\s.*[(=]/.test(line));
  const secrets = lines.map(squeezed).filter((line) => line.length > 20 && !open.includes(line));
  expect(secrets.length).toBeGreaterThan(3);
  expect(secrets.filter((line) => searchable.includes(line))).toEqual([]);

  const hidden = Object.values(staff.hidden).flatMap((checks) => Object.values(checks).flat());
  expect(hidden.length).toBeGreaterThan(0);
  const marks = hidden.map((each) => squeezed(JSON.stringify(each.test ?? each)));
  expect(marks.filter((each) => searchable.includes(each))).toEqual([]);
});

test.each(LANGUAGES)("the engine of a kit in %s is without the whole of zod, which is slow to load", (language) => {
  const folder = join(ROOT, "dist", "kit", "engines", language);
  const bundles = readdirSync(folder).filter((name) => name.endsWith(".bundle.js"));
  const hasZod = (name) => readFileSync(join(folder, name), "utf8").includes('"ZodObject"');
  expect(bundles).toContain("main.bundle.js");
  expect(bundles.filter(hasZod)).toEqual([]);
});

describe("several files", () => {
  longTest("are checked by their folder, by their names, or by one of them", async () => {
    const { course, reference } = await example("modules");
    const check = (...words) => dozenHere(["check", "lab", ...words], { cwd: course });
    const [cart, prices, copy] = ["cart.ts", "prices.ts", "../cart (2).ts"].map((name) => join(reference, name));
    cpSync(cart, copy);
    for (const words of [[reference], [cart], [copy, prices]]) {
      expect((await check(...words)).stdout, words.join()).toContain("Total: 12 out of 12");
    }
    expect((await check(reference, "linePrice")).stdout).toContain("linePrice: passed");
    expect(await check(scratch())).toMatchObject({ status: 2, stderr: expect.stringMatching(/holds no one file/) });
    expect(await check(cart, join(reference, "lost.ts"))).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/lost.ts/),
    });
  });

  longTest("are watched in a kit, where a lost one costs its own parts, and an update keeps all", async () => {
    const { course, reference } = await example("modules");
    const kit = await unzip(await kitZip(["lab", "--course", course]));
    cpSync(reference, kit, { recursive: true });
    await unzip(await kitZip(["lab", "--course", course, "--update"]), kit);
    const next = watching(["dozen/start.cjs", "check", "--watch"], kit);
    expect(await next()).toContain("All the visible checks pass.");
    edit(join(kit, "cart.ts"), "?? 0", "?? 1");
    expect(await next()).toMatch(/FAIL +Cart[^]*\(cart.ts, from line/);
    renameSync(join(kit, "cart.ts"), join(kit, "cart (1).ts"));
    expect(await next()).toMatch(/PASS +linePrice +passed\n +FAIL +Cart +could not be run/);
    expect(unfolded((await inKit(kit, ["check"])).stderr)).toContain('cart.ts is missing, but "cart (1).ts" is here');
  });

  longTest("are graded on Gradescope, which names one that is missing at once", async () => {
    const { course, reference } = await example("modules");
    const source = await unzip(await kitZip(["lab", "--course", course, "--gradescope"]));
    const results = async () => {
      await inKit(source, ["gradescope", reference, "results.json"]);
      return JSON.parse(readFileSync(join(source, "results.json"), "utf8"));
    };
    expect(await results()).toMatchObject({ score: 12 });
    rmSync(join(reference, "cart.ts"));
    expect(await results()).toMatchObject({ score: 4, output: expect.stringMatching(/^This.*called cart.ts\./) });
  });

  sweep(LANGUAGES, 0)("serve a game in %s, which is told the file of an error", async (language) => {
    const { course, starter, reference } = await example("modules", language);
    const [ending, priceOf] = language === "python" ? [".py", "price_of"] : [".ts", "priceOf"];
    const game = {
      "game/text.ts": `import { connect } from "dozen/game";
        const till = connect(new URL("./till.ts", import.meta.url));
        console.log(await till.ring(3));
        await till.ring(undefined).catch((error) => console.log(error.message));`,
      "game/till.ts": `import { Cart } from "../cart.ts";
        import { ${priceOf} } from "../lib/catalogue.ts";
        export function ring(count) {
          const cart = new Cart();
          cart.add("apple", count);
          return cart.total() / ${priceOf}("apple");
        }`,
    };
    cpSync(scratch(game), starter, { recursive: true });
    const cart = join(reference, `cart${ending}`);
    if (language === "typescript") edit(cart, "+ quantity", "+ quantity.valueOf()");
    const line =
      readFileSync(cart, "utf8")
        .split("\n")
        .findIndex((text) => text.includes("+ quantity")) + 1;
    const { stdout, stderr } = await dozenHere(["run", "lab", "text", "--file", reference], { cwd: course });
    expect(stdout, stderr).toMatch(new RegExp(`^2\\nCart.add \\w+ an error on line ${line} of cart\\${ending}`));
  });
});

longTest("Vitest in a kit runs the visible test file and the student's own", async () => {
  const { course, reference } = await example("tests");
  const kit = await unzip(await kitZip(["lab", "--course", course]));
  cpSync(reference, kit, { recursive: true });
  symlinkSync(join(ROOT, "node_modules"), join(kit, "node_modules"), "junction");
  const args = ["node_modules/vitest/vitest.mjs", "run", "--reporter=json", "--no-cache"];
  const { success, testResults } = JSON.parse((await run(process.execPath, args, { cwd: kit })).stdout);
  expect(success).toBe(true);
  expect(testResults.map(({ name }) => name.split("/").at(-1)).sort()).toEqual(["dates.test.ts", "examples.test.ts"]);
  expect((await inKit(kit, ["check"])).stdout).toMatch(/3 tests passed, catching \d+ of \d+ planted mistakes/);
});
