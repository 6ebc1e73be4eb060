import { expect } from "vitest";
import { browserTest } from "../support/browser.ts";
import { projectFile } from "../support/run.ts";
import { openWorkspace, resultIn } from "../support/workspace.ts";

const verdictsOf = ({ parts }) => new Set(parts.flatMap(({ checks }) => checks.map(({ verdict }) => verdict)));

for (const [language, file] of Object.entries({ typescript: "minesweeper.ts", python: "minesweeper.py" })) {
  browserTest(`the workspace checks ${file} from the disk, offline`, async (page) => {
    await openWorkspace(page, ["minesweeper", "--language", language]);
    const first = await resultIn(page);
    expect(first.problem).toBeUndefined();
    expect(verdictsOf(first)).toContain("wrong");
    const right = await resultIn(page, { [file]: projectFile("reference", "minesweeper", file) });
    expect(verdictsOf(right)).toEqual(new Set(["passed"]));
  });
}
