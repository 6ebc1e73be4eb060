// Reads the folders that go into a zip.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import Handlebars from "handlebars";
import type { Suite } from "../../core/model/suite.ts";
import { textOf } from "../../core/text/read-source.ts";
import { assetsOf, builtFolder, packedPath } from "../../hosts/node/assets.ts";
import { languageOf } from "../../languages/languages.ts";
import { ENGINE_FOLDER, type Manifest, MANIFEST } from "./open.ts";
import type { Files } from "./zip.ts";

/** Every file below `folder`, under `prefix`. `leaveOut` is asked about each file's and each folder's name. */
export function readFolder(folder: string, prefix: string = "", leaveOut: RegExp[] = []): Files {
  const names = readdirSync(folder).filter((name) => !leaveOut.some((pattern) => pattern.test(name)));
  return new Map(
    names.flatMap((name) => {
      const path = join(folder, name);
      if (statSync(path).isDirectory()) return [...readFolder(path, `${prefix}${name}/`, leaveOut)];
      return [[prefix + name, readFileSync(path)]];
    }),
  );
}

/** The engine for the suite's language, with what it needs to know of the assignment. */
export function engineFiles(manifest: Omit<Manifest, "engine">): Files {
  const { brief, judgesIn } = manifest.suite;
  const { id } = languageOf(brief.file);
  const folders = [`engines/${id}`, ...(judgesIn ? [`runtimes/${judgesIn}`] : [])];
  const files = new Map(folders.flatMap((folder) => [...readFolder(built(folder), `${ENGINE_FOLDER}/`)]));
  for (const path of packedNames(manifest.suite).map(packedPath))
    files.set(`${ENGINE_FOLDER}/${path}`, readFileSync(built(`workspace/${path}`)));
  return files.set(MANIFEST, Buffer.from(JSON.stringify({ ...manifest, engine: [...files.keys()].sort() })));
}

/** The students' language, and that of the judges. */
export function languagesIn({ brief, judgesIn }: Suite): string[] {
  const { id } = languageOf(brief.file);
  return [...new Set([id, judgesIn ?? id])];
}

/** The large files of the engine, which Node and the workspace share. */
export function packedNames(suite: Suite): string[] {
  const ids = languagesIn(suite);
  return [...(ids[0] === "typescript" ? ["compiler.bundle.js"] : []), ...ids.flatMap(assetsOf)];
}

/** The files of one folder of template/. Those that end in .hbs are filled in, and lose that ending. */
export function templateFiles(
  name: "student" | "vitest" | "launchers" | "workspace" | "gradescope",
  values: object,
): Files {
  const files = [...readFolder(built(`template/${name}`))].map(([path, bytes]): [string, Buffer] => {
    if (!path.endsWith(".hbs")) return [path, bytes];
    return [path.replace(/\.hbs$/, ""), Buffer.from(Handlebars.compile(textOf(bytes), { strict: true })(values))];
  });
  return new Map(files);
}

function built(path: string): string {
  return join(builtFolder(), "kit", path);
}
