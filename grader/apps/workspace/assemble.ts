// What goes into a workspace's file.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { briefsByFile } from "../../core/choose-files.ts";
import { forKit } from "../../core/model/for-kit.ts";
import type { Suite } from "../../core/model/suite.ts";
import { builtFolder, packedPath } from "../../hosts/node/assets.ts";
import { nodeHost } from "../../hosts/node/host.ts";
import { languageOf } from "../../languages/languages.ts";
import { languagesIn, packedNames, templateFiles } from "../kit/folders.ts";
import { ENGINE_FOLDER } from "../kit/open.ts";
import type { Files } from "../kit/zip.ts";
import type { Contents } from "./contents.ts";
import { packGame } from "./game/pack.ts";
import { handoutIn } from "./handout.ts";

export const WORKSPACE_PAGE = "WORKSPACE.html";

/** Nothing may come from, or go to, any address, once a kit's own scripts have loaded. The page's workers and frames inherit this. */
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
  const handout = handoutIn(starter)?.html;
  return { suite: forKit(suite), handout, stubs, game: await packGame(starter) };
}

/** In a zip kit, the page loads the engine from beside it, where `npm test` finds it too. */
export function workspacePage(contents: Contents, { inKit = false } = {}): Buffer {
  const { suite, game } = contents;
  const own: string[] = [...JSON.parse(built("workers.json")), ...(game ? ["game-frame.js", "game-rules.js"] : [])];
  const shared = packedNames(suite);
  const licences = languagesIn(suite).map((id) => built(`LICENSES-${id}.txt`));
  const values = {
    title: suite.title,
    policy: POLICY,
    styles: built("page.css"),
    script: built("page.js"),
    contents: JSON.stringify(contents).replaceAll("<", "\\u003c"),
    licences: licences.join("\n\n").replaceAll("&", "&amp;").replaceAll("<", "&lt;"),
    beside: inKit ? shared.map((name) => ({ name, path: `${ENGINE_FOLDER}/${packedPath(name)}` })) : [],
    packed: [...own, ...(inKit ? [] : shared)].map((name) => built(packedPath(name))),
  };
  return templateFiles("workspace", values).get(WORKSPACE_PAGE)!;
}

function built(path: string): string {
  return readFileSync(join(builtFolder(), "kit", "workspace", path), "utf8");
}
