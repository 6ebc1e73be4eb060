import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { openSuite } from "../../authoring/cache.ts";
import { forKit } from "../../core/model/for-kit.ts";
import { readSource } from "../../core/text/read-source.ts";
import { Grader } from "../../hosts/node/grader.ts";
import { languageOf, LANGUAGES } from "../../languages/languages.ts";
import { browserTest } from "../support/browser.ts";
import { dozenHere } from "../support/in-process.ts";
import { ROOT, scratch } from "../support/run.ts";
import { openWorkspace, resultIn } from "../support/workspace.ts";

const CORPUS = join(ROOT, "grader", "test", "data", "corpus");
const pathsIn = (folder, ending) =>
  readdirSync(folder).flatMap((name) => (name.endsWith(ending) ? join(folder, name) : []));

function filesOf(assignment, ending) {
  const samples = readdirSync(join(ROOT, "samples")).filter((name) => name.startsWith(assignment));
  const folders = [join(CORPUS, assignment), ...samples.map((name) => join(ROOT, "samples", name))];
  return folders.flatMap((folder) => pathsIn(folder, ending));
}

/** Compares the page's result for some texts with that of a kit in Node. Gives how many checks the browser could not make. */
async function comparer(page, course, assignment, language) {
  const suite = forKit(await openSuite(course, assignment, { language }));
  const grader = new Grader(suite, { jobs: 1 });
  onTestFinished(() => grader.close());
  await openWorkspace(page, [assignment, "--course", course, "--language", language]);
  async function compare(label, texts) {
    const files = Object.entries(texts).map(([name, text]) => [name, { name, bytes: Buffer.from(text) }]);
    const [inNode, inPage] = await Promise.all([grader.gradeFiles(Object.fromEntries(files)), resultIn(page, texts)]);
    const [wanted, found] = [inNode, inPage].map(({ parts }) =>
      parts.flatMap(({ id, checks }) => checks.map((check) => `${id} ${check.id} ${check.verdict}`)),
    );
    if (inPage.problem?.startsWith("This browser cannot check")) return wanted.length;
    const isChecked = (_, index) => !found[index]?.endsWith(" unchecked");
    expect.soft(found.filter(isChecked), label).toEqual(wanted.filter(isChecked));
    const unchecked = found.length - found.filter(isChecked).length;
    if (unchecked === 0)
      expect.soft(JSON.parse(JSON.stringify(inPage)), label).toEqual(JSON.parse(JSON.stringify(inNode)));
    return unchecked;
  }
  return { suite, compare };
}

for (const { id, title, ending } of LANGUAGES) {
  for (const assignment of readdirSync(join(ROOT, "starter"))) {
    const paths = filesOf(assignment, ending);
    if (paths.length === 0) continue;
    browserTest(`the samples and corpus of ${assignment} in ${title} get the kit's results`, async (page) => {
      const { suite, compare } = await comparer(page, ROOT, assignment, id);
      const { file } = suite.brief;
      const unchecked = [];
      for (const path of paths) {
        const { text } = readSource(
          { name: file, bytes: readFileSync(path) },
          suite.limits.fileKB,
          languageOf(file).traits,
        );
        unchecked.push(await compare(path, { [file]: text }));
      }
      const partly = unchecked.filter((count) => count > 0);
      console.log(`${assignment} in ${title}: ${paths.length} files, with unchecked checks in [${partly}]`);
      expect(partly.length).toBeLessThan(paths.length / 4);
    });
  }

  for (const shape of ["program", "modules", "tests"]) {
    browserTest(`the example of ${shape} in ${title} gets the kit's results`, async (page) => {
      const course = scratch();
      await dozenHere(["new", "lab", "--shape", shape, "--language", id], { cwd: course });
      const { compare } = await comparer(page, course, "lab", id);
      const names = await page.evaluate(() => Object.keys(globalThis.workspace.files));
      for (const folder of ["starter", "reference"]) {
        const texts = names.map((name) => [name, readFileSync(join(course, folder, "lab", name), "utf8")]);
        expect(await compare(folder, Object.fromEntries(texts))).toBe(0);
      }
    });
  }
}
