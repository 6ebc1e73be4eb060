// Boards and texts as reports/html shows them, with a tint for each of the legend's symbols.
import type { BoardView, Drawing } from "../../../reports/view/board.ts";
import type { Panel, PanelLine } from "../../../reports/view/panel.ts";
import type { Legend } from "../../core/model/suite.ts";
import { element } from "../../hosts/browser/element.ts";

/** This many degrees between one symbol's hue and the next keeps any number of them apart. */
const HUE_STEP = 137.5;

/** What a marked square means. */
const MARKS = { differs: "A frame marks a difference", changed: "A frame marks a change" };
type Mark = keyof typeof MARKS;

export function boardsElement({ boards, key }: Drawing, legend: Legend, mark: Mark = "differs"): HTMLElement {
  const symbols = Object.keys(legend);
  const tint = (symbol: string): Record<string, string> =>
    symbols.includes(symbol) ? { class: "tile", style: `--hue: ${215 + HUE_STEP * symbols.indexOf(symbol)}` } : {};
  const meanings = key.flatMap(({ symbol, meaning }) => [
    element("span", {}, element("code", tint(symbol), symbol), " is ", element("code", {}, meaning)),
    " ",
  ]);
  const isMarked = boards.some(({ rows }) => rows.flat().some(({ marked }) => marked));
  const difference = isMarked ? [element("span", {}, MARKS[mark])] : [];
  const tables = boards.map((board) => boardElement(board, tint, mark));
  return element(
    "div",
    { class: "drawing" },
    element("div", { class: `boards ${mark}`, tabindex: "0", role: "group", "aria-label": "Boards" }, ...tables),
    element("p", { class: "key" }, ...meanings, ...difference),
  );
}

function boardElement(
  { label, rows }: BoardView,
  tint: (symbol: string) => Record<string, string>,
  mark: Mark,
): HTMLElement {
  const heads = rows[0].map((_, column) => element("th", { scope: "col" }, String(column)));
  const body = rows.map((row, index) => {
    const squares = row.map(({ text, marked }) => {
      const differs = element("span", { class: "visually-hidden" }, ` (${mark})`);
      return element("td", tint(text), marked ? element("mark", {}, text, differs) : text);
    });
    return element("tr", {}, element("th", { scope: "row" }, String(index)), ...squares);
  });
  const top = element("tr", {}, element("td"), ...heads);
  return element("table", { class: "board" }, element("caption", {}, label), top, ...body);
}

export function panelsElement(panels: Panel[]): HTMLElement {
  const figures = panels.map(({ label, lines }) =>
    element(
      "figure",
      { class: "panel" },
      element("figcaption", {}, label),
      element("div", {}, ...lines.map(lineElement)),
    ),
  );
  return element("div", { class: "panels" }, ...figures);
}

function lineElement({ number, same, differs, typed, isTyped, aside, marked }: PanelLine): HTMLElement {
  const text = [
    same,
    differs && element("mark", {}, differs),
    isTyped ? element("kbd", {}, typed) : "",
    aside && element("i", {}, aside),
  ];
  return element(
    "div",
    marked ? { class: "marked" } : {},
    number && element("span", {}, number),
    element("samp", {}, ...text),
  );
}
