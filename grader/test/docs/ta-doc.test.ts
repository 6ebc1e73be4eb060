import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { dozenHere } from "../support/in-process.ts";
import { readCsv } from "../support/lms.ts";
import { projectFile, run, scratch } from "../support/run.ts";

const PAGE = projectFile("docs", "ta.md");

test("npm start grades the sample download, and the TA's page goes on from there", async () => {
  const cwd = scratch();
  const out = join(cwd, "out");
  const { status, stdout } = await run(process.execPath, [join("samples", "start.js"), out]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/30022373 +Ada Ng +12 +0 +12 +A\n/);
  expect(stdout).toContain(join(out, "a1", "reports"));
  expect(stdout).toMatch(/30068531 +Ben Ortiz +11 +0 +11 +A-\n/);
  expect(stdout).toContain(join(out, "python", "a1", "reports"));
  const leftOut = () => readCsv(out, "a1", "upload", "left-out.csv").map(({ name }) => name);
  expect(leftOut()).toEqual(["Dev Patel", "William Doyle", "Oscar Lind", "Uma Shah", "Liam Doyle"]);

  const commands = [...PAGE.matchAll(/^npx dozen (.*)$/gm)].map(([, line]) => line.match(/"[^"]*"|\S+/g));
  const [, path, decision] = /^# (decisions\/\S+)\n([^`]*)/m.exec(PAGE);
  for (const words of commands) {
    if (words === commands.at(-1)) writeFileSync(join(out, "a1", path), decision);
    const ran = await dozenHere(
      words.map((word) => word.replaceAll('"', "")),
      { cwd },
    );
    expect(ran.status, ran.stderr).toBe(0);
  }
  expect(leftOut()).toEqual(["Uma Shah"]);
  expect(readCsv(out, "a1", "changes.csv")).toMatchObject([{ name: "Hugo Berg", after: "12" }]);
});
