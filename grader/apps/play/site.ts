import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { extname, join, sep } from "node:path";
import { getMimeType, mimes } from "hono/utils/mime";
import { textOf } from "../../core/text/read-source.ts";
import type { LiveFile } from "./live-file.ts";
import { transpile } from "../../languages/typescript/game/transpile.ts";
import { type Game, runtimeFolder } from "./student-module.ts";

export const GAME = "/game/";
export const RUNTIME = "/dozen/";

const JAVASCRIPT = "text/javascript; charset=utf-8";
/** In the place of hono's own types, in which a .ts file is a video. */
const TYPES = { ...mimes, ts: JAVASCRIPT, wav: "audio/wav" };

export interface Content {
  type: string;
  body: string | Uint8Array<ArrayBuffer>;
}

/** All that is served: the game's folder, the student's file beside it, and the runtime. */
export function contentAt(path: string, game: Game, student: LiveFile): Content | undefined {
  if (path === `/${game.suite.brief.file}`) return { type: JAVASCRIPT, body: student.module(RUNTIME) };
  if (path === `${RUNTIME}status`) return { type: mimes.json, body: JSON.stringify(student.status) };

  let file: string | undefined;
  if (path.startsWith(RUNTIME)) file = fileIn(runtimeFolder("page"), path.slice(RUNTIME.length));
  if (path.startsWith(GAME)) file = fileIn(join(game.folder, "game"), path.slice(GAME.length) || "index.html");
  if (!file) return undefined;

  const ending = extname(file).toLowerCase();
  const type = getMimeType(file.toLowerCase(), TYPES) ?? "application/octet-stream";
  const body = readFileSync(file);
  if (ending === ".ts") return { type, body: transpile(file, textOf(body), RUNTIME) };
  if (ending === ".html") return { type, body: withDock(textOf(body), student.status.version) };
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
