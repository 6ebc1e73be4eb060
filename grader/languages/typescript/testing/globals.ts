// The names that a test file uses with no import: its framework's, and those of files that export nothing.
import { Node, type SourceFile } from "ts-morph";
import { groupBy } from "../../../core/model/group-by.ts";
import type { Sources } from "../../../core/model/place.ts";
import { GLOBALS_PACKAGE, NAMES } from "../runtime/realm/tests/protocol.ts";
import { IMPLIED } from "../runtime/resolve.ts";
import { declarationsOf } from "../syntax/declarations.ts";
import { importsOf } from "../syntax/imports.ts";
import { findAll } from "../syntax/nodes.ts";
import { parse } from "../syntax/parse.ts";
import { isReference, resolve } from "../syntax/scopes.ts";
import { isScript } from "../syntax/scripts.ts";

export const isGlobal = (node: Node): boolean =>
  isReference(node) && !resolve(node) && !importsOf(node.getSourceFile()).has(node.getText());

export function freeNames(file: SourceFile): string[] {
  return [
    ...new Set(
      findAll(file, Node.isIdentifier)
        .filter(isGlobal)
        .map((node) => node.getText()),
    ),
  ];
}

/** One line of imports that gives the test file at `path` these names. */
export function importsFor(names: string[], path: string, given: Sources): string {
  const scripts = Object.entries(given).flatMap(([file, text]) => {
    const tree = file.endsWith(".ts") && names.some((name) => text.includes(name)) ? parse(text) : undefined;
    return tree && isScript(tree) ? { file, declared: declarationsOf(tree).map(({ name }) => name) } : [];
  });
  const sourceOf = (name: string): string => {
    if (NAMES.includes(name as never)) return GLOBALS_PACKAGE;
    const home = scripts.find(({ declared }) => declared.includes(name));
    return home ? IMPLIED + "../".repeat(path.split("/").length - 1) + home.file : "";
  };
  return [...groupBy(names, sourceOf)]
    .map(([from, some]) => from && `import { ${some} } from ${JSON.stringify(from)}; `)
    .join("");
}
