// What is there at one step: the variables, the running calls and the terminal.
import { type BoardToDraw, draw, isGrid, isTable, usesLegend } from "../../../reports/view/board.ts";
import { dialoguePanel } from "../../../reports/view/panel.ts";
import { printable } from "../../../reports/wording.ts";
import { rowsOf } from "../../core/checks/readings.ts";
import type { Legend } from "../../core/model/suite.ts";
import type { Notation } from "../../core/ports.ts";
import { element } from "../../hosts/browser/element.ts";
import { boardsElement, panelsElement } from "../drawing/drawing.ts";
import { argument, inline } from "./changes.ts";
import { callName, lineName } from "./sentence.ts";
import type { Running, Timeline, Variable } from "./timeline.ts";

/** Of a deep stack, this many calls are listed at each end. */
const ENDS_OF_A_STACK = 6;
/** Below this, rows of plain values are more likely pairs than a board. */
const LEAST_COLUMNS = 3;

export interface Showing {
  timeline: Timeline;
  at: number;
  /** The running call whose variables are shown. */
  call: number;
  legend: Legend;
  notation: Notation;
  choose(running: Running): void;
  toChange(variable: Variable, by: 1 | -1): void;
}

/** `key` finds it again once the step has been drawn anew. */
function button(
  key: string,
  attributes: Record<string, string>,
  press: () => void,
  ...content: (Node | string)[]
): HTMLElement {
  const made = element("button", { type: "button", "data-focus": key, ...attributes }, ...content);
  made.addEventListener("click", press);
  return made;
}

export function variablesSection(showing: Showing): HTMLElement {
  const { timeline, at, call, legend, notation } = showing;
  const [own, globals] = [timeline.variables(at, call), timeline.variables(at)];
  const isBoard = (value: unknown): value is unknown[][] =>
    usesLegend(value, legend, notation) || (isTable(value) && value.length > 1 && value[0].length >= LEAST_COLUMNS);
  const boards = [...own, ...globals].flatMap(({ name, value, before }): BoardToDraw[] =>
    isBoard(value)
      ? [{ label: printable(name), grid: value, against: isGrid(before?.value) ? before.value : undefined }]
      : [],
  );
  const table = (caption: string, variables: Variable[]): HTMLElement[] => {
    const rows = variables.map((variable) => row(variable, isBoard(variable.value), showing));
    return rows.length > 0 ? [element("table", { class: "variables" }, element("caption", {}, caption), ...rows)] : [];
  };
  const when = timeline.isRead(at, call) ? "" : ", as they were when it made its call";
  const tables = [
    ...table(`In ${printable(callName(timeline.trace.calls[call]))}${when}`, own),
    ...table("At the top level", globals),
  ];
  return element(
    "div",
    { class: "values" },
    element(
      "div",
      {},
      element("h3", {}, "Variables"),
      ...(tables.length > 0 ? tables : [element("p", { class: "quiet" }, "None yet.")]),
    ),
    boards.length > 0 ? boardsElement(draw(boards, legend, notation), legend, "changed") : "",
  );
}

function row(variable: Variable, isDrawn: boolean, { notation, toChange }: Showing): HTMLElement {
  const { value, changed, before, call } = variable;
  const name = printable(variable.name);
  const old = before && !isDrawn ? inline(before.value, notation) : undefined;
  const note = !changed ? "" : old ? `was ${printable(old)}` : before ? "changed" : "new";
  const shown = isDrawn
    ? element("span", { class: "quiet" }, "as drawn")
    : element("code", {}, printable(notation.show(value)));
  const toward = (by: 1 | -1, sign: string, label: string): HTMLElement =>
    button(
      `${by} ${call === undefined} ${name}`,
      { "aria-label": label, title: label },
      () => toChange(variable, by),
      sign,
    );
  return element(
    "tr",
    changed ? { class: "changed" } : {},
    element("th", { scope: "row" }, element("code", {}, name)),
    element("td", {}, shown, " ", note && element("em", {}, note)),
    element("td", {}, toward(-1, "‹", `Last change of ${name}`), toward(1, "›", `Next change of ${name}`)),
  );
}

export function callsSection({ timeline, at, call: chosen, notation, choose }: Showing): HTMLElement {
  const stack = timeline.stack(at);
  const item = (running: Running): HTMLElement => {
    const call = timeline.trace.calls[running.call];
    const given = call.given?.map(([name, index]) => argument(timeline.value(index), notation) ?? name);
    const text = call.name.startsWith("<") || !given ? callName(call) : `${call.name}(${given.join(", ")})`;
    const where = element("span", { class: "quiet" }, printable(lineName(timeline.steps[running.step])));
    const state = { "aria-pressed": String(running.call === chosen) };
    return element(
      "li",
      {},
      button(`call ${running.call}`, state, () => choose(running), element("code", {}, printable(text)), " ", where),
    );
  };
  const hidden = stack.length - 2 * ENDS_OF_A_STACK;
  const items =
    hidden > 1
      ? [
          ...stack.slice(0, ENDS_OF_A_STACK).map(item),
          element("li", { class: "quiet" }, `${hidden} more calls`),
          ...stack.slice(-ENDS_OF_A_STACK).map(item),
        ]
      : stack.map(item);
  return element("div", {}, element("h3", {}, "Calls, the newest first"), element("ol", { class: "calls" }, ...items));
}

/** Nothing for a run that never uses its terminal. */
export function terminalSection({ timeline, at }: Showing): HTMLElement | "" {
  if (timeline.trace.dialogue.length === 0) return "";
  const panel = dialoguePanel("", rowsOf(timeline.dialogue(at)), false);
  return element("div", {}, element("h3", {}, "Printed so far"), panelsElement([panel]));
}
