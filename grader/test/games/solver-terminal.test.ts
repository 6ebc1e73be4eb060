import { join } from "node:path";
import { expect, test } from "vitest";
import { dozenHere } from "../support/in-process.ts";
import { projectFile, scratch } from "../support/run.ts";
import { startingWith, unfolded } from "../support/text.ts";
import { longTest } from "../support/long.ts";

const REFERENCE = projectFile("reference/solver/solver.ts");
// A right solver must not be stopped because the machine is busy.
const PATIENT = ["--timeout", "60"];

function program(name, source, args, options) {
  const file = join(scratch({ "solver.ts": source }), "solver.ts");
  return dozenHere(["run", "solver", name, "--file", file, ...args], options);
}

test("display shows a game move by move, with the rule behind each", async () => {
  const { status, stdout } = await program("display", REFERENCE, ["Easy", "3", ...PATIENT]);
  expect(status).toBe(0);
  expect(stdout).toContain("Move 1: Reveal [0, 0]\nCorner guess.");
  expect(stdout).toContain(" 0|>0 0 1 . . . . . . .\n");
  expect(stdout).toContain("Flag [0, 8]\nAll mines. The 1 at [0, 9] has exactly 1 unrevealed neighbour");
  expect(stdout).toContain("Reveal [3, 0]\nAll safe. The 1 at [2, 0] has its 1 flag");
  expect(stdout).toContain("Won! All 90 safe tiles are revealed, in 21 moves.");
});

test("display shows the mines of a lost game, fits 80 columns, and repeats a random game exactly", async () => {
  const args = ["--player", "random", "--level", "hard", "--seed", "2", "--safe-start", ...PATIENT];
  const first = await program("display", REFERENCE, args);
  const second = await program("display", REFERENCE, args);
  expect(first.stdout).toMatch(/Move 2: .*\nRandom guess[^]*Lost on the mine at/);
  expect(first.stdout.slice(first.stdout.lastIndexOf("Move ")).match(/\*/g)).toHaveLength(99);
  expect(first.stdout).not.toMatch(/.{81}/);
  expect(second.stdout).toBe(first.stdout);
});

test("stats puts seeded results beside the study's, with a progress bar on standard error", async () => {
  const { status, stdout, stderr } = await program("stats", REFERENCE, ["single", "--games", "100", ...PATIENT]);
  expect(status).toBe(0);
  expect(unfolded(stdout)).toContain("single point easy 84.0% (75.6 to 89.9) 76% 77.3 (71.2 to 83.4) 75");
  expect(unfolded(stdout)).toContain("single point medium 35.0% (26.4 to 44.7) 35% 141.0 (122.3 to 159.7) 147");
  expect(unfolded(stdout)).toContain("single point hard 1.0% (0.2 to 5.4) 1% 68.3 (47.4 to 89.2) 169");
  expect(stdout).not.toMatch(/.{81}/);
  expect(stderr).toMatch(/\[#+\] 100%/);
});

longTest("safestTile wins hard games, given a --safe-start that npm kept for itself", async () => {
  const env = { npm_config_safe_start: "true" };
  const { stdout } = await program("stats", REFERENCE, ["safest", "hard", "20", ...PATIENT], { env });
  expect(stdout).toContain("20 games a row, with a safe start.");
  expect(Number(/safest tile +hard +([\d.]+)%/.exec(stdout)[1])).toBeGreaterThanOrEqual(30);
});

test("stats on the starter says why each player's games were stopped", async () => {
  const { status, stdout } = await program("stats", projectFile("starter/solver/solver.ts"), ["20", ...PATIENT]);
  expect(status).toBe(1);
  expect(unfolded(stdout)).toContain("single point: 60 games were stopped. In easy game 1, nextMoves gave no move");
  expect(unfolded(stdout)).toContain("randomTile chose [0, 0], which is not hidden, so the game made no progress.");
  expect(stdout).not.toContain("0.0%");
});

test("stats skips the bonus's player while that is a stub, and calls it no error", async () => {
  const stub = /^export function safestTile[^]*?^}/m;
  const source = REFERENCE.replace(stub, stub.exec(projectFile("starter/solver/solver.ts"))[0]);
  const { status, stdout, stderr } = await program("stats", source, ["easy", "3", ...PATIENT]);
  expect(stdout).toMatch(/single point +easy +\d+\.\d%.*\nsafest tile +easy +- not played/);
  expect(stdout).toContain("The safest tile player was skipped: the bonus is still a stub.");
  expect(stdout + stderr).not.toContain("stopped");
  expect(status).toBe(0);
});

longTest("a player that loops is given up, and the next one still plays", async () => {
  const source = startingWith(REFERENCE, "nextMoves", "while (true) {}");
  const { stdout } = await program("stats", source, ["single", "random", "5"]);
  expect(unfolded(stdout)).toContain("2 games were stopped. It ran out of time in 2, so it played no more.");
  expect(unfolded(stdout)).toContain("nextMoves did not finish in 2 seconds");
  expect(stdout).toMatch(/single point +hard +- not played/);
  expect(stdout).toMatch(/random +hard +0\.0%/);
});

longTest("each kind of bad answer ends its own game, with its own message", async () => {
  const answers = {
    'throw new Error("oops")': "nextMoves threw an error on line",
    "return [0, 0]": "nextMoves returned [0,0]. It should return two lists",
    "return { flag: [], reveal: [0, 0] }": "nextMoves gave 0 as a position.",
    "return { flag: [], reveal: [[0, 10]] }": "nextMoves gave [0, 10], which is off the board",
    "return { flag: [[0, 0]], reveal: [] }": "nextMoves put a flag on [0, 0], which is not a mine.",
  };
  for (const [code, message] of Object.entries(answers)) {
    const { status, stdout } = await program("display", startingWith(REFERENCE, "nextMoves", `${code};`), [
      "3",
      ...PATIENT,
    ]);
    expect(unfolded(stdout)).toContain(`Stopped. ${message}`);
    expect(status).toBe(1);
  }
});

const REFUSALS = [
  { args: ["--level", "expert"], says: '"expert" is not a level. Choose from easy, medium, hard.' },
  { args: ["--games", "0"], says: "--games needs a whole number from 1" },
  { args: ["singel"], says: '"singel" is not an option.' },
  { args: ["7"], env: { npm_config_seed: "true" }, says: "npm kept --seed for itself." },
];

test.each(REFUSALS)("stats refuses $args", async ({ args, env, says }) => {
  const { status, stderr } = await program("stats", REFERENCE, args, { env });
  expect(stderr).toContain(says);
  expect(status).toBe(2);
});
