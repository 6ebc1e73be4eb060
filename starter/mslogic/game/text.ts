// The text UI. It reads one command from each line of its input.
import { createInterface } from "node:readline";
import { connect, showProblem, StudentError } from "dozen/game";
import { APPEARANCES, STATES } from "./appearances.ts";
import { HEIGHT, WIDTH } from "./field.ts";
import type * as Rules from "./rules.ts";

const rules = connect<typeof Rules>(new URL("./rules.ts", import.meta.url));

const HELP = `Commands (the first letter is enough):
  clear X Y   clear the cell in column X and row Y, as in "c 3 0"
  mark X Y    mark that cell as a mine
  new         start a new game
  help        show this list
  quit        stop
X is 0 to ${WIDTH - 1} and Y is 0 to ${HEIGHT - 1}. Clearing a mine or marking a safe cell loses.`;

const MOVE = /^(c|clear|m|mark)[\s(]*(-?\d+)[\s,]+(-?\d+)\)?$/;

/** The methods whose problem has been shown, so that it is not shown again after every move. */
const reported = new Set<string>();

function print({ cells, state, seconds, problems }: Rules.Snapshot): void {
  const columns = Array.from({ length: WIDTH }, (_, x) => x);
  const rows = cells.map(
    (row, y) => `  ${y} | ${row.map((cell) => (cell ? APPEARANCES[cell].symbol : "!")).join(" ")}`,
  );
  console.log(["", `    x ${columns.join(" ")}`, `  y +${"--".repeat(WIDTH)}`, ...rows, ""].join("\n"));
  const again = state === "WON" || state === "LOST" ? ' Type "new" to play again.' : "";
  console.log(`Time: ${seconds ?? "?"} s. ${state ? STATES[state] : ""}${again}`);
  for (const [name, problem] of problems) {
    if (!reported.has(name)) showProblem(problem);
    reported.add(name);
  }
}

async function play(step: Promise<Rules.Snapshot>): Promise<void> {
  try {
    print(await step);
  } catch (error) {
    if (!(error instanceof StudentError)) throw error;
    showProblem(error);
  }
}

async function obey(command: string): Promise<void> {
  if (command === "n" || command === "new") return play(rules.newGame());
  if (command === "h" || command === "help" || command === "?") return console.log(HELP);
  const move = MOVE.exec(command);
  if (!move) return console.log(`That is not a command.\n${HELP}`);
  const [x, y] = [Number(move[2]), Number(move[3])];
  if (x < 0 || x >= WIDTH || y < 0 || y >= HEIGHT) return console.log(`That cell is off the field.\n${HELP}`);
  return play(rules.move(command.startsWith("c") ? "clear" : "mark", x, y));
}

console.log(HELP);
await play(rules.newGame());
process.stdout.write("> ");
for await (const line of createInterface({ input: process.stdin })) {
  const command = line.trim().toLowerCase();
  if (command === "q" || command === "quit" || command === "exit") break;
  if (command) await obey(command);
  process.stdout.write("> ");
}
// An input that is still open would keep the program waiting.
process.stdin.destroy();
console.log("\nGoodbye.");
