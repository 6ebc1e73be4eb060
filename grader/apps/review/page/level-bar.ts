import type { ManualSummary } from "../../../core/model/overview.ts";
import type { ManualPart } from "../../../core/model/suite.ts";
import { byId, element } from "../../../hosts/browser/element.ts";
import { choicesOf } from "./hand-marker.ts";

/** Shows a part's levels, with the one that the student has, or else hides the bar. Each button names its key. */
export function showLevels(part: ManualPart | undefined, mark: ManualSummary | undefined, hasOthers: boolean): void {
  const bar = byId("levels");
  bar.hidden = !part;
  document.body.classList.toggle("by-hand", !!part);
  if (!part) return;
  const button = (key: string, ...label: (Node | string)[]): HTMLElement =>
    element(
      "button",
      { type: "button", "data-press": key },
      element("kbd", {}, key.replace("Escape", "Esc")),
      " ",
      ...label,
    );
  const choices = choicesOf(part).filter(({ key, level }) => key !== "0" || !level);
  const levels = choices.map(({ key, level, points }) => {
    const name = level ?? (points > 0 ? "Full marks" : "Nothing");
    const made = button(key, name, " ", element("span", { class: "quiet" }, String(points)));
    made.ariaPressed = String(!!mark && mark.level === level && (!!level || mark.earned === points));
    return made;
  });
  const focused = bar.querySelector<HTMLElement>(":focus")?.dataset.press;
  bar.replaceChildren(
    element("strong", {}, `${part.id}, out of ${part.points}:`),
    ...levels,
    element("span", { class: "gap" }),
    ...(hasOthers ? [button("g", "Next part")] : []),
    button("Escape", "Leave"),
  );
  bar.querySelector<HTMLElement>(`[data-press="${focused}"]`)?.focus();
}
