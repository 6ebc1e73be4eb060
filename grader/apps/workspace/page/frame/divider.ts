import { element } from "../../../../hosts/browser/element.ts";

const [LEAST, MOST, STEP] = [15, 75, 4];

export interface Divided {
  label: string;
  /** It sets the CSS variable of this name on `grid`, as a percentage. */
  name: string;
  grid: HTMLElement;
  /** The side of the grid that the share is measured from. */
  from: "left" | "right" | "bottom";
  share: number;
}

/** A line between two panes, to drag or to move with the arrows. */
export function divider({ label, name, grid, from, share }: Divided): HTMLElement {
  const line = element("div", {
    class: `divider ${name}`,
    role: "separator",
    tabindex: "0",
    "aria-label": label,
    "aria-orientation": from === "bottom" ? "horizontal" : "vertical",
  });
  function set(wanted: number): void {
    share = Math.min(MOST, Math.max(LEAST, wanted));
    grid.style.setProperty(`--${name}`, `${share}%`);
    line.setAttribute("aria-valuenow", String(Math.round(share)));
  }
  set(share);

  line.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    line.setPointerCapture(event.pointerId);
  });
  line.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    if (!line.hasPointerCapture(pointerId)) return;
    const { left, right, bottom, width, height } = grid.getBoundingClientRect();
    const shares = {
      left: (clientX - left) / width,
      right: (right - clientX) / width,
      bottom: (bottom - clientY) / height,
    };
    set(100 * shares[from]);
  });
  line.addEventListener("keydown", (event) => {
    const towardsStart = { ArrowLeft: 1, ArrowUp: 1, ArrowRight: -1, ArrowDown: -1 }[event.key];
    if (!towardsStart) return;
    event.preventDefault();
    set(share + STEP * towardsStart * (from === "left" ? -1 : 1));
  });
  return line;
}
