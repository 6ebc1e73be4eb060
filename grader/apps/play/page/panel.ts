import { element } from "../../../hosts/browser/element.ts";
import type { Checks } from "../status.ts";

/** Which details are open is kept over the reload that follows a save. */
const OPEN_KEY = "dozen-open";
const OVERVIEW = "Details";

/** Each state has a shape of its own, so that none is told by colour alone. */
const SHAPES: Record<string, string> = { passed: "✓", failed: "✕", missing: "✕", blocked: "…" };
const NOT_STARTED = "○";

/** The bar of visible checks. Each part's button opens its feedback above the bar. */
export class Panel {
  private readonly headline = element("p", { class: "headline", "aria-live": "polite" }, "Running the visible checks…");
  private readonly buttons = element("div", { class: "parts" });
  private readonly details = element("pre", { id: "details", tabindex: "0", hidden: "" });
  private readonly texts = new Map<string, string>();
  readonly element = element(
    "section",
    { "aria-label": "Visible checks" },
    element("div", { class: "bar" }, this.headline, this.buttons),
    this.details,
  );

  constructor() {
    this.element.addEventListener("keydown", (event) => event.key === "Escape" && this.open(""));
  }

  say(headline: string): void {
    if (this.headline.textContent !== headline) this.headline.textContent = headline;
  }

  show(checks: Checks): void {
    this.say(checks.headline);
    if (this.texts.size > 0) return;
    for (const { id, state, label, details } of checks.parts) {
      const shape = element("b", {}, SHAPES[state] ?? NOT_STARTED);
      this.addButton(id, details, { class: state, title: label, "aria-label": `${id}: ${label}` }).prepend(shape);
    }
    this.addButton(OVERVIEW, checks.details, { class: checks.toFix ? "overview to-fix" : "overview" });
    this.open(sessionStorage.getItem(OPEN_KEY) ?? "");
  }

  private addButton(name: string, text: string, attributes: Record<string, string>): HTMLElement {
    const button = element("button", { ...attributes, value: name, "aria-controls": "details" }, name);
    button.addEventListener("click", () => this.open(button.getAttribute("aria-expanded") === "true" ? "" : name));
    this.texts.set(name, text);
    return this.buttons.appendChild(button);
  }

  /** The empty name closes the details. */
  private open(name: string): void {
    sessionStorage.setItem(OPEN_KEY, name);
    this.details.hidden = !this.texts.has(name);
    this.details.textContent = this.texts.get(name) ?? "";
    for (const button of this.buttons.querySelectorAll("button")) {
      button.setAttribute("aria-expanded", String(button.value === name));
    }
  }
}
