import { expect } from "vitest";
import { parse } from "yaml";
import { mapValues } from "../../authoring/fixtures/case-texts.ts";
import { nodeHost } from "../../hosts/node/host.ts";
import { installedPythonTest } from "../support/installed-python.ts";
import { BRIEF, python } from "../support/python-analysis.ts";
import { LIMITS } from "../support/python-runtime.ts";
import { projectFile, scratch } from "../support/run.ts";

const PROGRAMS = parse(projectFile("grader/test/data/python-programs.yaml"));
const brief = { ...BRIEF, file: "main.py", starter: "", required: [], rules: [], program: true };
const OPTIONS = { steps: LIMITS.minSteps, seed: 1, wantPrinted: true, wantFiles: true };

/** Runs each program in a folder of its own, a few at a time. */
const RUN_ALL = `
import json, os, pathlib, subprocess, sys
from concurrent.futures import ThreadPoolExecutor
def run(job):
    folder, args, stdin = job
    command = [sys.executable, "main.py", *args]
    ran = subprocess.run(command, cwd=folder, input=stdin, capture_output=True, text=True, env={**os.environ, "COLUMNS": "80"})
    paths = [path for path in pathlib.Path(folder).rglob("*") if path.is_file() and path.name != "main.py"]
    files = {path.relative_to(folder).as_posix(): path.read_text("utf-8-sig") for path in paths}
    return dict(printed=ran.stdout, stderr=ran.stderr, exit=ran.returncode & 255, files=files)
print(json.dumps(list(ThreadPoolExecutor(2).map(run, JOBS))))`;

const withUnixLines = (text) => text.replace(/\r\n?/g, "\n");

function inSandbox(runtime, { code, stdin, args, files = {} }) {
  const { program, notRunnable } = python.analyse({ "main.py": code }, brief);
  if (notRunnable) return { printed: "", stderr: "", exit: 1, files, crashes: "SyntaxError", lacks: [] };
  const ran = runtime
    .load(program, { brief, drivers: [] })
    .call("", { given: {}, program: true, stdin, args, files }, OPTIONS);
  const errors = (ran.dialogue ?? []).filter(({ kind }) => kind === "stderr");
  return {
    printed: withUnixLines(ran.printed),
    stderr: errors.map(({ text }) => text).join(""),
    exit: ran.crash ? 1 : ran.exit,
    files: mapValues(ran.files ?? files, withUnixLines),
    crashes:
      ran.crash && (ran.crash.kind === "too-deep" ? "RecursionError" : (ran.crash.error?.split(":")[0] ?? ran.crash)),
    lacks: ran.lacks,
  };
}

/** The sandbox gives an uncaught error as a crash, where CPython prints a traceback. */
function withCrash({ stderr, ...ran }) {
  const [before, traceback] = stderr.split(/^(?:Traceback \(most recent call last\)| {2}File ")([^]*)/m);
  return { ...ran, stderr: before, crashes: traceback?.match(/^(?:\w+\.)*(\w+): .*\n$(?![^])/m)[1], lacks: [] };
}

installedPythonTest("programs print, write and exit as in an installed CPython", async (runInstalled) => {
  const runtime = await python.start(nodeHost, { ...LIMITS, printedKB: 8 });
  const jobs = Object.values(PROGRAMS).map(({ code, stdin = [], args = [], files }) => [
    scratch({ ...files, "main.py": code }),
    args,
    stdin.map((line) => `${line}\n`).join(""),
  ]);
  const there = JSON.parse(runInstalled(`JOBS = ${JSON.stringify(jobs)}${RUN_ALL}`)).map(withCrash);
  for (const [index, [name, program]] of Object.entries(PROGRAMS).entries()) {
    expect.soft(there[index].crashes, `${name}, in CPython`).toBe(program.crashes);
    expect.soft(inSandbox(runtime, program), name).toEqual(there[index]);
  }
});
