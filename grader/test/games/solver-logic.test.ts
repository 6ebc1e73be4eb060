import fc from "fast-check";
import { expect, test } from "vitest";
import { isView, safestTiles } from "../../../fixtures/solver/generators.ts";
import * as judges from "../../../fixtures/solver/judges.ts";
import * as reference from "../../../reference/solver/solver.ts";
import { mean, winRate } from "../../../starter/solver/game/estimates.ts";
import { newGame, reveal, viewOf } from "../../../starter/solver/game/minefield.ts";
import { makeMoves } from "../../../starter/solver/game/moves.ts";
import { stepsOf } from "../../../starter/solver/game/steps.ts";
import { projectFile } from "../support/run.ts";
import { longTest } from "../support/long.ts";

const TILES = { ".": "hidden", F: "flag" };
const viewFrom = (...rows) => rows.map((row) => row.split(" ").map((symbol) => TILES[symbol] ?? Number(symbol)));
const seeds = (count) => Array.from({ length: count }, (_, index) => index + 1);
const hiddenIn = (view) => view.flat().filter((tile) => tile === "hidden").length;

longTest("the reference's safest tile agrees with listing every layout, in real endgames", () => {
  let compared = 0;
  for (const seed of seeds(150)) {
    const game = newGame({ player: "safest", level: "medium", seed, safeStart: true });
    while (!game.ending) {
      const view = viewOf(game);
      const moves = reference.singlePoint(view);
      if (moves.flag.length + moves.reveal.length === 0) {
        moves.reveal.push(reference.safestTile(view, 40));
        if (hiddenIn(view) <= 18) {
          expect(safestTiles(view, 40)).toContainEqual(moves.reveal[0]);
          compared++;
        }
      }
      makeMoves(game, { by: "singlePoint", moves });
    }
  }
  expect(compared).toBeGreaterThan(30);
});

test("each step names a number that does prove it, or is a guess made when none does", () => {
  const rules = new Set();
  for (const seed of seeds(20)) {
    const game = newGame({ player: "single", level: "easy", seed, safeStart: false });
    while (!game.ending) {
      const view = viewOf(game);
      for (const { rule, clue, tiles } of stepsOf(game, { by: "nextMoves", moves: reference.nextMoves(view) })) {
        rules.add(rule);
        if (clue) {
          const around = reference.neighbours(view, ...clue);
          const counted = rule === "mines" ? ["flag", "hidden"] : ["flag"];
          expect(around.filter(([r, c]) => counted.includes(view[r][c]))).toHaveLength(view[clue[0]][clue[1]]);
          expect(around).toEqual(expect.arrayContaining(tiles));
        } else {
          expect(reference.singlePoint(view)).toEqual({ flag: [], reveal: [] });
          expect(rule).toBe(reference.cornerTile(view) ? "corner" : "random");
        }
      }
    }
  }
  expect([...rules]).toEqual(expect.arrayContaining(["mines", "safe", "corner"]));
});

test.each([
  { safeStart: true, least: 0, most: 0 },
  { safeStart: false, least: 160, most: 250 }, // 99 tiles in 480 are mines
])("with safeStart $safeStart, $least to $most first tiles in 1,000 are mines", ({ safeStart, least, most }) => {
  const games = seeds(1000).map((seed) => newGame({ player: "random", level: "hard", seed, safeStart }));
  for (const game of games) reveal(game, 0);
  const lost = games.filter((game) => game.ending).length;
  expect(lost).toBeGreaterThanOrEqual(least);
  expect(lost).toBeLessThanOrEqual(most);
  expect(new Set(games.map((game) => game.mines.filter(Boolean).length))).toEqual(new Set([99]));
});

test.each([
  { name: "76 wins in 100", estimate: winRate(76, 100), expected: [76, 66.8, 83.3] },
  { name: "no wins in 100", estimate: winRate(0, 100), expected: [0, 0, 3.7] },
  { name: "a mean of five, where t is 2.776", estimate: mean([10, 20, 30, 40, 50], 90), expected: [30, 10.4, 49.6] },
  { name: "a mean of one", estimate: mean([7], 90), expected: [7, 0, 90] },
])("the 95% interval of $name", ({ estimate: { value, low, high }, expected }) => {
  expect([value, low, high].map((figure) => Number(figure.toFixed(1)))).toEqual(expected);
});

test.each([
  { name: "a real position", allowed: true, view: viewFrom(". . .", "1 2 1") },
  { name: "a zero that has not flooded", allowed: false, view: viewFrom("0 .") },
  { name: "a wrong flag", allowed: false, view: viewFrom("F 1 F") },
  { name: "numbers that fit only one at a time", allowed: false, view: viewFrom(". .", "1 2") },
])("the fixtures allow $name: $allowed", ({ view, allowed }) => expect(isView(view)).toBe(allowed));

test("the judges complain about any nonsense, and never throw", () => {
  const nonsense = fc.array(fc.anything({ withNullPrototype: true, withSparseArray: true }), { minLength: 1 });
  const view = viewFrom(". .");
  const positions = [
    [40, 0],
    [40, 1],
  ];
  const guesses = positions.map((position) => ({ flag: [], reveal: [position] }));
  const complains = (answers) =>
    [judges.onlyHidden, judges.reachesAll].every((judge) => judge(answers, [view], positions)?.message) &&
    Boolean(judges.guessVaries(answers, [view], guesses)?.message);
  fc.assert(fc.property(nonsense, complains), { seed: 1 });
});

test("the handout's worked examples are right", () => {
  const handout = projectFile("starter/solver/HANDOUT.md");
  const view = viewFrom(...[...handout.matchAll(/^\d \| {2}(.*)$/gm)].map(([, row]) => row));
  const value = (code) =>
    new Function("view", ...Object.keys(reference), `return ${code}`)(view, ...Object.values(reference));
  const examples = [...handout.matchAll(/^(\w+\(.*\)); \/\/ (.*)$/gm)];
  expect(isView(view)).toBe(true);
  expect(examples).toHaveLength(8);
  for (const [, call, answers] of examples) expect(answers.split(" or ").map(value), call).toContainEqual(value(call));
});
