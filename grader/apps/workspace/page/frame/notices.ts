import { element } from "../../../../hosts/browser/element.ts";
import { button } from "./controls.ts";

export interface Notice {
  text: string;
  /** A screen reader breaks off to read a problem. */
  tone?: "news" | "problem";
  /** By their labels. */
  actions?: Record<string, () => unknown>;
  /** It has no Dismiss: it stays until its cause has gone. */
  stays?: boolean;
}

/** What the page has to say under its toolbar: at most one notice on each subject. */
export class Notices {
  readonly element = element("div", { class: "notices", "aria-live": "polite" });
  private readonly shown = new Map<string, { text: string; row: HTMLElement }>();

  /** `home` takes the focus from a notice that goes. */
  constructor(private readonly home: HTMLElement) {}

  say(subject: string, { text, tone = "news", actions = {}, stays }: Notice): void {
    if (this.shown.get(subject)?.text === text) return;
    this.clear(subject);
    const all = { ...actions, ...(!stays && { Dismiss: () => this.clear(subject) }) };
    const row = element(
      "div",
      { class: tone },
      element("p", tone === "problem" ? { role: "alert" } : {}, text),
      ...Object.entries(all).map(([label, act]) => button(label, act)),
    );
    this.shown.set(subject, { text, row: this.element.appendChild(row) });
  }

  clear(subject: string): void {
    const row = this.shown.get(subject)?.row;
    if (row?.contains(document.activeElement)) this.home.focus();
    row?.remove();
    this.shown.delete(subject);
  }
}
