// Python's figures. The other side is ruff and pytest, from the PATH, run for each submission on the same cases.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { median } from "../../../reports/html/statistics.ts";
import { openSuite } from "../../authoring/cache.ts";
import { COURSE_SIZE, downloadOf, grade, LARGE_SIZE, SCRIPTED_SAMPLE } from "../batch.ts";
import { ASSIGNMENT, type Figure, fitsIn, quicker, timed, writeFiles } from "../measure.ts";
import { checksOf } from "../scripted.ts";
import { minesweeperClass } from "./minesweeper.ts";
import { SMALL, smallClass, SMALL_COURSE } from "./small.ts";

const MOST_MB = 900;
const TOOLS = [
  ["ruff", "check", "--no-cache", "--isolated", "student.py"],
  ["pytest", "-q", "-p", "no:cacheprovider", "--tb=short"],
];

export async function pythonSmall(work: string): Promise<Figure[]> {
  const course = writeFiles(join(work, "small"), SMALL_COURSE);
  const [each, scripted] = await bothWays(work, course, SMALL, smallClass(COURSE_SIZE, 1));
  return [quicker("Python, one function: a submission on one core, against ruff and pytest", each, scripted, 10)];
}

export async function pythonMinesweeper(work: string): Promise<Figure[]> {
  const [each, scripted] = await bothWays(work, ".", ASSIGNMENT, minesweeperClass(COURSE_SIZE, 1));
  return [quicker("Python, Minesweeper: a submission on one core, against ruff and pytest", each, scripted, 3)];
}

export async function pythonScale(work: string): Promise<Figure[]> {
  await openSuite(".", ASSIGNMENT, { language: "python" });
  const download = downloadOf(work, minesweeperClass(LARGE_SIZE, 3), ".py");
  const { megabytes } = grade(download, 2, false, [ASSIGNMENT, "--language=python"]);
  return [fitsIn(`Python: peak memory for ${LARGE_SIZE}`, megabytes, MOST_MB)];
}

/** The time for one submission in a batch, and the median time of the tools for one. */
async function bothWays(work: string, course: string, assignment: string, files: string[]): Promise<number[]> {
  const suite = await openSuite(course, assignment, { language: "python" });
  const project = writeFiles(join(work, `pytest-${assignment}`), {
    "checks.json": JSON.stringify(checksOf(suite)),
    "judges.py": suite.judges.map(({ code }) => code).join("\n"),
    "test_student.py": readFileSync(join("grader", "bench", "python", "test_student.py")),
  });
  const time = (text: string): { ms: number; passed: boolean } => {
    writeFiles(project, { "student.py": text });
    const [ruff, pytest] = TOOLS.map((args) => timed({ args, cwd: project, oneCore: true }));
    return { ms: ruff.ms + pytest.ms, passed: pytest.status === 0 };
  };
  // This also warms the tools, and leaves pytest its compiled tests.
  const reference = readFileSync(join(course, "reference", assignment, `${assignment}.py`), "utf8");
  if (!time(reference).passed) throw new Error("The reference fails under pytest.");

  const batch = grade(downloadOf(work, files, ".py"), 1, true, [assignment, "--language=python", `--course=${course}`]);
  return [batch.ms / files.length, median(files.slice(0, SCRIPTED_SAMPLE).map((text) => time(text).ms))];
}
