import { Node, SyntaxKind, type Program, type SourceFile } from "ts-morph";
import type { Uses } from "../../core/model/uses.ts";
import { ownerOf, shortName } from "../../core/model/analysis.ts";
import type { Broken } from "../../core/model/result.ts";
import type { Brief } from "../../core/model/suite.ts";
import { allowedBy } from "./allowed.ts";
import { salvage, type Salvaged } from "./compile/salvage/salvage.ts";
import { programOf } from "./compile/type-check.ts";
import {
  classOf,
  declarationsOf,
  exportLists,
  isType,
  sameBody,
  valueOf,
  type Declaration,
} from "./syntax/declarations.ts";
import { unwrap } from "./syntax/nodes.ts";
import { ownLines } from "../../core/style/placeholders.ts";
import { usesOf } from "./syntax/references.ts";
import { startersOf, type Starter } from "./syntax/starter.ts";

/** A student's file beside what was asked for: all that the rules look at. */
export class AnalysedFile {
  /** Only what compiles is in it. */
  readonly file: SourceFile;
  readonly program: Salvaged["program"];
  readonly broken: Broken[];
  readonly declarations: Declaration[];
  /** The names that only broken code declares. */
  readonly lost = new Map<string, Broken>();
  readonly uses: Uses;
  readonly starter: Starter;
  /** That one and the earlier ones. */
  readonly starters: Starter[];
  private readonly byName = new Map<string, Declaration>();
  private typed?: Program;

  constructor(
    source: string,
    readonly brief: Brief,
    private readonly mayCheckTypes: boolean,
    /** All the files that were handed in, by name. */
    readonly files: Map<string, AnalysedFile>,
  ) {
    this.starters = startersOf(brief);
    this.starter = this.starters[0];
    const salvaged = salvage(source, this.starter.declarations, allowedBy(brief));
    ({ file: this.file, program: this.program, broken: this.broken } = salvaged);
    this.declarations = declarationsOf(this.file);
    for (const declaration of this.declarations) {
      if (!isType(declaration) || !this.byName.has(declaration.name)) this.byName.set(declaration.name, declaration);
    }
    for (const [name, specifier] of exportLists(this.file)) {
      const local = specifier.local === undefined ? undefined : this.byName.get(specifier.local);
      if (local && !this.byName.has(name)) this.byName.set(name, local);
    }
    for (const piece of this.broken) {
      // A broken #member leaves an empty field of its name behind.
      const names = piece.names.filter((name) => !this.byName.has(name) || name.includes("#"));
      for (const name of names) if (!this.lost.has(name)) this.lost.set(name, piece);
    }
    this.uses = usesOf(this.declarations, [...this.lost.keys(), ...brief.required]);
  }

  /** Loads the type checker. There is none for a file that has already hung it. */
  get types(): Program | undefined {
    if (this.mayCheckTypes)
      this.typed ??= programOf(
        this.file,
        this.starters.map(({ file }) => file),
      );
    return this.typed;
  }

  /** The declaration that answers to a name: its own, a renamed export, or a member that a class inherits. */
  find(name: string): Declaration | undefined {
    if (!name.includes(".")) return this.byName.get(name);
    const lineage = this.follow(ownerOf(name), (owner) => {
      const clause = classOf(owner)?.getHeritageClauseByKind(SyntaxKind.ExtendsKeyword);
      return clause ? unwrap(clause.getTypeNodes()[0]?.getExpression() ?? clause) : valueOf(owner.node);
    });
    return lineage.map((owner) => this.byName.get(`${owner.name}.${shortName(name)}`)).find(Boolean);
  }

  /** The declaration that holds the code of a name, at the end of any `const name = other`. */
  implementation(name: string): Declaration | undefined {
    return this.follow(name, ({ node }) => valueOf(node)).at(-1);
  }

  /** Whether it is one of the functions to write, and still has a starter's body. */
  isStub(name: string): boolean {
    return this.starters.some(({ stubs }) => sameBody(this.find(name), stubs.get(name)));
  }

  /** The comment lines that came with no starter. */
  ownComments(lines: string[]): string[] {
    return this.starters.reduce((left, { phrases }) => ownLines(left, phrases), lines);
  }

  /** The declaration of a name, and each that `next` leads to for as long as that is a name too. */
  private follow(name: string, next: (declaration: Declaration) => Node): Declaration[] {
    const chain = new Set<Declaration>();
    for (let found = this.find(name); found && !chain.has(found);) {
      chain.add(found);
      const node = next(found);
      found = Node.isIdentifier(node) ? this.byName.get(node.getText()) : undefined;
    }
    return [...chain];
  }
}
