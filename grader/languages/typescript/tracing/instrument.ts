// Makes compiled code report to realm/tracing/ as it runs. No line is added, so a crash keeps its place.
import { ts } from "ts-morph";
import type { Piece } from "../../../core/model/program.ts";
import { applyEdits, type Edit, insertion } from "../../../core/text/edits.ts";
import { TRACER } from "../runtime/realm/tracing/protocol.ts";
import * as variables from "./variables.ts";
import { type FunctionWithBody, isCallable } from "./variables.ts";

/** What TypeScript makes of an enum or a namespace. */
const GENERATED = /^(var \w+;\n)?\(function \((\w+)\) \{\n[^]*\}\)\(\2 \|\| \(\2 = \{\}\)\);$/;

/** The function, or the file, whose statements these are. `frame` is the code that gives its running call. */
interface Owner {
  frame: string;
  borrowed: string[];
}

export function instrument(piece: Piece): Piece {
  if (piece.code === "" || GENERATED.test(piece.code)) return piece;
  return { ...piece, code: applyEdits(piece.code, new Instrumenter(piece).edits) };
}

class Instrumenter {
  readonly edits: Edit[] = [];
  private readonly source: ts.SourceFile;
  private readonly file: string;

  constructor(private readonly piece: Piece) {
    // As a module, so that `await` is a keyword at its top level.
    this.source = ts.createSourceFile("piece.js", `${piece.code}\nexport {};`, ts.ScriptTarget.Latest, true);
    this.file = JSON.stringify(piece.file ?? "");
    const owner = { frame: `${TRACER}.top(${this.file})`, borrowed: [] };
    for (const statement of this.source.statements.slice(0, -1)) {
      this.statement(statement, owner);
      if (isDeclaration(statement)) continue;
      const names = variables.variablesOf(statement).filter((name) => !name.startsWith("$dozen"));
      const globals = names.map((name) => `${TRACER}.global(${this.file}, "${name}", () => ${name});`);
      this.insert(statement.end, `;${globals.join("")}${TRACER}.rest(${owner.frame});`);
    }
  }

  private insert(position: number, text: string): void {
    this.edits.push(insertion(position, text));
  }

  private around(node: ts.Node, before: string, after: string, inside: () => void): void {
    this.insert(node.getStart(), before);
    inside();
    this.insert(node.end, after);
  }

  /** The arguments that give the line of `at`, and the variables that `scope` has at `position`. */
  private site(owner: Owner, at: number, scope: ts.Node, position: number = at): string {
    const line = this.piece.lines[this.source.getLineAndCharacterOfPosition(at).line] ?? this.piece.from;
    const names = variables.visibleAt(scope, position, owner.borrowed);
    const reads = names.map((name, index) => `$dozenAt === ${index} ? ${name} : `).join("");
    return `${line}, ${JSON.stringify(names)}, ($dozenAt) => ${reads}0`;
  }

  private line(owner: Owner, at: number, scope: ts.Node): string {
    return `${TRACER}.line(${owner.frame}, ${this.site(owner, at, scope)})`;
  }

  /** One that stands in a list of statements. */
  private statement(node: ts.Statement, owner: Owner): void {
    let inner = node;
    while (ts.isLabeledStatement(inner)) inner = inner.statement;
    // A while loop reports each time that it tests its condition.
    const isSilent = [ts.isBlock, ts.isEmptyStatement, ts.isWhileStatement, ts.isDoStatement, ts.isTryStatement];
    if (!isDeclaration(inner) && !isSilent.some((is) => is(inner))) {
      this.insert(node.getStart(), `${this.line(owner, inner.getStart(), node.parent)};`);
    }
    this.visit(inner, owner);
  }

  /** One that stands alone, as the body of an `if` or a loop. */
  private body(node: ts.Statement, owner: Owner, before: string = "", after: string = ""): void {
    this.around(node, `{${before}`, `;${after}}`, () => this.statement(node, owner));
  }

  private condition(node: ts.Expression, owner: Owner, first: string = ""): void {
    this.around(node, `${first && `${first}, `}${TRACER}.tests(${owner.frame}, (`, "))", () => this.visit(node, owner));
  }

