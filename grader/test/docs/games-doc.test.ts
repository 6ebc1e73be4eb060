import { beforeAll, expect, test } from "vitest";
import { browserTest } from "../support/browser.ts";
import { dozenHere } from "../support/in-process.ts";
import { play } from "../support/play.ts";
import { projectFile, scratch } from "../support/run.ts";

const FIXTURES = `
format: 1
parts:
  reverse:
    points: 12
    checks:
      words:
        title: reverses a word
        cases:
          - { given: { word: ab }, returns: ba }
          - { given: { word: abc }, returns: cba }
`;
const withBody = (body) => `export function reverse(word: string): string {\n  ${body}\n}\n`;

let course;
beforeAll(() => {
  const blocks = projectFile("docs/games.md").matchAll(/^```\w+\n(?:\/\/|<!--) (game\/\S+).*\n([^]*?)^```/gm);
  course = scratch({
    ...Object.fromEntries([...blocks].map(([, path, code]) => [`starter/words/${path}`, code])),
    "starter/words/words.ts": withBody('return "";'),
    "reference/words/words.ts": withBody('return [...word].reverse().join("");'),
    "fixtures/words/assignment.yaml": FIXTURES,
  });
});

test("the manual's terminal program runs", async () => {
  const args = ["run", "words", "text", "level", "stub", "--file", "reference/words/words.ts"];
  expect(await dozenHere(args, { cwd: course })).toEqual({ status: 0, stdout: "level true\nstub false\n", stderr: "" });
});

browserTest("the manual's page plays", async (page) => {
  const { url } = await play("--course", course, "words", `${course}/reference/words/words.ts`, "--level", "hard");
  await page.goto(url);
  await page.getByText("All the visible checks pass.").first().waitFor();
  await page.getByLabel("Word").fill("level");
  expect(await page.locator("output:not(:empty)").textContent()).toBe("yes");
});
