// The text of a declaration with nothing left of how it works.
import {
  type ClassDeclaration,
  type ClassExpression,
  Node,
  type ParameterDeclaration,
  type SourceFile,
  SyntaxKind,
  ts,
} from "ts-morph";
import { applyEdits } from "../../../core/text/edits.ts";
import { programOf } from "../compile/type-check.ts";
import { classOf, type Declaration, memberName, membersOf, overloadsOf, valueOf } from "../syntax/declarations.ts";
import { findAll, type FunctionNode, hasModifier, isFunction, nameNodeOf, unwrap } from "../syntax/nodes.ts";
import { resolve } from "../syntax/scopes.ts";

/** The language calls these itself, so tests can use them without their names. */
const CALLED_UNNAMED = ["constructor", "toString", "toJSON", "valueOf", "next", "then"];
/** It has every type. */
const NO_VALUE = "undefined as never";

const indented = (text: string): string => text.replace(/^(?=.)/gm, "  ");
const isHidden = (node: Node): boolean =>
  hasModifier(node, SyntaxKind.PrivateKeyword) ||
  hasModifier(node, SyntaxKind.ProtectedKeyword) ||
  Node.isPrivateIdentifier(nameNodeOf(node));

export class Stubs {
  private checker?: ts.TypeChecker;

  /** `words` are those of the tests, if there are any. */
  constructor(
    private readonly file: SourceFile,
    private readonly words?: string[],
  ) {}

  of(declaration: Declaration, prefix: string): string {
    const { name, node, fn } = declaration;
    if (Node.isFunctionDeclaration(node)) return this.withOverloads(node, (each) => prefix + this.fn(each, name));
    if (Node.isClassDeclaration(node)) return prefix + this.class(node);
    if (Node.isModuleDeclaration(node)) return `${prefix}namespace ${name} {}`;
    if (!Node.isVariableDeclaration(node) && !Node.isBindingElement(node))
      return prefix + this.typeText(node).replace(/^export\s+(default\s+)?/, "");
    const own = classOf(declaration);
    const value = fn ? this.fn(fn, name) : own ? this.class(own) : NO_VALUE;
    const type = (fn ?? own) ? this.annotation(node) : this.typeOf(node);
    return `${prefix}const ${name}${type} = ${value};`;
  }

  ofDefault(statement: Node): string {
    const value = Node.isExportAssignment(statement) ? unwrap(statement.getExpression()) : statement;
    const isClass = Node.isClassDeclaration(value) || Node.isClassExpression(value);
    return `export default ${isFunction(value) ? this.fn(value, "This") : isClass ? this.class(value) : NO_VALUE}`;
  }

  private withOverloads(node: Node, write: (each: FunctionNode) => string): string {
    const namesakes = overloadsOf(node).filter((each) => memberName(each) === memberName(node));
    return [...namesakes, node].map((each) => write(each as FunctionNode)).join("\n");
  }

  private fn(fn: FunctionNode, name: string, opening: string = ""): string {
    const tree = fn.compilerNode as ts.FunctionDeclaration;
    const generics = this.generics(fn);
    const parameters = fn.getParameters().map((each) => this.parameter(each));
    const result = fn.getReturnTypeNode();
    const signature = `${generics}(${parameters.join(", ")})${result ? `: ${this.typeText(result)}` : ""}`;
    const refusal = `throw new Error(${JSON.stringify(`${name} is not written yet.`)});`;
    const body = tree.body ? ` {\n${indented(opening + refusal)}\n}` : ";";
    const modifiers = this.modifiers(fn);
    if (Node.isArrowFunction(fn)) return `${modifiers}${signature} =>${body}`;
    const [star, own] = [tree.asteriskToken ? "*" : "", nameNodeOf(fn)?.getText() ?? ""];
    if (Node.isFunctionDeclaration(fn) || Node.isFunctionExpression(fn))
      return `${modifiers}function${star} ${own}${signature}${body}`;
    const accessor = Node.isGetAccessorDeclaration(fn) ? "get " : Node.isSetAccessorDeclaration(fn) ? "set " : "";
    return `${modifiers}${accessor}${star}${Node.isConstructorDeclaration(fn) ? "constructor" : own}${signature}${body}`;
  }

  private parameter(parameter: ParameterDeclaration): string {
    const [pattern, initial] = [parameter.getNameNode(), parameter.getInitializer()];
    const name = Node.isIdentifier(pattern) ? pattern.getText() : `argument${parameter.getChildIndex() / 2 + 1}`;
    const isField = parameter.isParameterProperty() && !isHidden(parameter) && this.isUsed(name);
    const isPlain = initial && /^(-?[\d.]+|true|false|null|""|''|\[\]|\{\})$/.test(initial.getText());
    const later = parameter.getNextSiblings().filter(Node.isParameterDeclaration);
    const mayBeLeftOut = parameter.hasQuestionToken() || (initial && !isPlain && later.every((it) => it.isOptional()));
    const type = initial && !isPlain ? this.typeOf(parameter) : this.annotation(parameter);
    const before = (isField ? this.modifiers(parameter) : "") + (parameter.isRestParameter() ? "..." : "");
    return `${before}${name}${mayBeLeftOut ? "?" : ""}${type}${isPlain ? ` = ${initial.getText()}` : ""}`;
  }

