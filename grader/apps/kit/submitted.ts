import { readdirSync } from "node:fs";
import { basename, join, parse } from "node:path";

const PASSED_OVER = /^(\.|node_modules$|__MACOSX$)/;

/** The student's file in a folder that was handed in: by its name, else by a name like it, else the only one. */
export function findSubmitted(folder: string, file: string): string | undefined {
  const paths = sourcesIn(folder);
  const named = (test: (name: string) => boolean): string[] =>
    paths.filter((path) => test(basename(path).toLowerCase()));
  const exact = named((name) => name === file.toLowerCase());
  const alike = named((name) => name.includes(parse(file).name.toLowerCase()));
  const candidates = [exact, alike].find((found) => found.length > 0) ?? paths;
  // The student sees this at once and can hand in again, so there is no need to guess between two.
  return candidates.length === 1 ? candidates[0] : undefined;
}

function sourcesIn(folder: string): string[] {
  const entries = readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !PASSED_OVER.test(name));
  return entries.flatMap((entry) => {
    if (entry.isDirectory()) return sourcesIn(join(folder, entry.name));
    return entry.isFile() && /\.ts(\.txt)?$/i.test(entry.name) ? [join(folder, entry.name)] : [];
  });
}
