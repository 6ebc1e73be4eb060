// Writes what `dozen kit` makes a workspace of: the page's script and styles, and the packed scripts and assets.
import { Buffer } from "node:buffer";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";
import { cached } from "./cache.js";
import { BUNDLE, compilerBundle, WITH_COMPILER } from "./kit.js";
import { LANGUAGES } from "./languages.js";
import { licences, noticeName } from "./licences.js";

const SOURCE = "grader/apps/workspace";
const FOLDER = "dist/kit/workspace";
const IN_BROWSER = { bundle: true, minify: true, platform: "browser", target: "es2022", write: false, metafile: true };

/** What the page can spawn, by name. Each has both languages, and finds the compiler only if the page has that. */
const WORKERS = { worker: `${SOURCE}/worker/main.ts` };

/** The page knows a language by its entry, and leaves all that runs or compiles code to a worker. */
const WITHOUT_ENGINES = {
  name: "without engines",
  setup({ onResolve }) {
    onResolve({ filter: /^\./ }, ({ kind, importer }) =>
      kind === "dynamic-import" && importer.endsWith("languages.ts") ? { path: "engine", external: true } : undefined,
    );
  },
};

/** It runs after the other steps. `inSandbox` lists the files that went into TypeScript's assets. */
export async function buildWorkspace(inSandbox) {
  mkdirSync(`${FOLDER}/packed`, { recursive: true });
  const [page, workers, compiler] = await Promise.all([buildPage(), buildWorkers(), compilerBundle()]);
  const game = await buildGameScripts();
  await packOnce("compiler.bundle.js", compiler.code);
  for (const name of Object.values(LANGUAGES).flatMap(({ assets }) => assets)) {
    await packOnce(name, readFileSync(`dist/${name}`));
  }
  writeFileSync(`${FOLDER}/workers.json`, JSON.stringify(Object.keys(WORKERS).map((name) => `${name}.workspace.js`)));
  for (const id of Object.keys(LANGUAGES)) {
    const own = id === "typescript" ? [...compiler.inputs, ...inSandbox] : [];
    const texts = [licences([...page, ...workers, ...game, ...own]), readFileSync(`dist/${noticeName(id)}`)];
    writeFileSync(`${FOLDER}/LICENSES-${id}.txt`, texts.join("\n\n"));
  }
}

/** Gives the files that went in. The styles are those that the script imports. */
async function buildPage() {
  const { outputFiles, metafile } = await build({
    ...IN_BROWSER,
    entryPoints: { page: `${SOURCE}/page/main.ts` },
    outdir: FOLDER,
    legalComments: "none",
    loader: { ".svg": "dataurl" },
    plugins: [WITHOUT_ENGINES],
  });
  // In a page, this would open a comment that hides the script's end.
  for (const { path, text } of outputFiles) writeFileSync(path, text.replaceAll("<!--", "\\x3C!--"));
  return Object.keys(metafile.inputs);
}

async function buildWorkers() {
  const options = { ...BUNDLE, ...IN_BROWSER, external: WITH_COMPILER, entryPoints: WORKERS, outdir: FOLDER };
  const { outputFiles, metafile } = await build({ ...options, entryNames: "[name].workspace" });
  for (const { path, contents } of outputFiles) writePacked(basename(path), await compress(contents));
  return Object.keys(metafile.inputs);
}

/** The script of a game's frame, and the one that runs its rules in TypeScript's sandbox. */
async function buildGameScripts() {
  const scripts = {
    "game-frame.js": { entryPoints: [`${SOURCE}/game/frame/main.ts`] },
    "game-rules.js": {
      entryPoints: [`${SOURCE}/game/worker/in-sandbox.ts`],
      globalName: "rules",
      banner: { js: "(function (host) {" },
      footer: { js: "return rules.factory; })" },
    },
  };
  const inputs = [];
  for (const [name, options] of Object.entries(scripts)) {
    const { outputFiles, metafile } = await build({ ...IN_BROWSER, ...options, format: "iife" });
    writePacked(name, await compress(outputFiles[0].contents));
    inputs.push(...Object.keys(metafile.inputs));
  }
  return inputs;
}

async function packOnce(name, content) {
  writePacked(name, await cached([], () => compress(Buffer.from(content)), "gzip", content));
}

/** Unlike Node's zlib, this gives the same bytes on every system. */
async function compress(bytes) {
  return (await import("fflate")).gzipSync(bytes, { mtime: 0 });
}

/** As a script, which is all that a page opened from the disk may load. Node takes the text between its second pair of quotes. */
function writePacked(name, compressed) {
  const text = Buffer.from(compressed).toString("base64");
  writeFileSync(`${FOLDER}/packed/${name}.js`, `(self.packed ??= {})["${name}"] = "${text}";\n`);
}
