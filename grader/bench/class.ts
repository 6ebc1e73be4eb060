import { Author } from "./class/author.ts";
import * as bodies from "./class/functions.ts";

const SQUARE = "(board: Board, row: number, col: number)";

/** Each required function with its signature and its comment. */
const REQUIRED: [keyof typeof bodies, string, string][] = [
  [
    "createBoard",
    "(rows: number, cols: number, mines: number): Board",
    "Returns a covered board of rows by cols with that many mines.",
  ],
  ["isMine", `${SQUARE}: boolean`, "Returns whether the board has a mine at row and col."],
  ["numMines", `${SQUARE}: number`, "Returns how many mines on the board touch the square at row and col."],
  ["isVisible", `${SQUARE}: boolean`, "Returns whether the board is open at row and col."],
  ["hasWon", "(board: Board): boolean", "Returns whether every safe square of the board is open."],
  ["reveal", `${SQUARE}: void`, "Opens the board at row and col, and spreads from there. Returns nothing."],
];

const FIRST_NAMES = ["Ada", "Bao", "Chidi", "Dana", "Emre", "Farah", "Gus", "Hana", "Ivo", "Jun", "Kiran", "Zoë"];
const LAST_NAMES = ["Ng", "Okafor", "Silva", "Tremblay", "Haddad", "Kowalski", "Singh", "Lindqvist", "Moreau"];

/** Made-up Minesweeper submissions that differ in method and structure. Some are subtly wrong; no two are equal. */
export function variedClass(count: number, seed: number): string[] {
  const seeds = new Author(seed);
  const files = new Map<string, string>();
  while (files.size < count) {
    const me = new Author(seeds.random() * 2 ** 32);
    const code = indent(declarations(me).join("\n\n"), me.pick("  ", "    ", "\t"));
    files.set(code, `${header(me, 30_000_000 + files.size)}\n\n${code}\n`);
  }
  return [...files.values()];
}

function header(me: Author, number: number): string {
  const name = `${me.pick(...FIRST_NAMES)} ${me.pick(...LAST_NAMES)}`;
  return `// Name: ${name}\n// Student number: ${number}\n// Description: the rules of Minesweeper, for the provided game.`;
}

function declarations(me: Author): string[] {
  const functions = REQUIRED.map(([name, signature, comment]) => {
    const above = me.slip(me.pick(`// ${comment}\n`, `/** ${comment} */\n`), "");
    return `${above}export function ${name}${signature} {\n${bodies[name](me)}\n}`;
  });
  const leftOver = me.slip("", "let turns = 0;", "console.log(createBoard(2, 2, 1));");
  return ["export type Board = string[][];", ...functions, ...me.helpers.values(), leftOver].filter(Boolean);
}

function indent(code: string, step: string): string {
  let depth = 0;
  const lines = code.split("\n").map((line) => {
    if (line.startsWith("}")) depth--;
    return step.repeat(line.endsWith("{") ? depth++ : depth) + line;
  });
  return lines.join("\n");
}
