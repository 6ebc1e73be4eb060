import { existsSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { gunzip, gunzipSync } from "node:zlib";

/** Where a file of the build is: in dist/, or in the engine's folder of a kit. */
export function assetPath(name: string): string {
  return createRequire(import.meta.url).resolve(`#dist/${name}`);
}

export function builtFolder(): string {
  return dirname(assetPath("build-id.txt"));
}

/** A kit holds a large file as a script of gzip in base 64, since its workspace can load nothing else from the disk. */
export const packedPath = (name: string): string => `packed/${name}.js`;

/** The gzip of an asset that is packed. An update may have left an older kit's plain file too. */
function packedIn(folder: string, name: string): Buffer | undefined {
  const path = join(folder, packedPath(name));
  return existsSync(path) ? Buffer.from(readFileSync(path, "latin1").split('"')[3], "base64") : undefined;
}

const IN_ONE_CHUNK = { chunkSize: 2 ** 23 };

/** Several can be unpacked at once. */
export async function readAsset(name: string, folder: string = builtFolder()): Promise<Uint8Array<ArrayBuffer>> {
  const packed = packedIn(folder, name);
  return packed ? promisify(gunzip)(packed, IN_ONE_CHUNK) : readFile(join(folder, name));
}

export function readScript(name: string): string {
  const packed = packedIn(builtFolder(), name);
  return (packed ? gunzipSync(packed, IN_ONE_CHUNK) : readFileSync(join(builtFolder(), name))).toString();
}

/** The names of the assets that a language's runtime runs from. */
export function assetsOf(language: string): string[] {
  return JSON.parse(readFileSync(assetPath("assets.json"), "utf8"))[language];
}

let id: string | undefined;

/** Names this build of Dozen. What another build cached is not trusted. */
export function buildId(): string {
  return (id ??= readFileSync(assetPath("build-id.txt"), "utf8"));
}
