// The scripts and assets that the page holds, or has loaded from a kit's folder. build/workspace.js packs them.
import type { Host } from "../../../core/ports.ts";
import { spawnAt } from "../../../hosts/browser/host.ts";

const COMPILER = "compiler.bundle.js";

const NOT_BESIDE =
  'this page needs the folder "dozen" beside it. Unzip the whole kit, and open the page in the new folder';

/** Gzip in base 64, by name. One that a kit's page could not load is empty. */
const packed = (): Record<string, string> => (self as { packed?: Record<string, string> }).packed ?? {};

function onceEach<Answer>(make: (name: string) => Answer): (name: string) => Answer {
  const made: Record<string, Answer> = {};
  return (name) => (made[name] ??= make(name));
}

const unpack = onceEach(async (name: string): Promise<Uint8Array<ArrayBuffer>> => {
  if (!packed()[name]) throw new Error(NOT_BESIDE);
  const characters = atob(packed()[name]);
  const bytes = new Uint8Array(characters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = characters.charCodeAt(at);
  const stream = new Response(bytes).body!.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
});

/** All that the runtimes ask a host for. */
export async function allAssets(): Promise<Record<string, Uint8Array>> {
  const names = Object.keys(packed()).filter((name) => !/\.(bundle|workspace)\.js$/.test(name));
  return Object.fromEntries(await Promise.all(names.map(async (name) => [name, await unpack(name)])));
}

/** Each bundle is one function, as in a kit. The compiler asks for Node's modules, and never uses them. */
const addressOf = onceEach(async (entry: string): Promise<string> => {
  const [code, compiler] = await Promise.all([
    unpack(`${entry}.workspace.js`),
    COMPILER in packed() ? unpack(COMPILER) : "null",
  ]);
  const link = `(entry, compiler) => {
    const run = (bundle, require, module = { exports: {} }) => (bundle(module, module.exports, require, "", "", "blob:"), module.exports);
    let loaded;
    run(entry, (name) => (loaded ??= run(compiler, () => ({})))[name]);
  }`;
  return URL.createObjectURL(new Blob([`(${link})(`, code, ",", compiler, ")"], { type: "text/javascript" }));
});

/** Its entries are the `WORKERS` of build/workspace.js. */
export const pageHost: Host = {
  asset: unpack,
  spawn(entry, listener) {
    const starting = addressOf(entry)
      .then((address) => spawnAt(address, listener))
      .catch(({ message }) => listener.onDeath({ kind: "error", message }));
    return {
      send: (message) => void starting.then((worker) => worker?.send(message)),
      stop: async () => (await starting)?.stop(),
    };
  },
};
