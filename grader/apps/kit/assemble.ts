// What goes into each kind of zip.
import MarkdownIt from "markdown-it";
import { textOf } from "../../core/text/read-source.ts";
import type { Suite } from "../../core/model/suite.ts";
import { handedFiles, handedNames } from "../../core/model/wanted-files.ts";
import { languageOf } from "../../languages/languages.ts";
import { contentsOf, WORKSPACE_PAGE, workspacePage } from "../workspace/assemble.ts";
import { handoutIn } from "../workspace/handout.ts";
import { engineFiles, templateFiles } from "./folders.ts";
import { fingerprint } from "./open.ts";
import { projectFiles, scriptsFor } from "./project.ts";
import { starterFiles } from "./starter-files.ts";
import type { Files } from "./zip.ts";

/** Students may write in these without harm. */
const FREE_TO_CHANGE = /\.(md|txt)$|^package\.json$/;

const HANDOUT_PAGE = "HANDOUT.html";

/** A student's kit. An update is the same less the student's files, so that unzipping it loses no work. */
export async function studentKit(
  suite: Suite,
  starterFolder: string,
  { update }: { update?: boolean },
): Promise<Files> {
  const { brief } = suite;
  const wanted = handedNames(brief);
  const language = languageOf(brief.file);
  const starter = await starterFiles(starterFolder, language, suite);
  const scripts = scriptsFor(suite, starter);
  const project = projectFiles(suite, scripts);
  const programs = Object.keys(scripts).filter((name) => / run /.test(scripts[name]));
  const markdown = starter.get("HANDOUT.md");
  // The handout is the instructor's own, so any HTML in it is meant.
  const handout = markdown ? new MarkdownIt({ html: true }).render(textOf(markdown)) : "";
  const hasHandout = Boolean(markdown) || starter.has(HANDOUT_PAGE);
  const hasGame = "start" in scripts;
  const isPython = language.id === "python";
  const values = {
    ...suite,
    ...brief,
    wanted: handedFiles(brief),
    hasSeveral: wanted.length > 1,
    isProgram: Boolean(brief.program),
    ownTests: (brief.studentTests ?? []).map(({ file }) => file),
    toRead: [...Object.keys(brief.providedFiles ?? {}), ...(suite.testFiles ?? []).map(({ name }) => name)],
    startsWithProgram: Boolean(suite.parts[0]?.program),
    hasTestFiles: Boolean(suite.testFiles?.length || brief.studentTests?.length),
    programs,
    hasGame,
    hasHandout,
    handout,
    isPython,
    firstPart: [...suite.parts, ...(suite.manual ?? [])][0].id,
    file: wanted[0] ?? brief.file,
    hasChecks: suite.parts.length > 0,
    manual: suite.manual,
  };
  const templates = templateFiles("student", values);
  if (!markdown || starter.has(HANDOUT_PAGE)) templates.delete(HANDOUT_PAGE);
  const launchers = [...launchersFor("test", "check"), ...(hasGame ? launchersFor("play", "play --open") : [])];
  const vitest = project.has("tsconfig.json") ? templateFiles("vitest", values) : [];

  const files = new Map([...starter, ...templates, ...vitest, ...launchers, ...project]);
  for (const [path, bytes] of files) {
    // cmd.exe misreads a batch file with any other line ends.
    if (path.endsWith(".cmd")) files.set(path, Buffer.from(textOf(bytes).replaceAll("\n", "\r\n")));
  }
  const guarded = [...starter.keys(), "tsconfig.json"].filter(
    (path) => files.has(path) && !wanted.includes(path) && !FREE_TO_CHANGE.test(path),
  );
  const provided = Object.fromEntries(guarded.sort().map((path) => [path, fingerprint(files.get(path)!)]));
  if (update) for (const name of wanted) files.delete(name);
  const contents = await contentsOf(suite, starter);
  files.set(WORKSPACE_PAGE, workspacePage(contents, { inKit: true }));
  return new Map([...files, ...engineFiles({ suite: contents.suite, provided, stubs: contents.stubs })]);
}

/** The workspace alone, as one page. */
export async function webKit(suite: Suite, starterFolder: string): Promise<Buffer> {
  const starter = await starterFiles(starterFolder, languageOf(suite.brief.file), suite);
  return workspacePage(await contentsOf(suite, starter));
}

/** The addresses of the handout's pictures that the workspace cannot show. */
export async function picturesLeftOut(suite: Suite, starterFolder: string): Promise<string[]> {
  return handoutIn(await starterFiles(starterFolder, languageOf(suite.brief.file), suite))?.leftOut ?? [];
}

/** The files that run one of the kit's commands when they are double-clicked. */
function launchersFor(name: string, command: string): [string, Buffer][] {
  return [...templateFiles("launchers", { command })].map(([path, bytes]) => [`${name}-${path}`, bytes]);
}

/** A Gradescope autograder. It holds the whole suite, so it is for staff only. */
export function gradescopeKit(suite: Suite): Files {
  return new Map([...templateFiles("gradescope", {}), ...engineFiles({ suite, provided: {} })]);
}
