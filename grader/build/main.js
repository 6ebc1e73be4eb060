// Builds dist/. It is JavaScript because Node 20 must run it before anything is compiled.
import { readdirSync, readFileSync, rmSync, writeFileSync, cpSync } from "node:fs";
import { join } from "node:path";
import { buildCommands } from "./commands.js";
import { hashOf } from "./cache.js";
import { buildKit } from "./kit.js";
import { buildLibraries } from "./libraries.js";
import { buildNotices } from "./licences.js";
import { buildPlay } from "./play.js";
import { buildPython } from "./python.js";
import { buildSandbox } from "./sandbox.js";
import { buildPages } from "./pages.js";
import { buildWorkspace } from "./workspace.js";

rmSync("dist", { recursive: true, force: true });

const inSandbox = await buildSandbox();
await buildPython();
await buildLibraries();
buildNotices();
await buildCommands(inSandbox);
// The course that `dozen new` starts from, and the stubs of each starter, in case it is solved in place.
cpSync("grader/authoring/scaffold/template", "dist/template", { recursive: true });
for (const name of readdirSync("starter")) {
  const stubs = readdirSync(`starter/${name}`).filter((file) => file.startsWith(`${name}.`));
  for (const file of stubs) cpSync(`starter/${name}/${file}`, `dist/stubs/${file}`);
}
await buildPlay();
await buildKit(inSandbox);
await buildPages();
await buildWorkspace(inSandbox);

// Cached suites and results are trusted only by the build that made them.
const files = readdirSync("dist", { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
const paths = files.map((file) => join(file.parentPath, file.name)).sort();
writeFileSync("dist/build-id.txt", hashOf(...paths.map((path) => readFileSync(path))));
