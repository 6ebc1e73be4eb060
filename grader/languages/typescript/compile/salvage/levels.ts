import type { ts } from "ts-morph";
import type { Outline, Offsets } from "./outline.ts";

/** The top of a file, or the body of a class: a list in which one item can be left out. */
export interface Level {
  /** The text around its items that makes a file of them. */
  before: string;
  after: string;
  items(file: ts.SourceFile): readonly ts.Node[];
  /** How an item starts where that is never found inside another. */
  certain: RegExp;
  /** How an item with a body starts. */
  withBody: RegExp;
  /** How a variable or a field starts. A line in a function's body often looks the same. */
  doubtful: RegExp;
  /** Finds the name at an item's start. */
  name: RegExp;
}

export const TOP: Level = {
  before: "",
  after: "",
  items: (file) => file.statements,
  certain: /^export\s+[\w{*]/,
  withBody:
    /^(export\s+(default\s+)?)?((async\s+)?function\b\W*\w+\s*[(<]|(abstract\s+)?class\s+\w|(const\s+)?enum\s+\w|interface\s+\w|const\s+\w+[^;\n]*(=>|\bfunction\b|=\s*\(\n))/,
  doubtful: /^((const|let|var)\s+[\w$[{]|type\s+\w+\s*[=<]|import\s)/,
  name: /^(?:export|async|function|abstract|class|const|let|var|type|interface|enum)\b[^=({<:;\n]*?([\p{ID_Continue}$]+)\s*(?:[=({<:;]|\sextends\b|\simplements\b)/u,
};

export const MEMBERS: Level = {
  before: "class C {",
  after: "\n}",
  items: (file) => (file.statements[0] as ts.ClassDeclaration).members,
  certain: /^((private|public|protected|static|readonly|override)\s+[\w#]|constructor\s*\()/,
  withBody:
    /^(?!(if|else|for|while|switch|catch|return)\b)(\w+ +)*#?[\w$]+\s*(=\s*)?(<.*>)?\(([^;{}]|\{[^{}\n]*\})*\)\s*(:[^;\n]+|=>\s*)?\s*\{/,
  doubtful: /^#?[\w$]+[?!]?\s*[:=]/,
  name: /^[^=({<:;\n]*?(#?[\p{ID_Continue}$]+)[?!]?\s*[=(<:;]/u,
};

/** Where the next item begins after the one that starts the span, as far as the layout tells. Else the span's end. */
export function nextItem(outline: Outline, level: Level, { start, end }: Offsets): number {
  const base = outline.indentAt(start);
  let depth = 0;
  let indents = false;
  const landmarks = /[{}]|\bexport\b|\n[ \t]*(?=[^\s{}])/g;
  landmarks.lastIndex = start;
  for (let found; (found = landmarks.exec(outline.code)) && found.index < end;) {
    const position = found[0] === "export" ? found.index : landmarks.lastIndex;
    if (found[0] === "{") depth++;
    else if (found[0] === "}") depth--;
    else if (position > start && position < end) {
      const head = outline.head(position);
      const isOutdented = outline.indentAt(position) <= base;
      indents ||= !isOutdented;
      if (level.certain.test(head) && !isParameter(outline, position)) return position;
      const isOutside = (): boolean => isOutdented && (indents || !closesAgain(outline, position, end));
      if (level.withBody.test(head) && (depth <= 0 || isOutside())) return position;
      if (level.doubtful.test(head) && (depth <= 0 || (isOutdented && indents)) && !isParameter(outline, position))
        return position;
    }
  }
  return end;
}

/** Whether a } soon after closes something that is open here. Without indentation, that is the only sign. */
function closesAgain(outline: Outline, start: number, end: number): boolean {
  return outline.surplusBrace({ start, end: Math.min(end, start + 5000) }) !== undefined;
}

/** A parameter on a line of its own looks like a field. */
function isParameter(outline: Outline, position: number): boolean {
  return /[(,]$/.test(outline.before(position).trimEnd()) && !/^(export|const|let|var)\b/.test(outline.head(position));
}
