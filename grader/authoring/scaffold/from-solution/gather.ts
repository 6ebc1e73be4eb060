// Finds all that belongs with a solution and its tests: the modules that they import, and the data that they name.
import { readFileSync, statSync } from "node:fs";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { definedNames } from "../../../core/compile-files.ts";
import { DozenError } from "../../../core/model/errors.ts";
import type { Sources } from "../../../core/model/place.ts";
import type { Language } from "../../../core/ports.ts";
import { textOf, UNREADABLE } from "../../../core/text/read-source.ts";
import type { LanguageId } from "../../../languages/language-id.ts";
import { isSourceFile, type LanguageEntry } from "../../../languages/languages.ts";
import { providedAs } from "../../fixtures/file-names.ts";
import { limitsSchema } from "../../fixtures/schema.ts";

/** The instructor's files, by the paths that they gave. */
export interface Originals {
  solution: string;
  tests?: string;
  provided?: string[];
}

/** Each text is under its name in the assignment, and imports the others by theirs. */
export interface Materials {
  /** What students write, the main file first. */
  solution: Sources;
  /** The test file, and then its helpers. */
  tests: Sources;
  provided: Sources;
  /** Where each was read from. */
  origins: Record<string, string>;
}

/** What an import names as its module. */
const SPECIFIERS: Record<LanguageId, RegExp> = {
  typescript: /(?<=\b(?:from|import|require|mock)[ (]*["'])[\w@./-]+(?=["'])/g,
  python: /(?<=^\s*from )[\w.]*\w(?= import)|(?<=^\s*import (?:[\w. ]+, *)*)[\w.]+/gm,
};
/** A file that is named on such a line is output, and an old copy of that would be an answer. */
const WRITES = /^.*(["'][wax]b?["']|write).*$/gim;
const QUOTED_FILE = /(?<=["'`])[\w./ -]+\.\w+(?=["'`])/g;
const LIMITS = limitsSchema.parse({});

const isFile = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;
const relativeTo = (folder: string, path: string): string => relative(folder, path).replaceAll(sep, "/");

export function gather(originals: Originals, entry: LanguageEntry, language: Language): Materials {
  const { ending } = entry;
  const home = dirname(resolve(originals.solution));
  const root = rootOf(resolve(originals.solution), entry);
  const folders = [home, dirname(originals.tests ?? originals.solution)];
  const written = new Set<string>();
  const materials: Materials = { solution: {}, tests: {}, provided: {}, origins: {} };
  const { origins } = materials;
  const tests = originals.tests === undefined ? undefined : readText(originals.tests);
  const main = relativeTo(root, join(home, studentsFile(originals, tests, entry, language)));

  const add = (kind: "solution" | "tests" | "provided", path: string, name: string = basename(path)): string => {
    const known = Object.keys(origins).find((each) => resolve(origins[each]) === resolve(path));
    if (known) return known;
    const twin = Object.keys(origins).find((each) => each.toLowerCase() === name.toLowerCase());
    if (twin) throw new DozenError(`${origins[twin]} and ${path} would both be named ${name}. Rename one.`);
    origins[name] = path;
    materials[kind][name] = kind === "tests" ? withoutPackage(readText(path), main) : readText(path);
    return name;
  };
  /** A library that is imported by its name is provided, with the files that it imports. */
  const addPackage = (path: string, top: string): void => {
    if (Object.values(origins).some((each) => resolve(each) === path)) return;
    const name = add("provided", path, relativeTo(top, path));
    for (const specifier of specifiersIn(materials.provided[name], entry)) {
      const imported = importedFile(specifier, dirname(path), entry);
      if (imported && !relativeTo(top, imported.path).startsWith("../"))
        addPackage(imported.path, imported.isPackage ? imported.root : top);
    }
  };
  /** Adds what the files of this kind import, which may import more. */
  const follow = (kind: "solution" | "tests"): void => {
    for (let index = 0; index < Object.keys(materials[kind]).length; index++) {
      const [name, text] = Object.entries(materials[kind])[index];
      const folder = dirname(origins[name]);
      for (const specifier of specifiersIn(text, entry)) {
        const path = pathOf(specifier, ending);
        const imported = importedFile(specifier, folder, entry);
        // What the solution's own imports lead to keeps its place, so that they stand as they are written.
        if (imported?.isPackage) {
          addPackage(imported.path, imported.root);
          continue;
        }
        if (imported && kind === "solution" && !relativeTo(root, imported.path).startsWith("../")) {
          add(kind, imported.path, relativeTo(root, imported.path));
          continue;
        }
        if (entry.id === "typescript" && !specifier.startsWith(".")) continue;
        const found = [folder, ...folders, join(folder, ".."), root].map((each) => join(each, path)).find(isFile);
        // The file of that name beside the tests is the stub.
        const target = basename(path) === basename(main) ? main : found && add(kind, found);
        if (target && target !== path) materials[kind][name] = redirect(materials[kind][name], specifier, target);
      }
      for (const output of text.match(WRITES)?.join("\n").match(QUOTED_FILE) ?? []) written.add(output);
      for (const data of text.match(QUOTED_FILE)?.filter((each) => !isSourceFile(each) && !written.has(each)) ?? []) {
        const found = [folder, ...folders].map((each) => join(each, data)).find(isFile);
        const path = relativeTo(folder, join(folder, data));
        if (found && !path.startsWith("../") && !Object.hasOwn(origins, path)) add("provided", found, path);
      }
    }
  };

  add("solution", originals.solution, main);
  for (const path of originals.provided ?? []) {
    const within = providedAs(relativeTo(root, path));
    add("provided", path, within.startsWith("../") ? basename(path) : within);
  }
  follow("solution");
  if (originals.tests !== undefined) {
    if (add("tests", originals.tests) === main) throw new DozenError("--solution and --tests must be two files.");
    // pytest loads this one unasked.
    const conftest = join(dirname(originals.tests), `conftest${ending}`);
    if (isFile(conftest)) add("tests", conftest);
    follow("tests");
  }
  return materials;
}

/** The file that an import in this folder names, and the folder from which its path is counted. */
function importedFile(
  specifier: string,
  folder: string,
  { id, ending }: LanguageEntry,
): { path: string; root: string; isPackage: boolean } | undefined {
  const isRelative = specifier.startsWith(".");
  const isPackage = id === "typescript" && !isRelative;
  const above = [resolve(folder)];
  // A plain Python module is not looked for above, where any file might have its name.
  while ((isPackage || /^\w+\./.test(specifier)) && dirname(above.at(-1)!) !== above.at(-1))
    above.push(dirname(above.at(-1)!));
  const stem = pathOf(isPackage ? `./${specifier}` : specifier, "");
  const ways = [stem + ending, `${stem}/${id === "python" ? "__init__" : "index"}${ending}`];
  return above
    .flatMap((each) => (isPackage ? [each, join(each, "node_modules")] : each))
    .flatMap((root) => ways.map((way) => ({ path: join(root, way), root, isPackage })))
    .find(({ path }) => isFile(path));
}

/** The lowest folder that holds the solution's files with the paths that its imports spell. */
function rootOf(solution: string, entry: LanguageEntry): string {
  let root = dirname(solution);
  const files = new Set([solution]);
  for (const file of files) {
    for (const specifier of specifiersIn(readText(file), entry)) {
      const imported = importedFile(specifier, dirname(file), entry);
      if (!imported || imported.isPackage) continue;
      files.add(imported.path);
      while ([imported.root, imported.path].some((path) => relativeTo(root, path).split("/")[0] === ".."))
        root = dirname(root);
    }
  }
  // Students do not work in a folder such as .meta, where only the solution is kept.
  return !/(^|\/)\.|[^\w./-]/.test(relativeTo(root, dirname(solution))) ? root : dirname(solution);
}

function readText(path: string): string {
  if (!isFile(path)) throw new DozenError(`There is no file ${path}. Check the spelling of the path.`);
  const mostKB = isSourceFile(path) ? LIMITS.fileKB : LIMITS.diskKB;
  if (statSync(path).size > mostKB * 1024) throw new DozenError(`${path} is larger than ${mostKB} KB. Cut it down.`);
  const text = textOf(readFileSync(path));
  if (text.includes(UNREADABLE) || text.includes("\0"))
    throw new DozenError(`${path} is not text in UTF-8. Save it as that.`);
  return text;
}

const specifiersIn = (text: string, { id }: LanguageEntry): string[] => [...new Set(text.match(SPECIFIERS[id]))];

/** `from src import lab` becomes `import lab`. */
function withoutPackage(text: string, file: string): string {
  const stem = file.replace(/\.py$/, "");
  return text.replace(/^(\s*)from ([\w.]+) (import (\w+)( as \w+)?)$/gm, (line, indent, from, rest, name) =>
    name === stem && from.split(".").at(-1) !== stem ? indent + rest : line,
  );
}

function pathOf(specifier: string, ending: string): string {
  const isPath = specifier.includes("/");
  const stem = isPath ? specifier.replace(/\.[jt]s$/, "") : specifier.replace(/^\.+/, "./").replace(/\b\./g, "/");
  return (isPath ? stem.replace(/^\.\//, "") : stem) + ending;
}

/** The text, in which a module is named as the file `target` beside it. A mock's target may go on from that name. */
function redirect(text: string, specifier: string, target: string): string {
  const stem = target.replace(/\.\w+$/, "");
  const written = specifier.includes("/")
    ? `./${stem}${/\.[jt]s$/.exec(specifier)?.[0] ?? ""}`
    : stem.replaceAll("/", ".");
  return text.replace(new RegExp(`(?<![\\w./)\\]-])${specifier.replaceAll(".", "\\.")}(?![\\w/-])`, "g"), written);
}

/** The solution's own name, unless the tests know it by another, as when it is kept as `example.py` beside a stub. */
function studentsFile(
  originals: Originals,
  tests: string | undefined,
  entry: LanguageEntry,
  language: Language,
): string {
  const own = basename(originals.solution);
  if (tests === undefined) return own;
  const imports = specifiersIn(withoutPackage(tests, own), entry)
    .filter((each) => entry.id !== "typescript" || each.startsWith("."))
    .map((each) => ({
      each,
      name: basename(pathOf(each, entry.ending)),
    }));
  if (imports.some(({ name }) => name === own)) return own;

  const declared = definedNames(language, readText(originals.solution));
  const fits = imports.map(({ each, name }) => {
    const used = language.namesUsed(redirect(tests, each, name), name);
    const isNamesake = basename(originals.tests!).includes(name.slice(0, -entry.ending.length));
    const shared = used ? used.filter((wanted) => declared.includes(wanted)).length : Number(isNamesake || 0.5);
    return { name, fit: shared > 0 ? shared + Number(isNamesake) : 0 };
  });
  const best = fits.sort((a, b) => b.fit - a.fit).at(0);
  if (best?.fit) return best.name;
  // Or it may use the solution's names as globals.
  if (language.namesUsed(tests, own)?.some((name) => declared.includes(name))) return own;
  // A test may run a file by its name, with no import.
  if ([own, own.slice(0, -entry.ending.length)].some((name) => tests.split(/["'/]/).includes(name))) return own;
  throw new DozenError(
    `${originals.tests} imports nothing that ${originals.solution} declares. Check that the two belong together.`,
  );
}
