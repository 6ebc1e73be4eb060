// Kits of an assignment that is set in two languages.
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { openSuite } from "../../apps/cli/course.ts";
import { longBrowserTest } from "../support/browser.ts";
import { dozenHere } from "../support/in-process.ts";
import { filesIn, freshKitZip, inKit, kitZip, npm, unzip, watching } from "../support/kit.ts";
import { longTest, sweep } from "../support/long.ts";
import { serve } from "../support/play.ts";
import { projectFile, ROOT, run, scratch } from "../support/run.ts";
import { unfolded } from "../support/text.ts";
import { WORDS_COURSE } from "../support/words-course.ts";

const PYTHON = ["--language", "python"];
const HEADER = "# Name: Ada\n# Student number: 30012345\n# Description: Turns words round.\n\n\n";
const reverse = (body, comment = "Returns the word backwards.") =>
  `# ${comment}\ndef reverse(word: str) -> str:\n    ${body}\n`;
const [STUB, RIGHT] = [reverse('return ""', "TODO: describe it."), reverse("return word[::-1]")];

const COURSE = {
  ...WORDS_COURSE,
  "starter/words/HANDOUT.md": "Write it in TypeScript.",
  "starter/words/HANDOUT.python.md": "Write it in Python.",
  "starter/words/package.json":
    '{ "scripts": { "test": "dozen check words words.ts", "text": "dozen run words text" } }',
  "starter/words/words.py": `# Name: YOUR NAME HERE\n\nimport math\n\n\n${STUB}`,
  "starter/words/test_words.py": "",
  "reference/words/words.py": HEADER + RIGHT,
  "fixtures/words/judges.ts":
    'export const isShort = ([word]: string[]) => (word.length < 3 ? undefined : { reason: "long", message: "Too long." });',
  "fixtures/words/assignment.yaml": `${WORDS_COURSE["fixtures/words/assignment.yaml"]}
          - { given: { word: secret }, returns: terces, hidden: true }
      short:
        title: keeps a short word short
        judge: isShort
        cases:
          - { given: { word: xy } }
`,
};

describe("a Python kit", () => {
  let args, kit;
  beforeAll(async () => (kit = await unzip(await kitZip((args = ["words", "--course", scratch(COURSE), ...PYTHON])))));
  const save = (source) => writeFileSync(join(kit, "words.py"), source);

  test("holds its own language's starter and handout, and nothing that only TypeScript needs", () => {
    const paths = readdirSync(kit, { recursive: true });
    expect(paths.filter((path) => /\.ts$|tsconfig|vitest|compiler|HANDOUT\.python|test_/.test(path))).toEqual([]);
    const read = (path) => readFileSync(join(kit, path), "utf8");
    expect(read("HANDOUT.html")).toContain("Write it in Python.");
    expect(read("START-HERE.html") + read("package.json")).not.toMatch(
      /console\.log|vitest|typescript|npm install|\.ts\b/i,
    );
  });

  test.each(["dozen/python-NOTICE.txt", "WORKSPACE.html"])(
    "%s names the licences of what is in the WebAssembly",
    (path) => {
      const text = readFileSync(join(kit, path), "utf8");
      const words = [
        "Mozilla Public License",
        "Python Software Foundation License",
        "Emscripten authors",
        "Rich Felker",
      ];
      expect(words.filter((each) => !text.includes(each))).toEqual([]);
      expect(text.search(/Mozilla Public License[^]*Python Software Foundation/)).not.toBe(-1);
    },
  );

  longTest("shows a case that runs as it is pasted, and passes with its judge in TypeScript", async () => {
    const wrong = HEADER + reverse("return word");
    save(wrong);
    const { status, stdout } = await npm(kit, ["test"]);
    expect(status).toBe(1);
    save(`${wrong}print(${/^ {4}(reverse\(.*)$/m.exec(stdout)[1]}, input("More? "))`);
    expect(await npm(kit, ["run", "--silent", "try"], { input: "é\n" })).toMatchObject({
      status: 0,
      stdout: "More? ab é\n",
    });
    save(HEADER + RIGHT);
    expect(await inKit(kit, ["check"])).toMatchObject({
      stdout: expect.stringContaining("Nothing to fix."),
      status: 0,
    });
  });

  longTest("runs a terminal program on the student's functions", async () => {
    save(HEADER + reverse("print(word); return word[::-1] + word[2] * 0"));
    const { status, stdout, stderr } = await npm(kit, ["run", "--silent", "text", "level", "no"]);
    expect([status, stdout]).toEqual([1, "level\nlevel true\nno\n"]);
    expect(stderr).toBe("reverse raised an error on line 8 of words.py. IndexError: string index out of range\n");
  });

  longBrowserTest("plays its game with no compiler for it", async (page) => {
    save(HEADER + RIGHT);
    const { url, stop } = await serve(process.execPath, ["dozen/start.cjs", "play", "--port", "0"], { cwd: kit });
    await page.goto(url);
    await page.getByLabel("Word").fill("level");
    expect(await page.locator("output:not(:empty)").textContent()).toBe("yes");
    await page.getByText("All the visible checks pass.").first().waitFor();
    stop();
  });

  longTest("keeps the student's file in an update, and shows at a save the stub that it lacks", async () => {
    save(HEADER + RIGHT);
    await unzip(await kitZip([...args, "--update"]), kit);
    const nextScreen = watching(["dozen/start.cjs", "check", "--watch"], kit);
    expect(await nextScreen()).toContain("All the visible checks pass.");
    save(HEADER);
    expect(await nextScreen()).toContain(`STARTER.html.\n\n${STUB}`);
  });

  longTest("is the same bytes from a suite built afresh", async () => {
    const again = await freshKitZip(args, { env: { TZ: "America/St_Johns", DOZEN_CACHE: scratch() } });
    expect(again.equals(await freshKitZip(args, {}, dozenHere))).toBe(true);
  });

  test.skipIf(process.platform === "win32")("for Gradescope marks the hidden cases too", async () => {
    const root = scratch({ "submission/Words (1).py": HEADER + reverse('return word[::-1] if len(word) < 4 else ""') });
    const source = await unzip(await kitZip([...args, "--gradescope"]), join(root, "source"));
    cpSync(join(source, "run_autograder"), join(root, "run_autograder"));
    mkdirSync(join(root, "results"));
    expect(await run("./run_autograder", [], { cwd: root })).toMatchObject({ status: 0 });
    const { score, output } = JSON.parse(readFileSync(join(root, "results/results.json"), "utf8"));
    expect(unfolded(output)).toContain("All the visible checks pass.");
    expect(score).toBeLessThan(12);
  });
});

