// A table with a plot in each row: a dot for the value, a whisker for its interval and a diamond for the study's.
import { make } from "./dom.ts";
import { type Estimate, intervalText, winRate } from "./estimates.ts";
import { describeLevel, type Level, LEVEL_NAMES, PLAYERS, safeTiles } from "./settings.ts";
import { STUDY, STUDY_GAMES } from "./study.ts";
import { estimatesOf, gamesPlayed, type Row } from "./trial.ts";

interface Scale {
  most: number;
  unit: string;
}

const PERCENT: Scale = { most: 100, unit: "%" };

export function drawPlot(table: HTMLTableElement, rows: Row[]): void {
  for (const body of [...table.tBodies]) body.remove();
  for (const level of LEVEL_NAMES) {
    const tiles = { most: safeTiles(level), unit: "" };
    const lines = rows.filter((row) => row.level === level).map((row) => line(row, tiles));
    table.append(make("tbody", "", heading(level, tiles), ...lines));
  }
}

function heading(level: Level, tiles: Scale): HTMLElement {
  const name = make("th", "", level, make("small", "", describeLevel(level)));
  name.colSpan = 2;
  const axes = [PERCENT, tiles].flatMap(({ most, unit }) => {
    const ticks = [0, Math.round(most / 2), most].map((tick) => make("span", "", `${tick}${unit}`));
    return [make("td", "", "yours"), make("td", "figure", "study"), make("td", "", make("div", "axis", ...ticks))];
  });
  return make("tr", "level", name, ...axes);
}

function line(row: Row, tiles: Scale): HTMLElement {
  const ours = estimatesOf(row);
  const study = STUDY[row.player]?.[row.level];
  return make(
    "tr",
    "",
    make("th", "", PLAYERS[row.player]),
    make("td", "figure", gamesPlayed(row).toLocaleString("en")),
    ...cells(PERCENT, ours?.wins, study && winRate(study.wins, STUDY_GAMES)),
    // The study gives no spread for its tiles.
    ...cells(tiles, ours?.tiles, study && { value: study.tiles, low: study.tiles, high: study.tiles }),
  );
}

function cells({ most, unit }: Scale, ours?: Estimate, study?: Estimate): HTMLElement[] {
  const figures = ours ? [make("b", "", ours.value.toFixed(1) + unit), make("small", "", intervalText(ours))] : [];
  return [
    make("td", "value", ...figures),
    make("td", "figure", study ? Math.round(study.value) + unit : ""),
    make("td", "plot", make("div", "track", ...marks("study", most, study), ...marks("ours", most, ours))),
  ];
}

function marks(whose: string, most: number, estimate?: Estimate): HTMLElement[] {
  if (!estimate) return [];
  const along = (value: number): string => `${(100 * value) / most}%`;
  const [whisker, mark] = [make("i", `whisker ${whose}`), make("i", `mark ${whose}`)];
  whisker.style.left = along(estimate.low);
  whisker.style.width = along(estimate.high - estimate.low);
  mark.style.left = along(estimate.value);
  return [whisker, mark];
}
