// Which files a program has, and what an import calls each of them.
import type { Piece } from "../../../core/model/program.ts";
import type { Brief } from "../../../core/model/suite.ts";
import { movedHome } from "../../../core/model/wanted-files.ts";

/** For a program that has no brief. */
const UNNAMED = "student.py";

export class Layout {
  readonly main: string;
  /** The files to hand in, the main one first. One that was not handed in is an empty module. */
  readonly own: string[];
  /** The provided modules, less those for which a stand-in is run. */
  readonly provided: string[];
  private readonly others: NonNullable<Brief["otherFiles"]>;
  private readonly starter: string;

  /** A name that was moved to an extra file is there only if `program` has that file, as the reference does not. */
  constructor(
    brief: Partial<Brief> = {},
    standIns: Record<string, string> = {},
    private readonly program: Piece[] = [],
  ) {
    this.main = brief.file ?? UNNAMED;
    this.starter = brief.starter ?? "";
    this.others = brief.otherFiles ?? [];
    this.own = [this.main, ...this.others.map(({ file }) => file)];
    this.provided = Object.keys(brief.providedFiles ?? {}).filter(
      (path) => path.endsWith(".py") && !Object.hasOwn(standIns, this.moduleOf(path)),
    );
  }

  /** That of the main file, where imports are looked for first. */
  get folder(): string {
    return this.main.slice(0, Math.max(this.main.lastIndexOf("/"), 0));
  }

  fileOf({ file }: Pick<Piece, "file">): string {
    return file ?? this.main;
  }

  /** The name that imports a file: `shapes.circle` for shapes/circle.py. */
  moduleOf(path: string): string {
    const { folder } = this;
    const isPackage = [...this.own, ...(this.provided ?? [])].includes(`${folder}/__init__.py`);
    const inside = folder && !isPackage && path.startsWith(`${folder}/`) ? path.slice(folder.length + 1) : path;
    return inside.replace(/(\/__init__)?\.py$/, "").replaceAll("/", ".");
  }

  /** Every name that imports a file, the longest first: each folder above the main file is searched. */
  namesOf(path: string): string[] {
    const words = path.replace(/(\/__init__)?\.py$/, "").split("/");
    const isSearched = (depth: number): boolean =>
      depth === 0 || this.main.startsWith(`${words.slice(0, depth).join("/")}/`);
    return words.flatMap((_, depth) => (isSearched(depth) ? words.slice(depth).join(".") : []));
  }

  /** The file whose starter defines a top-level name, or else the main one. */
  homeOf(name: string): string {
    if (this.others.length === 0) return this.main;
    const moved = movedHome(name, { otherFiles: this.others });
    if (moved && this.program.some(({ file }) => file === moved)) return moved;
    const defines = new RegExp(
      `^(?:(?:async\\s+def|def|class)\\s+${name}\\b|(?:\\w+\\s*,\\s*)*${name}\\s*[:=,])`,
      "mu",
    );
    return (!defines.test(this.starter) && this.others.find(({ starter }) => defines.test(starter))?.file) || this.main;
  }
}
