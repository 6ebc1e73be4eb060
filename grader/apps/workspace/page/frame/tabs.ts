import { element } from "../../../../hosts/browser/element.ts";

/** A row of tabs. It is one stop for Tab, and the arrows, Home and End move within it. */
export class Tabs {
  readonly element: HTMLElement;
  selected = "";
  private readonly buttons = new Map<string, HTMLButtonElement>();

  constructor(
    label: string,
    private readonly onSelect: (key: string) => void,
  ) {
    this.element = element("div", { class: "tabs", role: "tablist", "aria-label": label });
    this.element.addEventListener("keydown", (event) => this.move(event));
  }

  add(key: string, panel: HTMLElement, ...label: (Node | string)[]): HTMLButtonElement {
    const attributes = { role: "tab", "aria-controls": panel.id, "aria-selected": "false", tabindex: "-1" };
    const button = element("button", attributes, ...label);
    button.addEventListener("click", () => this.select(key));
    this.buttons.set(key, button);
    return this.element.appendChild(button);
  }

  select(key: string): void {
    if (key === this.selected || !this.buttons.has(key)) return;
    this.selected = key;
    for (const [own, button] of this.buttons) {
      button.setAttribute("aria-selected", String(own === key));
      button.tabIndex = own === key ? 0 : -1;
    }
    this.onSelect(key);
  }

  private move(event: KeyboardEvent): void {
    const keys = [...this.buttons].flatMap(([key, { hidden }]) => (hidden ? [] : key));
    const at = keys.indexOf(this.selected);
    const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % keys.length, Home: 0, End: -1 }[event.key];
    if (to === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    this.select(keys.at(to)!);
    this.buttons.get(this.selected)!.focus();
  }
}
