// Makes the assets that Python runs from. CPython is started once, here, and its memory is saved.
import { Buffer } from "node:buffer";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { build } from "esbuild";
import { cached } from "./cache.js";
import { sandboxed, withoutData } from "./python-wasm.js";

const PYTHON = "grader/languages/python";
const PACKAGE = "node_modules/pyodide";
const BUILD_FILES = ["python.js", "python-wasm.js", "meter.js", "wasm.js"].map((name) => `grader/build/${name}`);
/** These lead to JavaScript, or to any address in the memory. */
const LEFT_OUT = /^(_?pyodide|ctypes)\//;
/** What a kit needs from dist/ to run Python. */
export const PYTHON_ASSETS = ["python.wasm", "python-memory.bin", "python-library.bin"];

export async function buildPython() {
  const contents = 'export { boot } from "./boot.ts"; export * as pinned from "./pinned-build.ts";';
  const stdin = { contents, resolveDir: `${PYTHON}/runtime`, loader: "ts" };
  const [{ text }] = (await build({ stdin, bundle: true, format: "esm", write: false })).outputFiles;
  const { boot, pinned } = await import(`data:text/javascript;base64,${Buffer.from(text).toString("base64")}`);
  const own = ownModules();
  const tools = [...BUILD_FILES, `${PACKAGE}/package.json`, "node_modules/fflate/package.json"];

  const rewrite = () => sandboxed(readFileSync(`${PACKAGE}/pyodide.asm.wasm`), pinned);
  const wasm = await cached(tools, rewrite, JSON.stringify(pinned));
  const { library, index } = await cached(tools, packLibrary);
  const memory = await cached(tools, () => boot(wasm, library, index, own), text, JSON.stringify(own));
  writeFileSync("dist/python.wasm", withoutData(wasm));
  writeFileSync("dist/python-memory.bin", memory);
  writeFileSync("dist/python-library.bin", library);
}

/** Dozen's own Python, by its path in the package `_dozen`. Git may have changed the line ends. */
function ownModules() {
  const paths = readdirSync(PYTHON, { recursive: true }).filter((path) => path.endsWith(".py"));
  const read = (path) => readFileSync(join(PYTHON, path), "utf8").replaceAll("\r\n", "\n");
  return Object.fromEntries(
    paths
      .map((path) => path.replaceAll(sep, "/"))
      .sort()
      .map((path) => [`_dozen/${path}`, read(path)]),
  );
}

/** The standard library's files, each deflated, with where each starts and ends. */
async function packLibrary() {
  const { deflateSync, unzipSync } = await import("fflate");
  const filter = ({ name }) => name.endsWith(".py") && !LEFT_OUT.test(name);
  const files = unzipSync(readFileSync(`${PACKAGE}/python_stdlib.zip`), { filter });
  const packed = Object.entries(files).map(([path, source]) => [path, deflateSync(source)]);
  let end = 0;
  const index = Object.fromEntries(packed.map(([path, { length }]) => [path, [end, (end += length)]]));
  return { library: Buffer.concat(packed.map(([, bytes]) => bytes)), index };
}
