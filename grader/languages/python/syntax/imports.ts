// What a file's imports stand for. A path has the words of a dotted name: ["os", "path", "join"].
import { is, type Node } from "./nodes.ts";
import { variableOf } from "./scopes.ts";
import type { SourceFile } from "./source-file.ts";

/** What an import in the file `from` names, be it a module or something in one. For a star, that is the module. */
export function importedPath(alias: Node<"alias">, from: string): string[] {
  const { parent, name } = alias;
  if (!is(parent, "ImportFrom")) return name.split(".");
  const folders = parent.level > 0 ? from.split("/").slice(0, -parent.level) : [];
  return [...folders, ...(parent.module?.split(".") ?? []), ...(name === "*" ? [] : [name])];
}

/** What it binds its name to: `import os.path` binds `os`. */
export function boundPath(alias: Node<"alias">, from: string): string[] {
  const path = importedPath(alias, from);
  return is(alias.parent, "Import") && !alias.asname ? path.slice(0, 1) : path;
}

/** The one of `files` that a path leads into, and the words that are left. Any folder may be on `sys.path`. */
export function fileAt(path: string[], files: string[]): { file: string; rest: string[] } | undefined {
  for (let length = path.length; length > 0; length--) {
    const stem = path.slice(0, length).join("/");
    const ways = [`${stem}/__init__.py`, `${stem}.py`];
    const file =
      ways.find((way) => files.includes(way)) ?? files.find((each) => ways.some((way) => each.endsWith(`/${way}`)));
    if (file) return { file, rest: path.slice(length) };
  }
  return undefined;
}

/** The modules from which the file takes every name. */
export function starredPaths(file: SourceFile, from: string): string[][] {
  return file.findAll("alias").flatMap((alias) => (alias.name === "*" ? [importedPath(alias, from)] : []));
}

/** What a name that is read may have been imported as, each path with the attributes that follow the name. */
export function pathsAt(file: SourceFile, name: Node<"Name">, from: string, starred: string[][]): string[][] {
  const attributes: string[] = [];
  for (let { parent } = name; is(parent, "Attribute"); { parent } = parent) attributes.push(parent.attr);
  const { bindings } = variableOf(file, name)!;
  const bound = bindings.flatMap(({ node }) => (is(node, "alias") ? [boundPath(node, from)] : []));
  const paths = bindings.length > 0 ? bound : starred.map((module) => [...module, name.id]);
  return paths.map((path) => [...path, ...attributes]);
}
