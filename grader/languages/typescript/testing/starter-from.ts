// A starter is written afresh from a solution's signatures, so that nothing else of the solution can get into it.
import { Node, SyntaxKind, type SourceFile } from "ts-morph";
import {
  type Declaration,
  declaredBy,
  exportLists,
  isDeclaration,
  isDefaultExport,
  isExported,
} from "../syntax/declarations.ts";
import { isNamelessDefault } from "../compile/links.ts";
import { importsOf } from "../syntax/imports.ts";
import { findAll, nameNodeOf } from "../syntax/nodes.ts";
import { parse } from "../syntax/parse.ts";
import { commonExports, isScript } from "../syntax/scripts.ts";
import { Stubs } from "./stubs.ts";

export function starterFrom(solution: string, names?: string[], words?: string[]): string {
  const file = parse(solution);
  const declarations = file.getStatements().flatMap(declaredBy);
  const isWanted = (name: string): boolean => names?.includes(name) ?? true;
  const stubs = new Stubs(file, words);

  const renamed = [...exportLists(file)].filter(([name, { local }]) => local && name !== "default" && isWanted(name));
  // A file that exports nothing is not written as a module, and its tests show what is public.
  const isPlain = !declarations.some((each) => isExported(each) || isDefaultExport(each));
  const common = commonExports(file);
  // With no tests, a file that runs by itself is a program, whose functions are the student's to choose.
  const isProgram = file.getStatements().some((each) => !isDeclaration(each) && !Node.isVariableStatement(each));
  const isOpen = ({ name, fn, node }: Declaration): boolean =>
    names !== undefined ||
    (common.length > 0 ? common.includes(name) : !isProgram && Boolean(fn ?? Node.isClassDeclaration(node)));
  const isNamed = (each: Declaration): boolean => (isPlain ? isOpen(each) : isExported(each)) && isWanted(each.name);
  const isDefault = (each: Declaration): boolean =>
    isDefaultExport(each) && (isWanted("default") || isWanted(each.name));
  const isRenamed = ({ name }: Declaration): boolean => renamed.some(([, { local }]) => local === name);

  const nameless = isWanted("default") ? file.getStatements().filter(isNamelessDefault) : [];
  const closing = nameless.map((statement) => stubs.ofDefault(statement));
  const written = new Map<Declaration, string>();
  const needed = new Set<string>();
  const noteNeeds = (text: string): void => namesIn(text).forEach((name) => needed.add(name));
  closing.forEach(noteNeeds);
  for (const each of declarations) if (isNamed(each) || isDefault(each) || isRenamed(each)) needed.add(each.name);
  // The set grows, as each stub names the types that it needs.
  for (const name of needed) {
    for (const each of declarations.filter((declaration) => declaration.name === name)) {
      const isType = !each.fn && !Node.isClassDeclaration(each.node) && !Node.isVariableDeclaration(each.node);
      const isInline = isDefault(each) && !isNamed(each) && !isType && !Node.isVariableDeclaration(each.node);
      const isShared = !isScript(file) && (isNamed(each) || (isType && isExported(each)));
      const text = stubs.of(each, isInline ? "export default " : isShared ? "export " : "");
      if (isDefault(each) && !isInline) closing.push(`export default ${name};`);
      written.set(each, text);
      noteNeeds(text);
    }
  }
  return [
    importsFor(file, needed).join("\n"),
    ...declarations.map((each) => written.get(each)),
    ...renamed.map(([name, { local }]) => `export { ${local} as ${name} };`),
    ...file.getExportDeclarations().flatMap((list) => (list.hasModuleSpecifier() ? list.getText() : [])),
    ...new Set(closing),
    isScript(file) &&
      commonClosing(
        file,
        [...written.keys()].filter(isNamed).map(({ name }) => name),
      ),
  ]
    .flatMap((text) => (text ? `${text}\n` : []))
    .join("\n");
}

/** What hands out these names, if the solution does that as CommonJS. */
function commonClosing(file: SourceFile, names: string[]): string | false {
  const whole = names.find((name) => file.getFullText().match(/module\.exports\s*=\s*([\w$]+)/)?.[1] === name);
  return commonExports(file).length > 0 && `module.exports = ${whole ?? `{ ${names.join(", ")} }`};`;
}

/** The names in its types, and of the classes that it extends. */
function namesIn(stub: string): string[] {
  const isUse = (node: Node): boolean =>
    Node.isIdentifier(node) && nameNodeOf(node.getParent()) !== node && !node.getParentIfKind(SyntaxKind.NewExpression);
  return findAll(parse(stub), isUse).map((node) => node.getText());
}

function importsFor(file: SourceFile, needed: Set<string>): string[] {
  return [...importsOf(file)].flatMap(([local, { from, name, statement }]) => {
    if (!needed.has(local)) return [];
    const named = `{ ${name === local ? name : `${name} as ${local}`} }`;
    const clause = name === "*" ? `* as ${local}` : name === "default" ? local : named;
    const isType = new RegExp(`^import type\\b|\\btype ${name.replace(/\W/g, "\\$&")}\\b`).test(statement.getText());
    return `import ${isType ? "type " : ""}${clause} from ${JSON.stringify(from)};`;
  });
}
