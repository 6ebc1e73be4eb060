import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import writeFileAtomic from "write-file-atomic";

const FOLDER = "node_modules/.cache/dozen";

/** A short hash of several texts or buffers together. */
export function hashOf(...contents) {
  const hash = createHash("sha256");
  for (const content of contents) hash.update(content);
  return hash.digest("hex").slice(0, 16);
}

/** What `make` gives. It is made again only when one of these files has changed. */
export async function cached(sources, make) {
  const path = `${FOLDER}/${hashOf(...sources.map((source) => readFileSync(source)))}.json`;
  mkdirSync(FOLDER, { recursive: true });
  if (!existsSync(path)) await writeFileAtomic(path, JSON.stringify(await make()));
  return JSON.parse(readFileSync(path, "utf8"));
}
