import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import process from "node:process";
import { deserialize, serialize } from "node:v8";
import writeFileAtomic from "write-file-atomic";

const FOLDER = "node_modules/.cache/dozen";

/** A short hash of several texts or buffers together. */
export function hashOf(...contents) {
  const hash = createHash("sha256");
  for (const content of contents) hash.update(content);
  return hash.digest("hex").slice(0, 16);
}

/** What `make` gives. It is made again only when one of these files, or of these texts, has changed. */
export async function cached(sources, make, ...texts) {
  const path = `${FOLDER}/${hashOf(process.versions.v8, ...sources.map((source) => readFileSync(source)), ...texts)}.bin`;
  mkdirSync(FOLDER, { recursive: true });
  if (!existsSync(path)) await writeFileAtomic(path, serialize(await make()));
  return deserialize(readFileSync(path));
}
