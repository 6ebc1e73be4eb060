// Where a file's imports lead among the files that are handed in.
import { Node, SyntaxKind, type Identifier } from "ts-morph";
import type { Uses } from "../../core/model/uses.ts";
import { memberElsewhere, nameIn } from "../../core/several-files/outline.ts";
import { importable } from "./allowed.ts";
import type { AnalysedFile } from "./analysed-file.ts";
import { resolveFile, specifiersOf } from "./runtime/resolve.ts";
import { isType } from "./syntax/declarations.ts";
import { importAt } from "./syntax/imports.ts";
import { findAll, wrapped } from "./syntax/nodes.ts";
import { codeOf } from "./syntax/references.ts";

/** A top-level name of a file that is handed in, as that file calls it. "*" stands for all of them. */
interface Origin {
  file: string;
  name: string;
}

function wantedFileAt({ brief }: AnalysedFile, specifier: string): string | undefined {
  const file = resolveFile(specifier, brief.file, importable(brief));
  return brief.otherFiles?.find((other) => other.file === file)?.file;
}

/** The other wanted files that run when this one does. */
export function importedFiles(analysed: AnalysedFile): string[] {
  return specifiersOf(analysed.program).flatMap((specifier) => wantedFileAt(analysed, specifier) ?? []);
}

/** What a use of an imported name may stand for, through any renaming and passing on. */
function originsOf(analysed: AnalysedFile, use: Identifier): Origin[] {
  const imported = importAt(use);
  if (!imported) return [];
  const picked = wrapped(use).getParentIfKind(SyntaxKind.PropertyAccessExpression)?.getName();
  return follow(analysed, imported.from, imported.name === "*" ? (picked ?? "*") : imported.name, new Set());
}

function follow(importer: AnalysedFile, from: string, name: string, seen: Set<string>): Origin[] {
  const file = wantedFileAt(importer, from);
  if (!file || seen.has(nameIn(file, name))) return [];
  seen.add(nameIn(file, name));
  const exporter = importer.files.get(file);
  if (!exporter) return [{ file, name }];
  const links = exporter.program.flatMap(({ links }) => links ?? []);
  const { exports, imports } = links.find(({ exports = {} }) => Object.hasOwn(exports, name)) ?? {};
  if (!exports) {
    const passedOn = links.flatMap(({ runs, exportsAll }) => (exportsAll ? follow(exporter, runs!, name, seen) : []));
    return [{ file, name }, ...passedOn];
  }
  const source = Object.entries(imports ?? {}).find(([reader]) => exports[name] === `${reader}()`)?.[1];
  return source ? follow(exporter, source.from, source.name, seen) : [{ file, name: exports[name] }];
}

/** The file's uses, with those that lead into other files. */
export function usesAcrossFiles(analysed: AnalysedFile): Uses {
  if (!analysed.brief.otherFiles?.length) return analysed.uses;
  const elsewhere = (node: Node): string[] => {
    // Without types, an object may be of any class that has a member of that name.
    if (Node.isPropertyAccessExpression(node)) {
      const [receiver, name] = [node.getExpression(), node.getName()];
      const isOwn = Node.isThisExpression(receiver) && ownMembers.has(name);
      return isOwn ? [] : [memberElsewhere(name)];
    }
    const origins = Node.isIdentifier(node) ? originsOf(analysed, node) : [];
    const builds =
      origins.length > 0 &&
      Boolean(node.getFirstAncestor(isBuilding)?.getExpression().containsRange(node.getPos(), node.getEnd()));
    return origins.flatMap(({ file, name }) =>
      [name, ...(builds ? [`${name}.constructor`] : [])].map((each) => nameIn(file, each)),
    );
  };
  const ownMembers = new Set(analysed.declarations.flatMap(({ name }) => name.split(".").slice(1)));
  const uses = new Map(analysed.uses);
  for (const declaration of analysed.declarations.filter((found) => !isType(found))) {
    const used = codeOf(declaration).flatMap((code) => findAll(code, () => true).flatMap(elsewhere));
    uses.set(declaration.name, new Set([...uses.get(declaration.name)!, ...used]));
  }
  return uses;
}

/** `new`, or `extends`. */
function isBuilding(node: Node): node is Node & { getExpression(): Node } {
  return Node.isNewExpression(node) || Node.isExpressionWithTypeArguments(node);
}
