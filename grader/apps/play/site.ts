import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, extname, join, sep } from "node:path";
import { mimes } from "hono/utils/mime";
import { textOf } from "../../core/text/read-source.ts";
import { assetsOf, readAsset } from "../../hosts/node/assets.ts";
import { languageOf } from "../../languages/languages.ts";
import { JAVASCRIPT, typeOf } from "./file-types.ts";
import type { LiveFile } from "./live-file.ts";
import { compiledName, UNCOMPILED } from "./script-names.ts";
import { asJavaScript, withRuntime } from "./scripts.ts";
import { studentPathsOf } from "./student-code.ts";
import { type Game, runtimeFolder } from "./student-module.ts";

export const GAME = "/game/";
export const RUNTIME = "/dozen/";

export interface Content {
  type: string;
  body: string | Uint8Array<ArrayBuffer>;
}

/** All that is served: the game's folder, the student's files beside it, and the runtime. */
export async function contentAt(path: string, game: Game, student: LiveFile): Promise<Content | undefined> {
  const [main, ...others] = studentPathsOf(game.suite).map((each) => `/${each}`);
  if (path === main) return { type: JAVASCRIPT, body: await student.module(RUNTIME) };
  // A browser would load it once for each address.
  if ([main, ...others].includes(compiledName(path)))
    return { type: JAVASCRIPT, body: `export * from ${JSON.stringify(main)};` };
  if (path === `${RUNTIME}status`) return { type: mimes.json, body: JSON.stringify(student.status) };
  if (path.startsWith(GAME))
    return gameContent(join(game.folder, "game"), path.slice(GAME.length) || "index.html", student);
  if (!path.startsWith(RUNTIME)) return undefined;

  const asset = assetsOf(languageOf(game.suite.brief.file).id).find((name) => path === `${RUNTIME}assets/${name}`);
  if (asset) return { type: typeOf(asset), body: await readAsset(asset) };
  const file = fileIn(runtimeFolder("page"), path.slice(RUNTIME.length));
  return file ? { type: typeOf(file), body: readFileSync(file) } : undefined;
}

async function gameContent(folder: string, path: string, student: LiveFile): Promise<Content | undefined> {
  const file = fileIn(folder, path);
  if (!file) {
    // In a game that was compiled beforehand, the page and connect() still name the file as it was.
    const compiled = UNCOMPILED.test(path) && fileIn(folder, compiledName(path));
    const address = JSON.stringify(`./${encodeURIComponent(basename(compiledName(path)))}`);
    return compiled ? { type: JAVASCRIPT, body: `export * from ${address};` } : undefined;
  }
  const [ending, type, body] = [extname(file).toLowerCase(), typeOf(file), readFileSync(file)];
  if (ending === ".html") return { type, body: withDock(textOf(body), student.status.version) };
  if (compiledName(ending) === ".js") return { type, body: withRuntime(await asJavaScript(file, body), RUNTIME) };
  return { type, body };
}

/** The file at that path in the folder. Neither `..` nor a link leads out of it. */
function fileIn(folder: string, path: string): string | undefined {
  const named = join(folder, path);
  if (!existsSync(named)) return undefined;
  const file = realpathSync(named);
  return file.startsWith(realpathSync(folder) + sep) && statSync(file).isFile() ? file : undefined;
}

/** The dock's script comes before the game's, so that it misses none of the game's problems. */
function withDock(html: string, version: string): string {
  const script = `<script type="module" src="${RUNTIME}dock.js?version=${version}"></script>`;
  return html.replace(/(?=<\/head>|<script|$)/i, script);
}
