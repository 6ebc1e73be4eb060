import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { dozenHere } from "../support/in-process.ts";
import { projectFile, ROOT, scratch } from "../support/run.ts";

const PAGES = ["README.md", ...readdirSync(join(ROOT, "docs")).map((name) => `docs/${name}`)].filter((path) =>
  path.endsWith(".md"),
);

/** A page's code blocks in one language, less the indentation of the list that they stand in. */
function blocksOf(page, language) {
  const blocks = projectFile(page).matchAll(new RegExp(`^( *)\`\`\`${language}\\n([^]*?)^\\1\`\`\``, "gm"));
  return Array.from(blocks, ([, indent, code]) => code.replace(new RegExp(`^${indent}`, "gm"), ""));
}

/** The headings of a page, as GitHub spells them in an address. */
const anchorsOf = (page) =>
  Array.from(projectFile(page).matchAll(/^#+ (.*)/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

test.each(PAGES)("every link of %s leads to a file, and to a heading if it names one", (page) => {
  const dead = [...projectFile(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)/g)].filter(([, path, anchor]) => {
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect(dead.map(([link]) => link)).toEqual([]);
});

test("every flag that the docs give a command is one that it takes", async () => {
  const shown = PAGES.flatMap((page) => [
    ...projectFile(page).matchAll(/dozen (check|grade|adjust|review|verify|kit|new|play) ([^`\n]*)/g),
  ]);
  const helps = new Map();
  for (const [line, command, rest] of shown) {
    if (!helps.has(command)) helps.set(command, (await dozenHere(["help", command])).stdout);
    for (const flag of rest.match(/--[a-z-]+/g) ?? []) expect(helps.get(command), line).toContain(flag);
  }
  expect(helps.size).toBe(8);
});

test("the instructor's page can be followed from top to bottom", async () => {
  const page = "docs/instructor.md";
  const cwd = scratch();
  const [start, ...later] = blocksOf(page, "sh");
  const follow = async (block) => {
    for (const line of block.trim().split("\n")) {
      expect(await dozenHere(line.split(" ").slice(1), { cwd }), line).toMatchObject({ status: 0 });
    }
  };
  const edit = (path, change) => writeFileSync(join(cwd, path), change(readFileSync(join(cwd, path), "utf8")));
  await follow(start);

  const [stub, solution] = blocksOf(page, "ts");
  const part = blocksOf(page, "yaml").find((block) => block.startsWith("highest:"));
  edit("starter/quiz/quiz.ts", (text) => `${text}\n${stub}`);
  edit("reference/quiz/quiz.ts", (text) => `${text}\n${solution}`);
  edit(
    "fixtures/quiz/assignment.yaml",
    (text) => text.replace("points: 4", "points: 2") + part.replace(/^(?=.)/gm, "  "),
  );
  edit("starter/quiz/HANDOUT.md", (text) => `${text}\nAlso write highest.\n`);
  await follow("dozen verify quiz");

  mkdirSync(join(cwd, "handed-in"));
  cpSync(join(cwd, "reference/quiz/quiz.ts"), join(cwd, "handed-in/ada.ts"));
  cpSync(join(cwd, "fixtures/quiz/solutions/array-methods.ts"), join(cwd, "handed-in/bao.ts"));
  cpSync(join(cwd, "starter/quiz/quiz.ts"), join(cwd, "handed-in/cy.ts"));
  for (const block of later) await follow(block);
  const totals = ["ada", "bao", "cy"].map(
    (id) => JSON.parse(readFileSync(join(cwd, "graded/results", `${id}.json`))).total,
  );
  expect(totals).toEqual([12, 10, 0]);
});
