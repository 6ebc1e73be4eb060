// Small pieces of code, each in the several ways that students write it.
import type { Author } from "./author.ts";

export function increment(me: Author, name: string): string {
  return me.pick(`${name}++`, `${name}++`, `${name} += 1`, `++${name}`, `${name} = ${name} + 1`);
}

export function countTo(me: Author, name: string, end: string, body: string): string {
  const test = me.pick(`${name} < ${end}`, `${name} < ${end}`, `${name} <= ${end} - 1`, `${name} !== ${end}`);
  const declared = `let ${name}${me.pick("", "", ": number")} = 0`;
  return `for (${declared}; ${test}; ${increment(me, name)}) {\n${body}\n}`;
}

export function isEmpty(me: Author, list: string): string {
  return me.pick(`${list}.length === 0`, `${list}.length < 1`, `!${list}.length`);
}

export function randomBelow(me: Author, end: string): string {
  return me.method(
    () => `Math.floor(Math.random() * ${end})`,
    () => `Math.floor(${end} * Math.random())`,
    () => {
      const body = "return Math.trunc(Math.random() * limit);";
      return `${me.helper("randomInt", "Returns a whole number below limit.", "(limit: number): number", body)}(${end})`;
    },
  );
}

export function onBoard(me: Author, r: string, c: string): string {
  const bounds = (row: string, col: string): string => {
    const atLeastZero = (n: string): string => me.slip(me.pick(`${n} >= 0`, `${n} > -1`, `0 <= ${n}`), `${n} > 0`);
    const below = (n: string, end: string): string => me.pick(`${n} < ${end}`, `${n} <= ${end} - 1`, `${end} > ${n}`);
    const rows = [atLeastZero(row), below(row, "board.length")];
    const cols = [atLeastZero(col), below(col, me.slip("board[0].length", "board.length"))];
    return me.shuffle([...rows, ...cols]).join(" && ");
  };
  const signature = "(board: Board, row: number, col: number): boolean";
  const comment = "Returns whether row and col lie on the board.";
  return me.method(
    () => bounds(r, c),
    () => bounds(r, c),
    () => `${me.helper("inBounds", comment, signature, `return ${bounds("row", "col")};`)}(board, ${r}, ${c})`,
    () => me.pick(`board[${r}]?.[${c}] !== undefined`, `${r} in board && ${c} in board[${r}]`),
  );
}

/** Runs `body` if all the tests hold. */
export function when(me: Author, tests: string[], body: string): string {
  if (me.pick(true, false)) return `if (${tests.join(" && ")}) {\n${body}\n}`;
  return tests.reduceRight((inner, test) => `if (${test}) {\n${inner}\n}`, body);
}

/** Runs `body` for each neighbour (me.r, me.c) of a square that passes `test`. */
export function forNeighbours(me: Author, row: string, col: string, test: string, body: string): string {
  const { r, c } = me;
  const guarded = (...tests: string[]): string => when(me, [...tests, onBoard(me, r, c), test], body);
  const notItself = (a: string, b: string, x: string, y: string): string =>
    me.slip(me.pick(`(${a} !== ${x} || ${b} !== ${y})`, `!(${a} === ${x} && ${b} === ${y})`), `${a} !== ${x}`);
  const stepped = `const ${r} = ${row} + dr;\nconst ${c} = ${me.pick(`${col} + dc`, `dc + ${col}`)};`;
  const around = (n: string, centre: string, inner: string): string => {
    const end = me.slip(me.pick(`<= ${centre} + 1`, `< ${centre} + 2`), `< ${centre} + 1`);
    return `for (let ${n} = ${centre} - 1; ${n} ${end}; ${increment(me, n)}) {\n${inner}\n}`;
  };
  const steps = (n: string, inner: string): string =>
    me.pick(`for (const ${n} of [-1, 0, 1])`, `for (let ${n} = -1; ${n} <= 1; ${increment(me, n)})`) +
    ` {\n${inner}\n}`;
  const clamped = (n: string, centre: string, size: string, inner: string): string =>
    `for (let ${n} = Math.max(0, ${centre} - 1); ${n} <= Math.min(${size} - 1, ${centre} + 1); ${increment(me, n)}) {\n${inner}\n}`;

  return me.method(
    () => around(r, row, around(c, col, guarded(notItself(r, c, row, col)))),
    () => steps("dr", steps("dc", `${stepped}\n${guarded(notItself("dr", "dc", "0", "0"))}`)),
    () => {
      const inner = when(me, [notItself(r, c, row, col), test], body);
      return clamped(r, row, "board.length", clamped(c, col, "board[0].length", inner));
    },
    () => {
      const offsets = me.shuffle([
        "-1, -1",
        "-1, 0",
        "-1, 1",
        "0, -1",
        "0, 1",
        "1, -1",
        "1, 0",
        me.slip("1, 1", "1, 0"),
      ]);
      return `const offsets = [[${offsets.join("], [")}]];\nfor (const [dr, dc] of offsets) {\n${stepped}\n${guarded()}\n}`;
    },
    () => {
      const square = `const ${r} = ${row} + Math.floor(k / 3) - 1;\nconst ${c} = ${col} + (k % 3) - 1;`;
      return countTo(me, "k", "9", `${square}\n${guarded("k !== 4")}`);
    },
  );
}

/** Runs the code that `body` gives for each square. */
export function forSquares(me: Author, body: (square: string) => string): string {
  const { r, c } = me;
  const width = me.slip(me.pick(`board[${r}].length`, "board[0].length"), "board.length");
  return me.method(
    () => countTo(me, r, "board.length", countTo(me, c, width, body(`board[${r}][${c}]`))),
    () => countTo(me, r, "board.length", countTo(me, c, width, `const cell = board[${r}][${c}];\n${body("cell")}`)),
    () => `for (const line of board) {\nfor (const square of line) {\n${body("square")}\n}\n}`,
    () => `for (const square of board.flat()) {\n${body("square")}\n}`,
  );
}

export function startsWith(me: Author, square: string, letter: string): string {
  const tests = [`${square}[0] === "@"`, `${square}.charAt(0) === "@"`, `${square}.startsWith("@")`];
  return me.pick(...tests, `${square}.includes("@")`, `${square}.slice(0, 1) === "@"`).replace("@", letter);
}

export function hasMine(me: Author, square: string): string {
  const tests = [`${square}[1] === "*"`, `${square}.endsWith("*")`, `${square}.includes("*")`, `${square}[1] !== " "`];
  return me.slip(me.pick(...tests, `${square}.charAt(1) === "*"`, `${square}.indexOf("*") > -1`), `${square} === "C*"`);
}

/** Returns whether a test holds, briefly or at length. */
export function answer(me: Author, test: string): string {
  return me.pick(
    `return ${test};`,
    `return ${test};`,
    `if (${test}) {\nreturn true;\n}\nreturn false;`,
    `if (${test}) {\nreturn true;\n} else {\nreturn false;\n}`,
    `let result = false;\nif (${test}) {\nresult = true;\n}\nreturn result;`,
  );
}
