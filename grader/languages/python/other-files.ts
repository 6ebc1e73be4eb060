// How one of a student's files is tied to the others, and to the provided modules.
import type { Sources } from "../../core/model/place.ts";
import type { Brief } from "../../core/model/suite.ts";
import type { Uses } from "../../core/model/uses.ts";
import { memberElsewhere, nameIn } from "../../core/several-files/outline.ts";
import type { AnalysedFile } from "./analysed-file.ts";
import { memberName } from "./syntax/declarations.ts";
import { boundPath, fileAt, importedPath, pathsAt, starredPaths } from "./syntax/imports.ts";
import { findAll, is, isName, type Node } from "./syntax/nodes.ts";
import type { SourceFile } from "./syntax/source-file.ts";

const otherNames = ({ otherFiles = [] }: Brief): string[] => otherFiles.map(({ file }) => file);

/** The other files to hand in that it imports. */
export function importsOf(file: SourceFile, brief: Brief): string[] {
  const others = otherNames(brief);
  return file.findAll("alias").flatMap((alias) => fileAt(importedPath(alias, brief.file), others)?.file ?? []);
}

/** Whether it takes names from another of the student's files. */
export function importsFromOwn(statement: Node, brief: Brief): statement is Node<"ImportFrom"> {
  const isOwn = (alias: Node<"alias">): unknown => fileAt(importedPath(alias, brief.file), otherNames(brief));
  return is(statement, "ImportFrom") && statement.names.some(isOwn);
}

/** The words of the code that may import this file, any of which may be a name that it needs. */
export function wordsElsewhere(sources: Sources, brief: Brief): string[] {
  const module = brief.file.replace(/^.*\/|\.py$/g, "");
  const provided = Object.entries(brief.providedFiles ?? {}).flatMap(([path, text]) =>
    path.endsWith(".py") ? text : [],
  );
  const texts = [...otherNames(brief).map((name) => sources[name] ?? ""), ...provided];
  const mayImport = (text: string): boolean => module === "__init__" || text.includes(module);
  return [...new Set(texts.filter(mayImport).flatMap((text) => text.match(/\p{XID_Continue}+/gu) ?? []))];
}

/** The file's uses, with what each of its names uses in the other files. */
export function usesAcrossFiles({ file, brief, uses, declarations }: AnalysedFile): Uses {
  const others = otherNames(brief);
  if (others.length === 0) return uses;
  const starred = starredPaths(file, brief.file);
  const namesAt = (path: string[]): string[] => {
    const { file: other, rest = [] } = fileAt(path, others) ?? {};
    if (!other) return [];
    return rest.length === 0 ? [nameIn(other, "*")] : [nameIn(other, rest[0]), nameIn(other, `${rest[0]}.constructor`)];
  };
  const usedBy = (code: Node, owner = ""): string[] => [
    ...findAll(code, "Name").flatMap((name) => pathsAt(file, name, brief.file, starred).flatMap(namesAt)),
    ...findAll(code, "Attribute").flatMap(({ value, attr }) => {
      const member = memberName(owner, attr);
      return isName(value, "self", "cls") && uses.has(member) ? [] : memberElsewhere(member.slice(owner.length + 1));
    }),
  ];

  const joined = new Map(uses);
  for (const { name, node, holder, value, owner } of declarations) {
    // What is used of a module is told where it is used.
    const imported = is(node, "alias") ? boundPath(node, brief.file) : undefined;
    const used = imported
      ? namesAt(fileAt(imported, others)?.rest.length ? imported : [])
      : (is(value, "ClassDef") ? [...value.bases, ...value.decorator_list] : [holder]).flatMap((code) =>
          usedBy(code, owner?.name),
        );
    joined.set(name, new Set([...(uses.get(name) ?? []), ...used]));
  }
  return joined;
}
