// The body of each Minesweeper function, by one of several methods.
import type { Author } from "./author.ts";
import * as say from "./phrases.ts";

export function createBoard(me: Author): string {
  const { r, c } = me;
  const row = me.pick('new Array(cols).fill("C ")', 'Array.from({ length: cols }, () => "C ")');
  const covered = me.pick(
    `const board: Board = [];\n${say.countTo(me, r, "rows", `const line: string[] = [];\n${say.countTo(me, c, "cols", 'line.push("C ");')}\nboard.push(line);`)}`,
    `const board: Board = [];\n${say.countTo(me, r, "rows", `board[${r}] = [];\n${say.countTo(me, c, "cols", `board[${r}][${c}] = "C ";`)}`)}`,
    `const board: Board = [];\n${say.countTo(me, r, "rows", `board.push(${row});`)}`,
    `const board: Board = ${me.slip(`Array.from({ length: rows }, () => ${row})`, `new Array(rows).fill(${row})`)};`,
  );
  const draw = (): string =>
    `const ${r} = ${say.randomBelow(me, "rows")};\nconst ${c} = ${say.randomBelow(me, "cols")};`;
  const square = `board[${r}][${c}]`;
  const free = me.slip(me.pick(`${square} === "C "`, `${square} !== "C*"`, `!isMine(board, ${r}, ${c})`), "mines > 0");
  const lay = (index: string): string => `board[Math.floor(${index} / cols)][${index} % cols] = "C*";`;
  const places = `const places: number[] = [];\n${say.countTo(me, "k", "rows * cols", "places.push(k);")}`;
  const mined = me.method(
    () =>
      `let placed = 0;\nwhile (placed < mines) {\n${draw()}\nif (${free}) {\n${square} = "C*";\n${say.increment(me, "placed")};\n}\n}`,
    () =>
      `let left = mines;\nwhile (left > 0) {\n${draw()}\nif (${free}) {\nleft${me.pick("--", " -= 1")};\n${square} = "C*";\n}\n}`,
    () =>
      `${places}\n${say.countTo(me, "k", "mines", `const [place] = places.splice(${say.randomBelow(me, "places.length")}, 1);\n${lay("place")}`)}`,
    () => {
      const swap = me.pick(
        "[places[k], places[other]] = [places[other], places[k]];",
        "const kept = places[k];\nplaces[k] = places[other];\nplaces[other] = kept;",
      );
      const step = `const other = k + ${say.randomBelow(me, "(places.length - k)")};\n${swap}\n${lay("places[k]")}`;
      return `${places}\n${say.countTo(me, "k", "mines", step)}`;
    },
    () =>
      `const chosen = new Set<number>();\nwhile (chosen.size < mines) {\nchosen.add(${say.randomBelow(me, "(rows * cols)")});\n}\nfor (const place of chosen) {\n${lay("place")}\n}`,
  );
  return `${covered}\n${mined}\nreturn board;`;
}

function aboutSquare(me: Author, test: (square: string) => string): string {
  return me.method(
    () => say.answer(me, test("board[row][col]")),
    () => `const square${me.pick("", ": string")} = board[row][col];\n${say.answer(me, test("square"))}`,
  );
}

export function isMine(me: Author): string {
  return aboutSquare(me, (square) => say.hasMine(me, square));
}

export function isVisible(me: Author): string {
  return aboutSquare(me, (square) => me.slip(say.startsWith(me, square, "V"), `${square}[0] !== "C"`));
}

export function numMines(me: Author): string {
  const mine = me.pick(`isMine(board, ${me.r}, ${me.c})`, say.hasMine(me, `board[${me.r}][${me.c}]`));
  const each = (body: string): string => say.forNeighbours(me, "row", "col", mine, body);
  const count = me.pick("count", "total", "found", "nearby");
  return me.method(
    () => `let ${count} = 0;\n${each(`${say.increment(me, count)};`)}\nreturn ${count};`,
    () => `let ${count}: number = 0;\n${each(`${say.increment(me, count)};`)}\nreturn ${count};`,
    () => `const ${count}: number[][] = [];\n${each(`${count}.push([${me.r}, ${me.c}]);`)}\nreturn ${count}.length;`,
  );
}

export function hasWon(me: Author): string {
  const faults = (square: string): string[] => {
    const safeButShut = me.pick(
      `(!(${say.hasMine(me, square)}) && !(${say.startsWith(me, square, "V")}))`,
      me.slip(`${square} === "C " || ${square} === "M "`, `${square} === "C "`),
      `["M ", "C "].includes(${square})`,
    );
    return me.shuffle([safeButShut, me.slip(say.startsWith(me, square, "?"), `${square} === "? "`)]);
  };
  const ifFault = (body: string): string =>
    say.forSquares(me, (square) => {
      const tests = me.pick(faults(square), [faults(square).join(" || ")]);
      return tests.map((test) => `if (${test}) {\n${body}\n}`).join("\n");
    });
  return me.method(
    () => `${ifFault("return false;")}\nreturn true;`,
    () => `let won = true;\n${ifFault("won = false;")}\nreturn won;`,
    () => `let left = 0;\n${ifFault(`${say.increment(me, "left")};`)}\n${say.answer(me, "left === 0")}`,
    () => `return !board.some((line) => line.some((square) => ${faults("square").join(" || ")}));`,
    () => say.answer(me, say.isEmpty(me, `board.flat().filter((square) => ${faults("square").join(" || ")})`)),
  );
}

export function reveal(me: Author): string {
  const { r, c } = me;
  const open = (row: string, col: string): string => {
    const square = `board[${row}][${col}]`;
    return `${square} = ${me.slip(me.pick('"V "', `"V" + ${square}[1]`, `\`V\${${square}[1]}\``), '"V *"')};`;
  };
  const shut = me.slip(
    me.pick(`!isVisible(board, ${r}, ${c})`, `board[${r}][${c}][0] !== "V"`),
    `board[${r}][${c}] === "C "`,
  );
  const spread = (row: string, col: string, body: string): string => {
    const clear = `numMines(board, ${row}, ${col}) ${me.pick("=== 0", "< 1")}`;
    return `if (${clear}) {\n${say.forNeighbours(me, row, col, shut, body)}\n}`;
  };
  const list = me.pick("queue", "pending", "todo", "work");
  const start = `const ${list}${me.pick("", ": number[][]")} = [[row, col]];`;
  const push = `${list}.push([${r}, ${c}]);`;
  const loop = (body: string): string => {
    const take = me.pick(
      `const [a, b] = ${list}.${me.pick("pop", "shift")}()!;`,
      `const next = ${list}.${me.pick("pop", "shift")}() as number[];\nconst a = next[0];\nconst b = next[1];`,
    );
    return `while (${list}.length ${me.pick("> 0", "!== 0", ">= 1")}) {\n${take}\n${body}\n}`;
  };
  const openAndPush = `${open(r, c)}\n${push}`;
  return me.method(
    () => `${open("row", "col")}\n${spread("row", "col", `reveal(board, ${r}, ${c});`)}`,
    () => `${start}\n${loop(`${open("a", "b")}\n${spread("a", "b", push)}`)}`,
    () => `${open("row", "col")}\n${start}\n${loop(spread("a", "b", openAndPush))}`,
    () => `${start}\n${open("row", "col")}\nfor (const [a, b] of ${list}) {\n${spread("a", "b", openAndPush)}\n}`,
  );
}
