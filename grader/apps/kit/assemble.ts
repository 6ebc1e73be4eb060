// What goes into each kind of zip.
import MarkdownIt from "markdown-it";
import { textOf } from "../../core/text/read-source.ts";
import type { Suite } from "../../core/model/suite.ts";
import { forKit } from "../../core/model/for-kit.ts";
import { nodeHost } from "../../hosts/node/host.ts";
import { languageOf } from "../../languages/languages.ts";
import { engineFiles, templateFiles } from "./folders.ts";
import { fingerprint } from "./open.ts";
import { projectFiles, scriptsFor } from "./project.ts";
import { starterFiles } from "./starter-files.ts";
import type { Files } from "./zip.ts";

/** Students may write in these without harm. */
const FREE_TO_CHANGE = /\.(md|txt)$|^package\.json$/;

const HANDOUT_PAGE = "HANDOUT.html";

/** A student's kit. An update is the same less the student's file, so that unzipping it loses no work. */
export async function studentKit(
  suite: Suite,
  starterFolder: string,
  { update }: { update?: boolean },
): Promise<Files> {
  const { file } = suite.brief;
  const language = languageOf(file);
  const starter = await starterFiles(starterFolder, language);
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
    ...suite.brief,
    programs,
    hasGame,
    hasHandout,
    handout,
    isPython,
    firstPart: suite.parts[0].id,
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
    (path) => files.has(path) && path !== file && !FREE_TO_CHANGE.test(path),
  );
  const provided = Object.fromEntries(guarded.sort().map((path) => [path, fingerprint(files.get(path)!)]));
  if (update) files.delete(file);
  const stubs = (await language.load(nodeHost)).stubs(suite.brief);
  return new Map([...files, ...engineFiles({ suite: forKit(suite), provided, stubs })]);
}

/** The files that run one of the kit's commands when they are double-clicked. */
function launchersFor(name: string, command: string): [string, Buffer][] {
  return [...templateFiles("launchers", { command })].map(([path, bytes]) => [`${name}-${path}`, bytes]);
}

/** A Gradescope autograder. It holds the whole suite, so it is for staff only. */
export function gradescopeKit(suite: Suite): Files {
  return new Map([...templateFiles("gradescope", {}), ...engineFiles({ suite, provided: {} })]);
}
