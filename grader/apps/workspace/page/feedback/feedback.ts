import { simplestFailure } from "../../../../../reports/view/part.ts";
import { type ResultView, view } from "../../../../../reports/view/view.ts";
import { element } from "../../../../hosts/browser/element.ts";
import type { Workspace } from "../workspace.ts";
import { patch, tag } from "./patch.ts";
import { Report } from "./report.ts";

/** A result that is replaced sooner than this is never shown as old, which would flicker at every key. */
const OLD_AFTER_MS = 250;

export function feedbackPane(workspace: Workspace, container: HTMLElement): void {
  const headline = element("h2", {}, "Running the checks…");
  const age = element("p", { class: "age" }, "They run by themselves whenever you pause.");
  const progress = element("div", { class: "progress", "aria-hidden": "true" });
  const report = element("div", { class: "report" });
  const pane = element("div", { class: "feedback" }, element("div", { class: "top" }, headline, progress, age), report);
  // Outside the pane, so that a result is read out whichever tab is in front.
  const spoken = element("p", { class: "visually-hidden", role: "status", id: "spoken-result" });
  container.append(pane);
  container.closest("main")!.append(spoken);

  /** What the student has opened or closed, which a new result leaves so. */
  const chosen = new Map<string, boolean>();
  let suggested: string[] = [];
  report.addEventListener("click", ({ target }) => {
    const details = (target as Element).closest("summary")?.parentElement as HTMLDetailsElement | undefined;
    if (details) chosen.set(details.dataset.key!, !details.open);
  });

  function showAge(): void {
    if (!workspace.checked) return;
    pane.classList.toggle("old", !workspace.isChecked);
    age.textContent = workspace.isChecked ? "Up to date with your code." : "From before your last edit. Checking…";
  }
  workspace.on("edited", () => {
    const { checked } = workspace;
    setTimeout(() => workspace.checked === checked && showAge(), OLD_AFTER_MS);
  });
  workspace.on("checked", ({ result }) => {
    const shown = view(result);
    // A half-typed line is no reason to close what the student is reading.
    if (shown.broken.length === 0) suggested = worthOpening(shown);
    const hadFocus = report.contains(document.activeElement);
    // A shorter report would drag the scroll up with it.
    pane.style.minHeight = container.scrollTop > 0 ? `${container.scrollTop + container.clientHeight}px` : "";
    patch(report, new Report(workspace, result, shown, (key) => chosen.get(key) ?? suggested.includes(key)).content());
    patch(
      progress,
      shown.parts.map(({ state }) => state !== "optional" && state !== "manual" && tag("span", state)),
    );
    patch(headline, [shown.headline]);
    if (workspace.isChecked) patch(spoken, [inBrief(shown)]);
    if (hadFocus && !report.contains(document.activeElement)) container.focus({ preventScroll: true });
    showAge();
  });
}

/** The part to do next, and the first that was begun and fails. With none, what is left to tidy. */
function worthOpening({ parts, next, rules }: ResultView): string[] {
  const begun = parts.find(({ state }) => state === "failed")?.id;
  // A type error is often the very cause of a failing check.
  const due = rules.filter(({ rule, advice }) => rule === "type-errors" || (next === undefined && !advice));
  const weak = next === undefined ? parts.filter(({ hints }) => hints.length > 0).map(({ id }) => id) : [];
  return [...[next, begun, ...weak].map((id) => `part ${id}`), ...due.map(({ rule }) => `rule ${rule}`)];
}

function inBrief({ headline, problem, broken, parts }: ResultView): string {
  const [failing] = parts.flatMap((part) => simplestFailure(part) ?? []);
  return `${headline} ${problem ?? broken[0]?.message ?? failing?.heading ?? ""}`.trim();
}
