// What goes into a workspace's file.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import MarkdownIt from "markdown-it";
import { briefsByFile } from "../../core/choose-files.ts";
import { forKit } from "../../core/model/for-kit.ts";
import type { Suite } from "../../core/model/suite.ts";
import { textOf } from "../../core/text/read-source.ts";
import { assetsOf, builtFolder } from "../../hosts/node/assets.ts";
import { nodeHost } from "../../hosts/node/host.ts";
import { languageOf } from "../../languages/languages.ts";
import { templateFiles } from "../kit/folders.ts";
import type { Files } from "../kit/zip.ts";
import type { Contents } from "./contents.ts";
import { packGame } from "./game/pack.ts";

export const WORKSPACE_PAGE = "WORKSPACE.html";

/** Nothing may come from, or go to, any address. The page's workers and frames inherit this. */
const POLICY = [
  "default-src 'none'",
  "script-src 'unsafe-inline' 'unsafe-eval' blob: data:",
  "worker-src blob:",
  "frame-src blob:",
  "style-src 'unsafe-inline' blob: data:",
  ...["img", "font", "media", "connect"].map((kind) => `${kind}-src blob: data:`),
  "form-action 'none'",
  "base-uri 'none'",
].join("; ");

/** `starter` has what a zip kit takes from the starter's folder. */
export async function contentsOf(suite: Suite, starter: Files): Promise<Contents> {
  const { brief } = suite;
  const { load, traits } = languageOf(brief.file);
  const stubs = Object.assign({}, ...briefsByFile(brief, traits).map((await load(nodeHost)).stubs));
  const markdown = starter.get("HANDOUT.md");
  const handout = markdown && new MarkdownIt({ html: true }).render(textOf(markdown));
  return { suite: forKit(suite), handout, stubs, game: await packGame(starter) };
}

export function workspacePage(contents: Contents): Buffer {
  const values = {
    title: contents.suite.title,
    policy: POLICY,
    styles: built("page.css"),
    script: built("page.js"),
    contents: JSON.stringify(contents).replaceAll("<", "\\u003c"),
    packed: packedNames(contents).map((name) => built(`packed/${name}.js`)),
  };
  return templateFiles("workspace", values).get(WORKSPACE_PAGE)!;
}

/** The scripts and assets that the suite's languages need. */
function packedNames({ suite: { brief, judgesIn }, game }: Contents): string[] {
  const { id } = languageOf(brief.file);
  const compiler = id === "typescript" ? ["compiler.bundle.js"] : [];
  const forGame = game ? ["game-frame.js", "game-rules.js"] : [];
  return [
    ...JSON.parse(built("workers.json")),
    ...compiler,
    ...forGame,
    ...new Set([id, judgesIn ?? id].flatMap(assetsOf)),
  ];
}

function built(path: string): string {
  return readFileSync(join(builtFolder(), "kit", "workspace", path), "utf8");
}
