import { ownerOf } from "../../../core/model/analysis.ts";
import { namesOf } from "../../../core/model/names-of.ts";
import type { Piece, Program } from "../../../core/model/program.ts";
import { scriptScope, type Setting } from "../../../core/model/script-scope.ts";
import { movedHome } from "../../../core/model/wanted-files.ts";
import { traits } from "../file-traits.ts";
import { ALONE, type Layout, type SealOptions } from "./link.ts";
import { resolveFile, specifiersOf } from "./resolve.ts";

/** The files of an assignment: those to hand in, and then the provided ones. */
export function layoutOf({ brief, modules = [] }: Pick<Setting, "brief" | "modules">): Layout {
  const { file: main = ALONE.main, starter = "", otherFiles = [], providedFiles = {} } = brief;
  const wanted = [{ file: main, starter }, ...otherFiles];
  const provided = [...Object.keys(providedFiles).filter((file) => traits.code.test(file)), ...filesOf(modules)];
  const files = [...new Set([...wanted.map(({ file }) => file), ...provided])];
  const json = Object.entries(providedFiles).filter(([file]) => /\.json$/i.test(file));
  if (files.length === 1 && json.length === 0) return { main, files };
  const homeOf = (name: string): string => {
    // A starter's comments and locals can look like declarations, so one at the start of a line is trusted first.
    const tops = (text: string): string => text.replace(/^[ \t/*].*/gm, "");
    const declaring = (cut: (text: string) => string): string | undefined =>
      wanted.find(({ starter }) => traits.declaredIn(cut(starter)).includes(name))?.file;
    return declaring(tops) ?? declaring(String) ?? main;
  };
  // One that was moved is wherever the program declares it, which for the reference is where it always was.
  const settled = brief.required.filter((name) => !movedHome(name, brief));
  const homes = new Map(settled.map(ownerOf).map((name) => [name, homeOf(name)]));
  return { main, files, homes, json: new Map(json) };
}

export const filesOf = (program: Program): string[] => [...new Set(program.flatMap(({ file }) => file ?? []))];

/** The provided modules that import nothing of a student's, however indirectly. */
export function selfContained(modules: Program, { files }: Layout): string[] {
  let kept = filesOf(modules);
  const importsOnlyKept = (file: string): boolean =>
    specifiersOf(modules.filter((piece) => piece.file === file)).every((from) =>
      kept.includes(resolveFile(from, file, files) ?? file),
    );
  while (!kept.every(importsOnlyKept)) kept = kept.filter(importsOnlyKept);
  return kept;
}

/** What is loaded for cases that call functions: a student's program with the provided modules, and the drivers. */
export function planFor(
  program: Program,
  setting: Setting,
): { pieces: Program; options: SealOptions; beside: Program } {
  const { brief, modules = [] } = setting;
  const layout = layoutOf(setting);
  const { own, beside } = scriptScope(setting, namesOf(program));
  const [provided, libraries] = [filesOf(modules), selfContained(modules, layout)];
  const awaiting = new Set([...program, ...modules].flatMap(({ file = "", links }) => (links?.awaits ? file : [])));
  // Provided code that imports a student's file is likely to be the program that tries it out.
  const isProgram = ({ file = "" }: Piece): boolean =>
    brief.program === true || awaiting.has(file) || (provided.includes(file) && !libraries.includes(file));
  const pieces = [...program, ...modules].filter((piece) => !(piece.programOnly && isProgram(piece)));
  const exporting = modules.filter(({ links }) => links?.exports);
  const offered = exporting.flatMap(({ file, links }) =>
    Object.entries(links!.exports!).flatMap((names) => names.map((name) => [name, file!] as const)),
  );
  const homes = new Map([...offered.filter(([name]) => !own.includes(name)), ...(layout.homes ?? [])]);
  const roots = [...layout.files.filter((file) => !provided.includes(file)), ...filesOf(exporting)];
  const declared = namesOf(modules);
  const exports = [...new Set([...own, ...offered.map(([name]) => name).filter((name) => declared.includes(name))])];
  return { pieces, options: { exports, layout: { ...layout, homes }, roots }, beside: beside.filter(canStandIn) };

  /** What takes the place of provided code is one module, which must load whatever is missing or broken. */
  function canStandIn(piece: Piece, index: number): boolean {
    if (!setting.provided?.includes(piece)) return true;
    if (piece.links?.imports && !/^(async )?function\b/.test(piece.code)) return false;
    return !namesOf(beside.slice(0, index)).some((name) => piece.names.includes(name));
  }
}
