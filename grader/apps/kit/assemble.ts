// What goes into each kind of zip.
import MarkdownIt from "markdown-it";
import { textOf } from "../../core/text/read-source.ts";
import type { Suite } from "../../core/model/suite.ts";
import { forKit } from "../../core/model/for-kit.ts";
import { languageOf } from "../../languages/languages.ts";
import { engineFiles, readFolder, templateFiles } from "./folders.ts";
import { fingerprint } from "./open.ts";
import { projectFiles, scriptsFor } from "./project.ts";
import { stubsOf } from "../../languages/typescript/syntax/starter.ts";
import type { Files } from "./zip.ts";

/** What may lie in a starter's folder and is not for students: litter, installs and earlier zips. */
const NOT_FOR_STUDENTS = /^(\.|node_modules$|package-lock\.json$|Thumbs\.db$|desktop\.ini$)|(\.zip|~)$/i;
/** Students may write in these without harm. */
const FREE_TO_CHANGE = /\.(md|txt)$|^package\.json$/;

const HANDOUT_PAGE = "HANDOUT.html";

/** A student's kit. An update is the same less the student's file, so that unzipping it loses no work. */
export function studentKit(suite: Suite, starterFolder: string, { update }: { update?: boolean }): Files {
  const { file } = suite.brief;
  const { tests: staffTests } = languageOf(file).traits;
  const starter = readFolder(starterFolder, "", [NOT_FOR_STUDENTS, staffTests]);
  const scripts = scriptsFor(suite, starter);
  const project = projectFiles(suite, scripts);
  const programs = Object.keys(scripts).filter((name) => / run /.test(scripts[name]));
  const markdown = starter.get("HANDOUT.md");
  // The handout is the instructor's own, so any HTML in it is meant.
  const handout = markdown ? new MarkdownIt({ html: true }).render(textOf(markdown)) : "";
  const hasHandout = Boolean(markdown) || starter.has(HANDOUT_PAGE);
  const hasGame = "start" in scripts;
  const values = { ...suite, ...suite.brief, programs, hasGame, hasHandout, handout, firstPart: suite.parts[0].id };
  const templates = templateFiles("student", values);
  if (!markdown || starter.has(HANDOUT_PAGE)) templates.delete(HANDOUT_PAGE);
  const launchers = [...launchersFor("test", "check"), ...(hasGame ? launchersFor("play", "play --open") : [])];

  const files = new Map([...starter, ...templates, ...launchers, ...project]);
  for (const [path, bytes] of files) {
    // cmd.exe misreads a batch file with any other line ends.
    if (path.endsWith(".cmd")) files.set(path, Buffer.from(textOf(bytes).replaceAll("\n", "\r\n")));
  }
  const guarded = [...starter.keys(), "tsconfig.json"].filter((path) => path !== file && !FREE_TO_CHANGE.test(path));
  const provided = Object.fromEntries(guarded.sort().map((path) => [path, fingerprint(files.get(path)!)]));
  if (update) files.delete(file);
  return new Map([...files, ...engineFiles({ suite: forKit(suite), provided, stubs: stubsOf(suite.brief) })]);
}

/** The files that run one of the kit's commands when they are double-clicked. */
function launchersFor(name: string, command: string): [string, Buffer][] {
  return [...templateFiles("launchers", { command })].map(([path, bytes]) => [`${name}-${path}`, bytes]);
}

/** A Gradescope autograder. It holds the whole suite, so it is for staff only. */
export function gradescopeKit(suite: Suite): Files {
  return new Map([...templateFiles("gradescope", {}), ...engineFiles({ suite, provided: {} })]);
}
