// An unzipped kit, as the engine inside it finds it.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import * as z from "zod/mini";
import { whyMissing } from "../../hosts/node/find-file.ts";
import { DozenError } from "../../core/model/errors.ts";
import { textOf } from "../../core/text/read-source.ts";
import type { Result } from "../../core/model/result.ts";
import type { Suite } from "../../core/model/suite.ts";
import { handedNames } from "../../core/model/wanted-files.ts";
import { list } from "../../core/text/words.ts";
import { digest } from "../../core/text/digest.ts";
import { missingNames } from "./missing-names.ts";

export const ENGINE_FOLDER = "dozen";
export const MANIFEST = `${ENGINE_FOLDER}/kit.json`;

const UNZIP_AGAIN = "unzip the whole kit into a new folder, and copy your own file into it";

/** A suite's own schema needs the whole of zod, which is slow to load, so a kit checks its outline. */
const suiteOutline = z.looseObject({
  brief: z.looseObject({ file: z.string(), starter: z.string(), required: z.array(z.string()) }),
  limits: z.record(z.string(), z.number()),
  parts: z.array(z.looseObject({ id: z.string(), checks: z.array(z.looseObject({ cases: z.array(z.unknown()) })) })),
});

const manifestSchema = z.object({
  suite: z.custom<Suite>((suite) => suiteOutline.safeParse(suite).success),
  /** The fingerprint of each file that students should leave alone. */
  provided: z.record(z.string(), z.string()),
  /** The starter's text of each function to write. An update leaves the student's file alone, so they are shown these. */
  stubs: z.optional(z.record(z.string(), z.string())),
  /** The engine's own files. */
  engine: z.array(z.string()),
});
export type Manifest = z.infer<typeof manifestSchema>;

export interface Kit extends Manifest {
  folder: string;
}

export function isKit(folder: string): boolean {
  return existsSync(join(folder, MANIFEST));
}

export function openKit(folder: string): Kit {
  try {
    return { ...manifestSchema.parse(JSON.parse(textOf(readFileSync(join(folder, MANIFEST))))), folder };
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

/** The path of the main file. */
export function studentFile({ folder, suite }: Kit): string {
  const path = join(folder, suite.brief.file);
  if (!existsSync(path)) throw new DozenError(whyMissing(path, suite));
  return path;
}

/** A sentence for each provided file that is no longer as it came. */
export function changedFiles({ folder, provided, suite }: Kit): string[] {
  const names = handedNames(suite.brief);
  return Object.entries(provided).flatMap(([name, print]) => {
    const path = join(folder, name);
    const mend = "copy it back from the kit's zip";
    if (!existsSync(path)) return [`${name} is missing: ${mend}.`];
    if (fingerprint(readFileSync(path)) === print) return [];
    return [
      `${name} was changed, but only ${list(names)} ${names.length > 1 ? "are" : "is"} handed in and marked: ${mend}.`,
    ];
  });
}

/** For each of the student's files, the stubs of the functions that it does not have, as when an update has added one. */
export function missingStubs({ suite, stubs = {} }: Kit, result: Result): [file: string, stubs: string[]][] {
  return missingNames(suite, result).map(([file, names]) => [file, names.flatMap((name) => stubs[name] ?? [])]);
}

/** Blind to white space and byte-order marks, which editors and git change unasked. */
export function fingerprint(bytes: Uint8Array): string {
  return digest(textOf(bytes).replace(/\s+/g, ""));
}