test("a TypeScript kit carries no Python", async () => {
  const files = await filesIn(await kitZip(["minesweeper"]));
  expect([...files.keys()].filter((path) => /python|\.py$/i.test(path))).toEqual([]);
  // Each of these words is in one of Python's runtime, analysis and game.
  const holding = (word) => [...files].filter(([, { bytes }]) => bytes.includes(word)).map(([path]) => path);
  expect(["PyObject_Call", "AsyncFunctionDef", "crossing.answer"].flatMap(holding)).toEqual([]);
});

sweep(["minesweeper", "codecrusher"], 0)(
  "the Python kit of %s is under 20 MB, and gives nothing away",
  async (assignment) => {
    const zip = await freshKitZip([assignment, ...PYTHON], {}, dozenHere);
    expect(zip.length).toBeLessThan(20e6);
    const files = await filesIn(zip);
    expect([...files.keys()].filter((path) => /sandbox|typescript/.test(path))).toEqual([]);
    expect(files.get("dozen/kit.json").bytes.toString()).not.toMatch(/"(staff|hidden|seed|generate)":/);

    const squeezed = (text) => text.replace(/\\n|\s|\\/g, "");
    const texts = [...files]
      .filter(([path]) => !/\.(bin|wasm)$/.test(path))
      .map(([, { bytes }]) => squeezed(bytes.toString()));
    const { brief, staff } = await openSuite(ROOT, assignment, { language: "python" });
    const faults = readdirSync(join(ROOT, "fixtures", assignment, "faults"), { recursive: true })
      .filter((path) => path.endsWith(".py"))
      .map((path) => projectFile("fixtures", assignment, "faults", path));
    const sources = [
      projectFile("reference", assignment, brief.file),
      ...faults,
      ...staff.reference.map(({ code }) => code),
    ];
    const functions = sources.flatMap((source) => source.match(/^def .*(\n+ .*)+/gm) ?? []);
    const secrets = functions.map(squeezed).filter((text) => !squeezed(brief.starter).includes(text));
    expect(secrets.length).toBeGreaterThan(faults.length);
    expect(secrets.filter((secret) => texts.some((text) => text.includes(secret)))).toEqual([]);
  },
);
