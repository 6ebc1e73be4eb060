import { existsSync, readdirSync } from "node:fs";
import { parse, resolve } from "node:path";

/** What to tell someone whose file is not at `path`. It names a file beside it that may be theirs, renamed. */
export function whyMissing(path: string): string {
  const { dir, base, name: stem } = parse(resolve(path));
  if (!existsSync(dir)) return `${base} is missing, as its folder was moved or renamed: start again in the new one.`;
  const names = readdirSync(dir).filter((name) => !name.startsWith(".") && !name.endsWith(".zip"));
  const renamed =
    names.find((name) => name.toLowerCase().includes(stem.toLowerCase())) ?? names.find((name) => name.endsWith(".ts"));
  return renamed
    ? `${base} is missing, but "${renamed}" is here: if that is your work, rename it to ${base}.`
    : `${base} is missing from ${dir}: move your file back there, or start a new one from the starter.`;
}
