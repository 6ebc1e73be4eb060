import { element } from "../../../hosts/browser/element.ts";

export interface GridActions {
  /** A click, Enter or Space. */
  primary(row: number, col: number): void;
  /** A right click, or one of `secondaryKeys`. */
  secondary(row: number, col: number): void;
  secondaryKeys: string[];
}

/**
 * Fills `container` with rows of buttons that work by mouse, keyboard and screen reader, and returns them by row.
 * The grid is one stop for the Tab key, and the arrow keys, Home and End move within it.
 */
export function buttonGrid(container: HTMLElement, rows: number, cols: number, actions: GridActions): HTMLElement[][] {
  const hadFocus = container.contains(document.activeElement);
  const cells = Array.from({ length: rows }, (_, row) => Array.from({ length: cols }, (_, col) => cellAt(row, col)));
  let tabStop = cells[0][0];
  tabStop.tabIndex = 0;

  container.setAttribute("role", "grid");
  container.style.setProperty("--rows", String(rows));
  container.style.setProperty("--cols", String(cols));
  container.replaceChildren(...cells.map((row) => element("div", { role: "row" }, ...row)));
  if (hadFocus) tabStop.focus();
  return cells;

  function cellAt(row: number, col: number): HTMLElement {
    const cell = element("button", { role: "gridcell", tabindex: "-1" });
    cell.addEventListener("click", () => actions.primary(row, col));
    cell.addEventListener("contextmenu", (event) => {
      event.preventDefault();
      actions.secondary(row, col);
    });
    cell.addEventListener("focus", () => {
      tabStop.tabIndex = -1;
      tabStop = cell;
      tabStop.tabIndex = 0;
    });
    cell.addEventListener("keydown", (event) => press(event, row, col));
    return cell;
  }

  function press(event: KeyboardEvent, row: number, col: number): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const targets: Record<string, [number, number]> = {
      ArrowUp: [row - 1, col],
      ArrowDown: [row + 1, col],
      ArrowLeft: [row, col - 1],
      ArrowRight: [row, col + 1],
      Home: [row, 0],
      End: [row, cols - 1],
    };
    const target = targets[event.key];
    if (target) cells[target[0]]?.[target[1]]?.focus();
    else if (actions.secondaryKeys.includes(event.key.toLowerCase())) actions.secondary(row, col);
    else return;
    event.preventDefault();
  }
}
