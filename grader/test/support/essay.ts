// A small assignment with two parts that are marked by hand, and a class that hands it in.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { dozenHere } from "./in-process.ts";
import { serveHere } from "./play.ts";
import { scratch } from "./run.ts";

export const CODE = "/** Doubles n. */\nexport function twice(n: number): number {\n  return 2 * n;\n}\n";
export const STARTER = CODE.replace("2 * n", "0");
export const PROMPT = "# Design\n\nWhy did you write it so?\n";
export const YAML = `title: Essay
outOf: 10
roundTo: 0.5
rules: { header-comment: off, function-comments: off }
parts:
  twice:
    points: 5
    checks:
      doubles:
        title: doubles
        cases: [{ given: { n: 2 }, returns: 4 }, { given: { n: 7 } }, { given: { n: -3 } }]
  design:
    points: 3
    manual: true
    file: design.md
    levels: { Clear: 3, Repetitive: 1.5 }
  tidy:
    points: 2
    manual: true
    covers: [twice]
    levels: { Neat: 100%, Messy: 1 }
`;
export const COURSE = {
  "fixtures/lab/assignment.yaml": YAML,
  "starter/lab/lab.ts": STARTER,
  "starter/lab/design.md": PROMPT,
  "starter/lab/HANDOUT.md": "Write twice, and explain it in design.md.\n",
  "reference/lab/lab.ts": CODE,
};

/** `download` has each file by its path in the download. */
export function essayClass(download, course = COURSE) {
  const within = Object.entries(download).map(([path, content]) => [`download/${path}`, content]);
  const cwd = scratch({ ...course, ...Object.fromEntries(within) });
  const dozen = (...args) => dozenHere(args, { cwd });
  const read = (path) => readFileSync(join(cwd, "out", path), "utf8");
  return {
    ...{ cwd, dozen, read },
    grade: (...flags) => dozen("grade", "lab", ...flags, "--out", "out"),
    adjust: (student, ...flags) => dozen("adjust", "out", student, "--why", "read it", ...flags),
    review: (...flags) => serveHere(["review", join(cwd, "out"), ...flags]),
    result: (id) => JSON.parse(read(`results/${id}.json`)),
    write: (path, text) => writeFileSync(join(cwd, path), text),
    /** The marks in an upload that has no roster. */
    upload: () =>
      Object.fromEntries(
        [...read("upload/grades.csv").matchAll(/^(\w+),.*,([\d.]+)$/gm)].map(([, id, mark]) => [id, +mark]),
      ),
  };
}
