import { textOf } from "../../../core/text/read-source.ts";
import { nodeHost } from "../../../hosts/node/host.ts";
import { languageNamed } from "../../../languages/languages.ts";
import type { Files } from "../../kit/zip.ts";
import { typeOf } from "../../play/file-types.ts";
import { compiledName, UNCOMPILED } from "../../play/script-names.ts";
import { FIRST_PAGE, type PackedGame } from "./protocol.ts";

/** The game among a starter's files, if it has one with a page. */
export async function packGame(starter: Files): Promise<PackedGame | undefined> {
  if (!starter.has(FIRST_PAGE)) return undefined;
  const { transpile } = await languageNamed("typescript").load(nodeHost);
  const game: PackedGame = { modules: {}, texts: {}, data: {} };
  const register = (path: string, source: string): void =>
    void (game.modules[compiledName(path)] = transpile!(path.replace(/\.\w+$/, ".ts"), source, { registered: true }));

  for (const [path, bytes] of [...starter].sort(([one], [other]) => (one < other ? -1 : 1))) {
    if (!path.startsWith("game/") || path.endsWith(".d.ts")) continue;
    if (/\.(ts|m?js)$/i.test(path)) register(path, textOf(bytes));
    if (/\.json$/i.test(path)) register(path, `export default JSON.parse(${JSON.stringify(textOf(bytes))});`);
    if (/\.(html|css|js)$/i.test(path)) game.texts[path] = textOf(bytes);
    else if (!UNCOMPILED.test(path))
      game.data[path] = `data:${typeOf(path).replaceAll(" ", "")};base64,${bytes.toString("base64")}`;
  }
  return game;
}