  private class(node: ClassDeclaration | ClassExpression): string {
    const base = node.getExtends();
    const isOffered = (member: Node): boolean => {
      const name = memberName(member);
      if (isHidden(member) || Node.isClassStaticBlockDeclaration(member)) return false;
      // One whose name is worked out could name a helper.
      if (name === undefined) return /^\[Symbol\.\w+\]$/.test(nameNodeOf(member)?.getText() ?? "");
      return this.isUsed(name) || CALLED_UNNAMED.includes(name) || hasModifier(member, SyntaxKind.AbstractKeyword);
    };
    const owner = node.getName() ?? "This";
    const members = membersOf(node)
      .filter(isOffered)
      .map((member) => this.member(member, `${owner}.${memberName(member) ?? nameNodeOf(member)!.getText()}`, base));
    const head = `${this.modifiers(node)}class ${node.getName() ?? ""}${this.generics(node)}`.trimEnd();
    const body = members.length > 0 ? `{\n${indented(members.join("\n\n"))}\n}` : "{}";
    return `${head}${base ? ` extends ${this.typeText(base)}` : ""} ${body}`;
  }

  private member(member: Node, name: string, base: ReturnType<ClassDeclaration["getExtends"]>): string {
    if (!Node.isPropertyDeclaration(member)) {
      const opening = base && Node.isConstructorDeclaration(member) ? superCall(base.getExpression()) : "";
      return this.fn(member as FunctionNode, name, opening);
    }
    const [value, start] = [valueOf(member), this.modifiers(member) + member.getName()];
    if (isFunction(value)) return `${start}${this.annotation(member)} = ${this.fn(value, name)};`;
    if (member.isStatic()) return `${start}${this.typeOf(member)} = ${NO_VALUE};`;
    return `${start}${member.hasQuestionToken() ? "?" : member.isAbstract() ? "" : "!"}${this.typeOf(member)};`;
  }

  private isUsed(name: string): boolean {
    return this.words?.includes(name) ?? true;
  }

  private modifiers(node: Node): string {
    const all = Node.isModifierable(node) ? node.getModifiers().map((each) => each.getText()) : [];
    return all.flatMap((word) => (/^(export|default|override|declare)$/.test(word) ? [] : `${word} `)).join("");
  }

  private generics(node: Node): string {
    const all = Node.isTypeParametered(node) ? node.getTypeParameters() : [];
    return all.length > 0 ? `<${all.map((each) => this.typeText(each)).join(", ")}>` : "";
  }

  private annotation(node: Node): string {
    const type = Node.isTyped(node) ? node.getTypeNode() : undefined;
    return type ? `: ${this.typeText(type)}` : "";
  }

  /** A type that is not written is shown only if it is so plain that it tells nothing of the value. */
  private typeOf(node: Node): string {
    if (this.annotation(node)) return this.annotation(node);
    const type = this.types.getBaseTypeOfLiteralType(this.types.getTypeAtLocation(node.compilerNode));
    const text = this.types.typeToString(type);
    return `: ${/^[\w<>[\], |]+$/.test(text) && !/typeof|\b\d|^readonly \[/.test(text) ? text : "unknown"}`;
  }

  /** `typeof TABLE` would need the table. Its keys, or the type of its items, are written out instead. */
  private typeText(node: Node): string {
    const isOfAValue = (query: Node): boolean =>
      Node.isTypeQuery(query) && Node.isVariableDeclaration(resolve(findAll(query, Node.isIdentifier)[0]));
    const isAround = (outer: Node): boolean =>
      [SyntaxKind.ParenthesizedType, SyntaxKind.TypeOperator, SyntaxKind.IndexedAccessType].includes(outer.getKind());
    const places = new Set(findAll(node, isOfAValue).map((query) => query.getParentWhile(isAround) ?? query));
    const edits = [...places].map((place) => {
      const flags = ts.TypeFormatFlags.NoTruncation | ts.TypeFormatFlags.InTypeAlias;
      const text = this.types.typeToString(this.types.getTypeAtLocation(place.compilerNode), undefined, flags);
      const [start, end] = [place.getStart() - node.getStart(), place.getEnd() - node.getStart()];
      const isUnion = text.includes("|") && Node.isArrayTypeNode(place.getParent());
      return {
        start,
        end,
        text: /[{[]|typeof/.test(text.replace(/"[^"]*"/g, "")) ? "any" : isUnion ? `(${text})` : text,
      };
    });
    return applyEdits(node.getText(), edits);
  }

  private get types(): ts.TypeChecker {
    return (this.checker ??= programOf(this.file).getTypeChecker().compilerObject);
  }
}

/** The constructor of a class that extends another does not compile without one. */
function superCall(base: Node): string {
  const declared = resolve(base);
  const [own] = Node.isClassDeclaration(declared) ? declared.getConstructors() : [];
  const needed = own && !isHidden(own) ? own.getParameters().filter((each) => !each.isOptional()) : [];
  return `super(${needed.map(() => NO_VALUE).join(", ")});\n`;
}
