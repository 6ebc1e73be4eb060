import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import { build } from "esbuild";
import { expect, onTestFinished } from "vitest";
import { longBrowserTest } from "../../test/support/browser.ts";
import { grading, lost, quizCourse } from "../../test/support/grading.ts";
import { ROOT } from "../../test/support/run.ts";

const SCRIPTS = {
  "/host.js": 'export { browserHost } from "./hosts/browser/host.ts";',
  "/grade.js": `
    import { grade } from "./core/grade.ts";
    import { browserHost } from "./hosts/browser/host.ts";
    import { typescript as language } from "./languages/typescript/language.ts";
    onmessage = async ({ data: { suite, sources } }) => {
      try {
        const engine = { language, runtime: await language.start(browserHost(import.meta.url), suite.limits) };
        postMessage(sources.map((source) => grade(engine, suite, { [suite.brief.file]: source })));
      } catch (error) {
        postMessage(error.stack);
      }
    };`,
};

/** It fails if anything that the script imports needs Node. */
async function bundled(contents) {
  const stdin = { contents, resolveDir: join(ROOT, "grader") };
  const options = { bundle: true, platform: "browser", format: "esm", write: false, logLevel: "error" };
  return (await build({ stdin, ...options })).outputFiles[0].contents;
}

/** Serves an empty page, the scripts and the build's assets. */
async function startServer() {
  const scripts = {};
  for (const [path, contents] of Object.entries(SCRIPTS)) scripts[path] = await bundled(contents);
  const server = createServer(async ({ url }, response) => {
    response.setHeader("Content-Type", url === "/" ? "text/html" : "text/javascript");
    response.end(scripts[url] ?? (await readFile(join(ROOT, "dist", url)).catch(() => "")));
  });
  onTestFinished(() => void server.close());
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `http://127.0.0.1:${server.address().port}/`;
}

function gradeInWorker(job) {
  return new Promise((onMessage, onDeath) =>
    globalThis.browserHost(location.href).spawn("grade.js", { onMessage, onDeath }).send(job),
  );
}

longBrowserTest("a browser's worker gives the results that Node does", async (page) => {
  const { suite, reference, grade } = await grading("quiz", quizCourse());
  const sources = [
    reference,
    suite.brief.starter,
    `${reference.replace("mark >= passMark", "mark > passMark")}\nlet calls: number = "0";`,
    reference.replace("total += mark", "while (true) total += mark"),
  ];
  const inNode = sources.map((source) => grade(source));
  expect(inNode.map((result) => Object.keys(lost(result)))).toEqual([
    [],
    ["countPassing", "average", "printBars"],
    ["countPassing"],
    ["average"],
  ]);
  expect(inNode[2].findings.map(({ rule }) => rule)).toContain("type-errors");

  await page.goto(await startServer());
  await page.evaluate('import("/host.js").then((host) => void Object.assign(globalThis, host))');
  expect(await page.evaluate(gradeInWorker, { suite, sources })).toEqual(inNode);
});
