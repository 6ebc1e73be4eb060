// What `dozen kit --web` writes, and the same page in a zip kit.
import { once } from "node:events";
import { cpSync, readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { openSuite } from "../../apps/cli/course.ts";
import { browserTest, longBrowserTest } from "../support/browser.ts";
import { quizCourse } from "../support/grading.ts";
import { dozenHere, withoutThreads } from "../support/in-process.ts";
import { filesIn, kitZip, unzip } from "../support/kit.ts";
import { longTest, sweep } from "../support/long.ts";
import { dozen, projectFile, scratch } from "../support/run.ts";
import { openFile, resultIn, workspaceFile } from "../support/workspace.ts";

const MOST_MB = { typescript: 6, python: 20 };
const LANGUAGES = Object.keys(MOST_MB);
const squeezed = (text) => text.replace(/\\u003c/g, "<").replace(/\\n|\s|\\/g, "");
const contentsIn = (html) => JSON.parse(/id="contents">(.*?)<\/script>/s.exec(html)[1]);
const PACKED = /(?<=\] = ")[\w+/=]{100,}/g;

const textsBelow = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((path) => /\.(ts|py)$/.test(path))
    .map((path) => [path, readFileSync(join(folder, path), "utf8")]);

const EXAMPLES = ["tests", "functions", "program", "modules"].flatMap((shape) => LANGUAGES.map((id) => [shape, id]));

sweep(EXAMPLES, 0)("the file of %s in %s is small, and holds nothing of the staff's", async (shape, id) => {
  const course = scratch();
  await dozenHere(["new", "lab", "--shape", shape, "--language", id], { cwd: course });
  const path = await workspaceFile(["lab", "--course", course]);
  expect(statSync(path).size).toBeLessThan(MOST_MB[id] * 1e6);

  const html = readFileSync(path, "utf8");
  const unpacked = html.match(PACKED).map((text) => gunzipSync(Buffer.from(text, "base64")).toString("latin1"));
  const searchable = squeezed(html.replace(PACKED, "") + unpacked.join());
  const { staff, testFiles = [] } = await withoutThreads(() => openSuite(course, "lab"));
  const given = squeezed([textsBelow(join(course, "starter")), testFiles.map(({ text }) => text)].join());
  const written = ["reference", "fixtures"].flatMap((folder) => textsBelow(join(course, folder)));
  const compiled = [staff.reference, ...Object.values(staff.faults ?? {})].flat().map(({ code }) => code);
  const secrets = [...written.flatMap(([, text]) => text.split(/\n\n+/)), ...compiled]
    .map(squeezed)
    .filter((text) => text.length > 80 && !given.includes(text));
  expect(secrets.length).toBeGreaterThan(5);
  expect(secrets.filter((text) => searchable.includes(text))).toEqual([]);
  // The search does find what is there.
  expect(searchable).toContain(squeezed(contentsIn(html).suite.brief.starter));

  const { suite } = contentsIn(html);
  expect(JSON.stringify(suite)).not.toMatch(/"(staff|hidden|seed|generate)":/);
  const hidden = Object.values(staff.hidden).flatMap((checks) => Object.values(checks).flat());
  const visible = suite.parts.flatMap(({ checks }) => checks.flatMap(({ cases }) => cases));
  expect(hidden.length).toBeGreaterThan(0);
  expect(visible.filter((one) => hidden.some((other) => JSON.stringify(one) === JSON.stringify(other)))).toEqual([]);
  expect(html).toMatch(id === "python" ? /Python Software Foundation/ : /===== typescript/);
  expect(html).toContain("===== @codemirror/view");
});

longTest.each(LANGUAGES)("the file in %s is the same bytes from a suite built afresh", async (id) => {
  const [args, out] = [["minesweeper", "--language", id], join(scratch(), "again.html")];
  await dozen(["kit", ...args, "--web", "--out", out], { env: { TZ: "America/St_Johns", DOZEN_CACHE: scratch() } });
  expect(readFileSync(out).equals(readFileSync(await workspaceFile(args)))).toBe(true);
  expect(statSync(out).size).toBeLessThan(MOST_MB[id] * 1e6);
});

test.each([
  [["--web", "--out", "a.zip"], /not the name of a web page. Try --out minesweeper.html/],
  [["--out", "a.html"], /add --web for the workspace/],
  [["--web", "--update", "--out", "a.html"], /cannot be used with/],
  [["--web", "--gradescope", "--out", "a.html"], /cannot be used with/],
])("%j is refused, and nothing is written", async (args, message) => {
  const cwd = scratch();
  const { status, stderr } = await dozenHere(["kit", "minesweeper", ...args], { cwd });
  expect([status, stderr, readdirSync(cwd)]).toEqual([2, expect.stringMatching(message), []]);
});

longBrowserTest("from a server, it shows its pictures and asks for nothing more", async (page) => {
  const asked = [];
  const server = createServer(({ url }, response) => (asked.push(url), response.end(readFileSync(out))));
  onTestFinished(() => void server.close());
  await once(server.listen(0, "127.0.0.1"), "listening");
  const address = `http://127.0.0.1:${server.address().port}/`;
  const course = quizCourse({
    "starter/quiz/dot.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="7" height="7"/>',
    "starter/quiz/HANDOUT.md": `![a dot](dot.svg) ![far](${address}far.png) \`</script><!--<script>\``,
  });
  const out = join(scratch(), "quiz.html");
  const made = await dozenHere(["kit", "quiz", "--web", "--out", out], { cwd: course });
  expect(made).toMatchObject({ status: 0, stderr: expect.stringContaining(`picture ${address}far.png`) });

  await page.goto(address);
  await page.waitForFunction(() => globalThis.workspace);
  expect((await resultIn(page)).status).toBe("graded");
  expect(await page.getByAltText("a dot").evaluate((picture) => picture.naturalWidth)).toBe(7);
  await page.workers()[0].evaluate(`import("${address}module.js").catch(() => {})`);
  await page.evaluate(`fetch("${address}data").catch(() => {})`);
  expect(asked).toEqual(["/"]);
});

for (const [id, file] of Object.entries({ typescript: "minesweeper.ts", python: "minesweeper.py" })) {
  (id === "python" ? longBrowserTest : browserTest)(`a zip kit of ${file} shares its engine with it`, async (page) => {
    const args = id === "python" ? ["minesweeper", "--language", id] : ["minesweeper"];
    const zip = await kitZip(args);
    const large = [...(await filesIn(zip))].filter(([, { bytes }]) => bytes.length > 1e6).map(([path]) => path);
    expect(large.filter((path) => !path.startsWith("dozen/packed/"))).toEqual(["WORKSPACE.html"]);
    const kit = await unzip(zip);
    expect(readFileSync(join(kit, "WORKSPACE.html"), "utf8")).not.toMatch(/(\.wasm|\.bin|bundle\.js)"\] = "\w/);

    await page.context().setOffline(true);
    await page.goto(pathToFileURL(join(kit, "START-HERE.html")).href);
    await page.getByRole("link").first().click();
    await page.waitForFunction(() => globalThis.workspace);
    const { parts } = await resultIn(page, { [file]: projectFile("reference", "minesweeper", file) });
    expect(new Set(parts.flatMap(({ checks }) => checks.map(({ verdict }) => verdict)))).toEqual(new Set(["passed"]));

    const alone = join(scratch(), "WORKSPACE.html");
    cpSync(join(kit, "WORKSPACE.html"), alone);
    await openFile(page, alone);
    expect((await resultIn(page)).problem).toContain("Unzip the whole kit");
  });
}
