// A game's own code. It is TypeScript whatever the student writes, or JavaScript in a kit that has no compiler for that.
import { textOf } from "../../core/text/read-source.ts";
import { nodeHost } from "../../hosts/node/host.ts";
import { languageOf } from "../../languages/languages.ts";
import { UNCOMPILED } from "./script-names.ts";

/** With `asJsFiles`, it imports its neighbours by their compiled names. */
export async function asJavaScript(path: string, bytes: Uint8Array, { asJsFiles = false } = {}): Promise<string> {
  if (!UNCOMPILED.test(path)) return textOf(bytes);
  return (await languageOf(path).load(nodeHost)).transpile!(path, textOf(bytes), { asJsFiles });
}

/** A worker does not see a page's import map, so the address of the runtime's folder is written in. */
export function withRuntime(script: string, runtime: string): string {
  return script.replace(/(?<=\bfrom )(["'])dozen\/game\1/g, () => JSON.stringify(`${runtime}game.js`));
}
