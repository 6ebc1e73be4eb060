// What one file declares and uses, and how the outlines of several files are joined.
import { ownerOf, shortName, type Declared } from "../model/analysis.ts";
import { groupBy } from "../model/group-by.ts";
import type { Span } from "../model/place.ts";
import { reach, type Uses } from "../model/uses.ts";

export interface Outline {
  /** Its functions, classes and members, the broken ones too, and each required name that it has. */
  code: Map<string, Omit<Declared, "calls">>;
  /** Besides the file's own names, a name may use a `nameIn` another file, or a `memberElsewhere`. */
  uses: Uses;
}

/** A top-level name or `Class.member` of a file, by its wanted name. "*" stands for all of them. */
export const nameIn = (file: string, name: string): string => `${file}:${name}`;

/** The member of this name of any class in another file. */
export const memberElsewhere = (member: string): string => `.${member}`;

/** A call may mean any member of its name. Without a limit, thousands of like classes would each use all the others. */
export const MOST_NAMESAKES = 10;

/** What an outline needs to know of a file, in any language. */
interface Declarations<Declaration> {
  brief: { required: string[] };
  uses: Uses;
  /** The names that only broken code declares. */
  lost: Map<string, Span>;
  find(name: string): Declaration | undefined;
  isStub(name: string): boolean;
  namesAnything(declaration: Declaration): boolean;
}

/** `code` names the file's functions, classes and members. */
export function outlineOf<Declaration extends { name: string }>(
  file: Declarations<Declaration>,
  code: string[],
  linesOf: (declaration: Declaration) => Span,
): Outline {
  const { brief, lost } = file;
  const outline: Outline = { code: new Map(), uses: new Map(file.uses) };
  // A required name can also be a constant, an alias, a renamed export or an inherited member.
  for (const name of new Set([...code, ...brief.required.filter((each) => file.find(each)), ...lost.keys()])) {
    const found = lost.has(name) ? undefined : file.find(name);
    const { from, to } = found ? linesOf(found) : lost.get(name)!;
    const isRequired = found !== undefined && brief.required.includes(name);
    const stub = isRequired && file.isStub(name);
    const computes = isRequired && !stub && file.namesAnything(found);
    outline.code.set(name, { from, to, stub, ...(computes && { computes }) });
    if (found?.name !== name) outline.uses.set(name, new Set(found && [found.name]));
  }
  return outline;
}

/** A wanted file, with what is required of it. One that was not handed in has no outline. */
export interface Outlined {
  file: string;
  required: string[];
  outline?: Outline;
}

/**
 * What the files declare between them, the main one first. A required name is its own file's. Any other belongs to the
 * first file that has it, and a later file's is written `utils:helper`.
 */
export function declaredAcross(files: Outlined[]): Map<string, Declared> {
  const uses = joinUses(files);
  const homes = new Map(files.flatMap(({ file, required }) => required.map((name) => [ownerOf(name), file])));
  const names = new Map<string, string>();
  for (const { file, required, outline } of files) {
    for (const name of [...required, ...(outline?.code.keys() ?? [])]) {
      if (!homes.has(ownerOf(name))) homes.set(ownerOf(name), file);
      // A dot would make it look like a member.
      const stem = file.replace(/\.\w+$/, "").replaceAll(".", "_");
      names.set(nameIn(file, name), homes.get(ownerOf(name)) === file ? name : `${stem}:${name}`);
    }
  }

  const declared = new Map<string, Declared>();
  for (const [index, { file, outline }] of files.entries()) {
    for (const [name, own] of outline?.code ?? []) {
      const reached = reach(uses, nameIn(file, name), (other) => !names.has(other));
      const calls = [...reached].flatMap((other) => names.get(other) ?? []);
      declared.set(names.get(nameIn(file, name))!, { ...(index > 0 && { file }), ...own, calls });
    }
  }
  return declared;
}

/** The uses of all the files, with every name written as a `nameIn` its file. */
function joinUses(files: Outlined[]): Uses {
  const all = files.flatMap(({ file, required, outline }) =>
    [...new Set([...required, ...(outline?.code.keys() ?? [])])].map((name) => ({ file, name })),
  );
  const members = groupBy(
    all.filter(({ name }) => name.includes(".")),
    ({ name }) => memberElsewhere(shortName(name)),
  );
  const uses: Uses = new Map();
  for (const { file, outline } of files) {
    const spell = (used: string): string[] => {
      if (used.includes(":")) return [used];
      if (!used.startsWith(".")) return [nameIn(file, used)];
      const others = (members.get(used) ?? []).filter((member) => member.file !== file);
      return others.slice(0, MOST_NAMESAKES).map((member) => nameIn(member.file, member.name));
    };
    for (const [name, used] of outline?.uses ?? []) uses.set(nameIn(file, name), new Set([...used].flatMap(spell)));
    uses.set(nameIn(file, "*"), new Set(all.flatMap((each) => (each.file === file ? nameIn(file, each.name) : []))));
  }
  return uses;
}
