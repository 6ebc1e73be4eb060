import {
  type Document,
  isAlias,
  isMap,
  isNode,
  isPair,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  visit,
} from "yaml";
import type { z } from "zod";
import { nearMiss } from "../model/near-miss.ts";
import type { Place } from "../model/verification.ts";
import { readBoard } from "./boards.ts";
import type { SourceFile } from "./files.ts";
import { brief, type Problems, suggest } from "./problems.ts";

export type Path = PropertyKey[];

const KEYS_WITH_BOARDS = ["given", "returns", "oneOf", "after"];
/** parts, a part, checks, a check, cases: then comes a case's own key. */
const CASE_KEY_DEPTH = 5;
/** Stands where a board could not be read. */
const BAD_BOARD = "\0bad board";

/** assignment.yaml, read so that each mistake is reported with its line and the rest can still be used. */
export class YamlFile {
  private readonly lines = new LineCounter();
  private readonly document: Document;

  constructor(
    private readonly source: SourceFile,
    private readonly problems: Problems,
  ) {
    this.document = parseDocument(source.text, { lineCounter: this.lines, prettyErrors: false, merge: true });
    // After one slip of indentation, the parser's other complaints only follow from it.
    for (const { pos, message } of this.document.errors.slice(0, 1)) {
      problems.add(
        this.placeAt(pos[0]),
        `This is not valid YAML: ${message}. Check the indentation, colons and quotes here and just above.`,
      );
    }
    visit(this.document, {
      Alias: (_, alias) => {
        if (alias.resolve(this.document)) return;
        problems.add(this.placeAt(alias.range![0]), `No &${alias.source} stands above. Put text with a * in quotes.`);
      },
    });
    problems.throwIfAny();
  }

  /** The file's content, with its drawn boards turned into arrays. */
  content(): unknown {
    const legend = this.document.toJS({ maxAliasCount: -1 })?.legend;
    if (legend && typeof legend === "object") this.drawBoards(legend);
    return this.document.toJS({ maxAliasCount: -1 });
  }

  /** Whether this holds a board that could not be read, which has been reported. */
  isSpoilt(value: unknown): boolean {
    return (
      value === BAD_BOARD || Object.values(typeof value === "object" ? (value ?? {}) : {}).some(this.isSpoilt, this)
    );
  }

  /** Where a key or item stands, or else the nearest thing around it that does. */
  place(path: Path): Place {
    let node: unknown = this.document.contents;
    let offset = 0;
    for (const step of path) {
      if (isAlias(node)) node = node.resolve(this.document);
      const pair = isMap(node) ? node.items.find(({ key }) => String(key) === String(step)) : undefined;
      const start = pair ? pair.key : isSeq(node) ? node.items[Number(step)] : undefined;
      if (!isNode(start)) break;
      [node, offset] = [pair ? pair.value : start, start.range![0]];
    }
    return this.placeAt(offset);
  }

  /** Reads one level. A misspelt key is read as what was meant, and a key with a bad value as if it were not there. */
  parse<S extends z.ZodObject>(schema: S, value: unknown, path: Path): z.output<S> | undefined {
    if (typeof value !== "object" || value === null || Array.isArray(value)) {
      const keys = Object.keys(schema.shape).join(", ");
      return this.problems.add(this.place(path), `${brief(value)} stands where keys are needed. They are: ${keys}.`);
    }
    const given = this.respell(schema, value, path);
    const { data, error } = schema.safeParse(given);
    if (!error) return data;
    for (const issue of error.issues) this.report(issue, schema, given, path);
    for (const issue of error.issues) delete given[String(issue.path[0])];
    return schema.safeParse(given).data;
  }

  private respell(schema: z.ZodObject, value: object, path: Path): Record<string, unknown> {
    const known = Object.keys(schema.shape);
    const entries = Object.entries(value).flatMap(([key, item]) => {
      if (known.includes(key)) return [[key, item]];
      this.problems.add(this.place([...path, key]), `There is no key "${key}" here. ${suggest(key, known)}`);
      const meant = nearMiss(key, known);
      return meant ? [[meant, item]] : [];
    });
    return Object.fromEntries(entries);
  }

  private report(issue: z.core.$ZodIssue, schema: z.ZodObject, given: object, path: Path): void {
    const at = [...path, ...issue.path];
    const key = issue.path.join(".");
    if (issue.code === "unrecognized_keys") {
      this.respell(schema.shape[key].unwrap(), Reflect.get(given, key), at);
      return;
    }
    const value = issue.path.reduce<unknown>((inner, step) => Reflect.get(Object(inner), step), given);
    const meaning = schema.shape[String(issue.path[0])].description ?? "";
    const cause = value === undefined ? "is missing. Add it." : `cannot be ${brief(value)}: ${wanted(issue)}.`;
    this.problems.add(this.place(at), `"${key}" ${cause} ${meaning && `(${meaning})`}`.trimEnd());
  }

  private drawBoards(legend: Record<string, unknown>): void {
    visit(this.document, {
      Scalar: (_, node, ancestors) => {
        const caseKey = ancestors.filter(isPair)[CASE_KEY_DEPTH]?.key;
        if (node.type !== "BLOCK_LITERAL" || !isScalar(caseKey) || !KEYS_WITH_BOARDS.includes(String(caseKey))) return;
        const read = readBoard(String(node.value), legend);
        node.value = "board" in read ? read.board : BAD_BOARD;
        if ("board" in read) return;
        const { file, line } = this.placeAt(node.range![0]);
        this.problems.add({ file, line: line + 1 + read.row }, read.message);
      },
    });
  }

  private placeAt(offset: number): Required<Place> {
    return { file: this.source.file, line: Math.max(1, this.lines.linePos(offset).line) };
  }
}

const KINDS: Record<string, string> = { record: "keys with values", object: "keys with values", array: "a list" };

/** What a key takes, in an instructor's words. */
function wanted(issue: z.core.$ZodIssue): string {
  const alternatives = issue.code === "invalid_union" ? issue.errors.map(([first]) => first) : [issue];
  const kinds = alternatives.flatMap((each) => {
    if (each.code === "invalid_value" && each.message.startsWith("Invalid")) return each.values.map(String);
    if (each.code !== "invalid_type") return [];
    const plain = { string: "text", boolean: "true or false", int: "a whole number", ...KINDS }[
      each.expected as string
    ];
    return [plain ?? `a ${each.expected}`];
  });
  return kinds.length > 0
    ? `it takes ${kinds.join(" or ")}`
    : issue.message.replace(/^./, (first) => first.toLowerCase());
}
