import { Node, SyntaxKind, type Program, type SourceFile } from "ts-morph";
import type { Uses } from "../../core/model/uses.ts";
import { ownerOf, shortName } from "../../core/model/analysis.ts";
import type { Broken } from "../../core/model/result.ts";
import type { Brief } from "../../core/model/suite.ts";
import { allowedBy } from "./allowed.ts";
import { salvage, type Salvaged } from "./compile/salvage/salvage.ts";
import { hasNodeTypes } from "./compile/settings.ts";
import { programOf, type Surroundings } from "./compile/type-check.ts";
import {
  classOf,
  declarationsOf,
  exportLists,
  isType,
  sameBody,
  sameValue,
  valueOf,
  type Declaration,
} from "./syntax/declarations.ts";
import { importAt } from "./syntax/imports.ts";
import { findAll, isAccessor, unwrap } from "./syntax/nodes.ts";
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
    if (this.mayCheckTypes) this.typed ??= programOf(this.file, this.surroundings());
    return this.typed;
  }

  /** A file that was not handed in has its starter's types. */
  private surroundings(): Surroundings {
    const { brief, files, program, starters } = this;
    const wanted = (brief.otherFiles ?? []).map(({ file, starter }) => [
      file,
      files.get(file)?.file.getFullText() ?? starter,
    ]);
    const provided = Object.entries(brief.providedFiles ?? {}).filter(([file]) => /\.[cm]?ts$/.test(file));
    return {
      path: brief.file,
      starters: starters.map(({ file }) => file),
      others: Object.fromEntries([...provided, ...wanted]),
      onNode: hasNodeTypes(brief, program),
    };
  }

  /** The declaration that answers to a name: its own, a renamed export, or a member that a class inherits. */
  find(name: string): Declaration | undefined {
    if (!name.includes(".")) return this.byName.get(name);
    const lineage = this.follow(ownerOf(name), baseOf);
    return lineage.map((owner) => this.byName.get(`${owner.name}.${shortName(name)}`)).find(Boolean);
  }

  /** Whether a class extends one that is not in this file, and so may have any member. */
  inheritsUnseen(name: string): boolean {
    const eldest = this.follow(name, baseOf).at(-1);
    return (
      eldest !== undefined &&
      findAll(baseOf(eldest), (node) => Boolean(importAt(node))).length > 0 &&
      baseOf(eldest) !== valueOf(eldest.node)
    );
  }

  /** The declaration that holds the code of a name, at the end of any `const name = other`. */
  implementation(name: string): Declaration | undefined {
    return this.follow(name, ({ node }) => valueOf(node)).at(-1);
  }

  /** Whether it is one of the things to write, and still has a starter's body or value. */
  isStub(name: string): boolean {
    const own = this.find(name);
    if (own && isAccessor(own.node)) {
      // A getter and its setter have one name.
      const pair = this.declarations.filter((each) => each.name === own.name);
      const isAmong = (given: Declaration[]): boolean =>
        pair.every((half) => given.some((stub) => stub.name === name && sameBody(half, stub)));
      return this.starters.some(({ stubs, declarations }) => stubs.has(name) && isAmong(declarations));
    }
    return this.starters.some(({ stubs }) => sameBody(own, stubs.get(name)) || sameValue(own, stubs.get(name)));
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

/** What a class extends, or else what the name is set to. */
function baseOf(owner: Declaration): Node {
  const clause = classOf(owner)?.getHeritageClauseByKind(SyntaxKind.ExtendsKeyword);
  return clause ? unwrap(clause.getTypeNodes()[0]?.getExpression() ?? clause) : valueOf(owner.node);
}
