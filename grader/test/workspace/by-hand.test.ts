import { readFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { gradescopeResults } from "../../../reports/gradescope.ts";
import { longBrowserTest } from "../support/browser.ts";
import { CODE, COURSE, essayClass, PROMPT } from "../support/essay.ts";
import { smallCourse } from "../support/small-course.ts";
import { downloadBy, sees, textIn, typeAtTop } from "../support/workspace-page.ts";
import { openWorkspace, resultIn } from "../support/workspace.ts";

const ONLY_AN_ANSWER = {
  "fixtures/lab/assignment.yaml": "parts:\n  design: { points: 12, manual: true, file: design.md }",
  "starter/lab/HANDOUT.md": "Write design.md.",
  "reference/.keep": "",
};

longBrowserTest("the answer is a tab, is handed in with the code, and is nothing to fix", async (page) => {
  await openWorkspace(page, ["lab", "--course", essayClass({}).cwd]);
  await resultIn(page, { "lab.ts": CODE });
  await sees(page, "All the visible checks pass.");
  await sees(page, "marked by hand, from design.md");
  await page.getByRole("tab", { name: "design.md" }).click();
  await typeAtTop(page, "Mine {\n");
  expect((await resultIn(page)).broken).toEqual([]);
  const zip = unzipSync(readFileSync(await (await downloadBy(page, "Download to hand in")).path()));
  expect([strFromU8(zip["lab.ts"]), strFromU8(zip["design.md"])]).toEqual([CODE, `Mine {\n${PROMPT}`]);
  await page
    .locator("body > input[type=file]")
    .setInputFiles({ name: "design (1).md", mimeType: "text/plain", buffer: Buffer.from("New.") });
  await sees(page, "as design.md");
  expect(await textIn(page, "design.md")).toBe("New.");
});

longBrowserTest("with no code, the answer is the only file", async (page) => {
  await openWorkspace(page, ["lab", "--course", essayClass({}, ONLY_AN_ANSWER).cwd]);
  await sees(page, "All of this assignment is marked by hand.");
  await typeAtTop(page, "Mine.");
  expect((await downloadBy(page, "Download to hand in")).suggestedFilename()).toBe("design.md");
});

test("a kit has the answer's file, and an update leaves it alone", async () => {
  const { cwd, dozen } = essayClass({});
  const namesIn = async (...flags) => {
    await dozen("kit", "lab", "--out", "kit.zip", ...flags);
    const names = [];
    unzipSync(readFileSync(join(cwd, "kit.zip")), { filter: ({ name }) => void names.push(name.split("/").at(-1)) });
    return names;
  };
  expect(await namesIn()).toContain("design.md");
  expect(await namesIn("--update")).not.toContain("design.md");
});

test("Gradescope's score leaves out the parts that are marked by hand", async () => {
  const { mark, inKit } = await smallCourse(
    Object.fromEntries(Object.entries(COURSE).map(([path, text]) => [path.replace("/lab/", "/"), text])),
  );
  const { score, tests, output } = gradescopeResults(mark({}), inKit({}));
  expect([score, tests.map(({ name }) => name)]).toEqual([5, ["twice", "Style"]]);
  expect(output).toMatch(/HAND +design[^]*Nothing to fix[^]*Remember to hand in design.md/);
});
