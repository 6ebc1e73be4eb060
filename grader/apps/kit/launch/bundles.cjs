// Loads the engine's bundles with V8's code cache, since compiling them takes longer than checking a file does.
const fs = require("node:fs");
const path = require("node:path");
const { pathToFileURL } = require("node:url");
const vm = require("node:vm");

const CACHE = path.join(__dirname, ".cache");
// V8 refuses a cache from another version or other flags by itself, but of the source it checks only the length.
const STAMP = `${fs.readFileSync(path.join(__dirname, "build-id.txt"), "utf8")}-${process.version}-${process.arch}`;

const GROWTH_UNTIL_RENEWAL = 1.5;
const WITH_COMPILER = ["ts-morph", "acorn", "#dist/es2023.json"];
/** How an engine asks for the runtime of another language. */
const OTHER_BUNDLE = "bundle:";

const loaded = new Map();
const scripts = new Map();
const uncached = new Map();

function load(name) {
  if (loaded.has(name)) return loaded.get(name).exports;
  const filename = path.join(__dirname, `${name}.bundle.js`);
  const cacheFile = path.join(CACHE, `${name}-${STAMP}`);
  const cachedData = orNothing(() => fs.readFileSync(cacheFile));
  // A bundle is one function, in ASCII.
  const script = new vm.Script((name === "compiler" ? unpack(name) : fs.readFileSync(filename)).toString("latin1"), {
    filename,
    cachedData,
  });
  scripts.set(cacheFile, script);
  if (!cachedData || script.cachedDataRejected) uncached.set(cacheFile, script);

  const module = { exports: {} };
  loaded.set(name, module);
  script.runInThisContext()(module, module.exports, requireInKit, filename, __dirname, pathToFileURL(filename).href);
  return module.exports;
}

/** The workspace shares this bundle, so it is packed as the assets are. */
function unpack(name) {
  const script = fs.readFileSync(path.join(__dirname, "packed", `${name}.bundle.js.js`), "latin1");
  return require("node:zlib").gunzipSync(Buffer.from(script.split('"')[3], "base64"), { chunkSize: 2 ** 23 });
}

function requireInKit(id) {
  if (WITH_COMPILER.includes(id)) return load("compiler")[id];
  return id.startsWith(OTHER_BUNDLE) ? load(id.slice(OTHER_BUNDLE.length)) : require(id);
}

/** A cache holds only the functions that have run so far. */
function saveCaches() {
  for (const [cacheFile, script] of uncached) {
    orNothing(() => {
      fs.mkdirSync(CACHE, { recursive: true });
      const draft = `${cacheFile}.${process.pid}-${require("node:worker_threads").threadId}`;
      fs.writeFileSync(draft, script.createCachedData());
      fs.renameSync(draft, cacheFile);
      const stale = fs.readdirSync(CACHE).filter((name) => !name.includes(STAMP));
      for (const name of stale) fs.rmSync(path.join(CACHE, name));
    });
  }
  uncached.clear();
}

/** Stubs use little of the compiler, so the caches are made again each time that the student's file has grown. */
function renewCachesFor(sourceLength) {
  const note = path.join(CACHE, `source-length-${STAMP}`);
  if (sourceLength <= GROWTH_UNTIL_RENEWAL * orNothing(() => Number(fs.readFileSync(note, "utf8")))) return;
  orNothing(() => {
    fs.mkdirSync(CACHE, { recursive: true });
    fs.writeFileSync(note, String(sourceLength));
    for (const [cacheFile, script] of scripts) uncached.set(cacheFile, script);
  });
}

/** The cache only saves time, so a folder that cannot be read or written is no error. */
function orNothing(attempt) {
  try {
    return attempt();
  } catch {
    return undefined;
  }
}

module.exports = { load, renewCachesFor, saveCaches };
