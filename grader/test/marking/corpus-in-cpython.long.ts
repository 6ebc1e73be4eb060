import { join } from "node:path";
import { expect } from "vitest";
import { runSuite } from "../../core/checks/run.ts";
import { stagesOf } from "../../core/checks/stages.ts";
import { marksIn, openSubmission } from "../support/corpus.ts";
import { installedPythonTest } from "../support/installed-python.ts";
import { projectFile, ROOT } from "../support/run.ts";

const RUNNER = projectFile("grader", "test", "support", "verdicts.py");

for (const { file } of marksIn("python")) {
  installedPythonTest(`${file} gets the verdicts that an installed CPython gives`, async (python) => {
    const { suite, engine, path, text } = await openSubmission(file);
    const job = JSON.stringify({ suite, path, judges: join(ROOT, "fixtures", suite.assignment, "judges.py") });
    const theirs = python(`${RUNNER}\nreport(${JSON.stringify(job)})`).trimEnd();

    const analysis = engine.language.analyse({ [suite.brief.file]: text }, suite.brief, { types: false });
    if (analysis.broken.length > 0) return expect(theirs).toBe("does not compile");
    const stopped = stagesOf(suite).filter(({ kind }) => kind === "second-run");
    const { parts } = runSuite(engine.runtime, suite, analysis, { stopped });
    const ours = suite.parts.flatMap(({ id, checks }, part) =>
      checks.map((check, index) => `${id} ${check.id}: ${parts[part].first[index].verdict}`),
    );
    expect(ours).toEqual(theirs.split("\n"));
  });
}
