// An unzipped kit, as the engine inside it finds it.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, parse } from "node:path";
import { fileURLToPath } from "node:url";
import { DozenError } from "../model/errors.ts";
import type { Suite } from "../model/suite.ts";
import { digest } from "../result/digest.ts";

export const ENGINE_FOLDER = "dozen";
export const MANIFEST = `${ENGINE_FOLDER}/kit.json`;

const UNZIP_AGAIN = "unzip the whole kit into a new folder, and copy your own file into it";

export interface Manifest {
  suite: Suite;
  /** The fingerprint of each file that students should leave alone. */
  provided: Record<string, string>;
  /** The engine's own files. */
  engine: string[];
}

export interface Kit extends Manifest {
  folder: string;
}

export function isKit(folder: string): boolean {
  return existsSync(join(folder, MANIFEST));
}

export function openKit(folder: string): Kit {
  try {
    return { ...(JSON.parse(readFileSync(join(folder, MANIFEST), "utf8")) as Manifest), folder };
  } catch {
    throw new DozenError(`${MANIFEST} is missing or damaged: ${UNZIP_AGAIN}.`);
  }
}

/** The kit whose engine is running. All its bundles lie in the engine's folder. */
export function ownKit(): Kit {
  const kit = openKit(fileURLToPath(new URL("..", import.meta.url)));
  const lost = kit.engine.find((path) => !existsSync(join(kit.folder, path)));
  if (lost) throw new DozenError(`${lost} is missing: ${UNZIP_AGAIN}.`);
  return kit;
}

/** The path of the file that the student edits. */
export function studentFile({ folder, suite }: Kit): string {
  const { file } = suite.brief;
  if (existsSync(join(folder, file))) return join(folder, file);
  const names = readdirSync(folder).filter((name) => !name.startsWith(".") && !name.endsWith(".zip"));
  const stem = parse(file).name.toLowerCase();
  const renamed = names.find((name) => name.toLowerCase().includes(stem)) ?? names.find((name) => name.endsWith(".ts"));
  throw new DozenError(
    renamed
      ? `${file} is missing, but "${renamed}" is here: if that is your work, rename it to ${file}.`
      : `${file} is missing from ${folder}: move your file back there, or take a new one from the kit's zip.`,
  );
}

/** A sentence for each provided file that is no longer as it came. */
export function changedFiles({ folder, provided, suite }: Kit): string[] {
  return Object.entries(provided).flatMap(([name, print]) => {
    const path = join(folder, name);
    const mend = "copy it back from the kit's zip";
    if (!existsSync(path)) return [`${name} is missing: ${mend}.`];
    if (fingerprint(readFileSync(path)) === print) return [];
    return [`${name} was changed, but only ${suite.brief.file} is handed in and marked: ${mend}.`];
  });
}

/** Blind to white space and byte-order marks, which editors and git change unasked. */
export function fingerprint(bytes: Uint8Array): string {
  return digest(Buffer.from(bytes).toString().replace(/\s+/g, ""));
}