  private visit(node: ts.Node, owner: Owner): void {
    const visitChildren = (): void => node.forEachChild((child) => this.visit(child, owner));
    if (isCallable(node)) return this.callable(node, owner);
    if (ts.isIterationStatement(node, false)) return this.loop(node, owner);
    if (ts.isAwaitExpression(node) || ts.isYieldExpression(node)) return this.pause(node, owner);
    if (ts.isIfStatement(node)) {
      this.condition(node.expression, owner);
      for (const branch of [node.thenStatement, node.elseStatement]) if (branch) this.body(branch, owner);
    } else if (ts.isReturnStatement(node)) {
      const { expression } = node;
      const gives = `${TRACER}.gives(${owner.frame}`;
      if (expression) this.around(expression, ` ${gives}, (`, "))", visitChildren);
      else this.insert(node.getStart(), `${gives});`);
    } else if (ts.isBlock(node) || ts.isCaseClause(node) || ts.isDefaultClause(node)) {
      if (ts.isCaseClause(node)) this.visit(node.expression, owner);
      const inside = (): void => node.statements.forEach((statement) => this.statement(statement, owner));
      if (!ts.isTryStatement(node.parent) || node.parent.tryBlock !== node) return inside();
      this.around(node, "{ try ", `${rethrow(owner)} }`, inside);
    } else visitChildren();
  }

  private loop(node: ts.IterationStatement, owner: Owner): void {
    const again = this.line(owner, node.getStart(), node);
    if (ts.isWhileStatement(node)) this.condition(node.expression, owner, again);
    if (ts.isForStatement(node)) {
      const { initializer, condition, incrementor } = node;
      if (initializer) this.visit(initializer, owner);
      if (condition) this.condition(condition, owner);
      if (incrementor) this.around(incrementor, `${again}, `, "", () => this.visit(incrementor, owner));
      else this.insert(node.getChildren().at(-2)!.getStart(), again);
    }
    if (ts.isForOfStatement(node) || ts.isForInStatement(node)) {
      this.visit(node.initializer, owner);
      const waits = ts.isForOfStatement(node) && node.awaitModifier ? `${TRACER}.waits(${owner.frame}` : "";
      this.around(node.expression, waits && `${waits}, (`, waits && "))", () => this.visit(node.expression, owner));
      const resumes = waits && `${TRACER}.resumes(${owner.frame});`;
      return this.body(node.statement, owner, resumes, `${again};${waits && `${waits});`}`);
    }
    this.body(node.statement, owner);
    if (ts.isDoStatement(node))
      this.condition(node.expression, owner, this.line(owner, node.expression.getStart(), node));
  }

  private pause(node: ts.AwaitExpression | ts.YieldExpression, owner: Owner): void {
    const { expression } = node;
    const yields = ts.isYieldExpression(node) && !node.asteriskToken;
    const pauses = ` ${TRACER}.${yields ? "yields" : "waits"}(${owner.frame}`;
    this.around(node, `${TRACER}.resumes(${owner.frame}, `, ")", () => {
      if (expression) this.around(expression, `${pauses}, (`, "))", () => this.visit(expression, owner));
      else this.insert(node.end, `${pauses})`);
    });
  }

  private callable(node: FunctionWithBody, outer: Owner): void {
    const { body } = node;
    if (hasClash(node)) return;
    for (const parameter of node.parameters) this.visit(parameter, outer);
    const owner = { frame: "$dozenCall", borrowed: variables.borrowedBy(node) };
    const given = variables.parametersOf(node).length;
    const name = JSON.stringify(variables.nameOf(node));
    const enters = `${TRACER}.enters(${name}, ${this.file}, ${given}, ${this.site(owner, node.getStart(), node)})`;
    const start = `const ${owner.frame} = ${enters}; try {`;
    const end = `} ${rethrow(owner)} finally { ${TRACER}.leaves(${owner.frame}); }`;
    if (!ts.isBlock(body)) {
      const gives = `${TRACER}.gives(${owner.frame}, (`;
      return this.around(body, `{ ${start} return ${gives}`, `)); ${end} }`, () => this.visit(body, owner));
    }
    this.insert(body.getStart() + 1, start);
    this.visit(body, owner);
    this.insert(body.end - 1, `;${TRACER}.ends(${owner.frame}, ${this.site(owner, body.end - 1, body)}); ${end}`);
  }
}

/** Running it shows nothing. */
function isDeclaration(node: ts.Statement): boolean {
  if (ts.isVariableStatement(node)) return variables.variablesOf(node).length === 0;
  return ts.isFunctionDeclaration(node) || ts.isClassDeclaration(node);
}

const rethrow = ({ frame }: Owner): string => `catch ($dozenError) { throw ${TRACER}.throws(${frame}, $dozenError); }`;

/** A function's body may declare a function's name twice, and the `try` block that would hold it may not. */
function hasClash(node: FunctionWithBody): boolean {
  const statements = ts.isBlock(node.body) ? node.body.statements : [];
  const functions = statements.flatMap((each) => (ts.isFunctionDeclaration(each) ? each.name!.text : []));
  const hoisted = variables
    .hoistedIn(node)
    .flatMap(({ declarations }) => declarations.flatMap(({ name }) => variables.namesIn(name)));
  return new Set(functions).size < functions.length || hoisted.some((name) => functions.includes(name));
}
