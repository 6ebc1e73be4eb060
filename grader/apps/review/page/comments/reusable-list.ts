// The reusable comments that fit what a TA has typed.
import { showDeduction } from "../../../../core/model/comment.ts";
import { count, printable } from "../../../../../reports/wording.ts";
import { byId, element } from "../../../../hosts/browser/element.ts";
import type { ReusableView } from "../../protocol.ts";

export class ReusableList {
  all: ReusableView[] = [];
  /** The one that Enter would give, in place of the words that were typed. */
  chosen?: ReusableView;
  #shown: ReusableView[] = [];

  constructor(private readonly on: { give(): void; change(reusable: ReusableView): void }) {}

  /** A number chooses one. Words only narrow the list, so that a new comment never turns into an old one. */
  filter(typed: string): void {
    const words = typed.toLowerCase().split(/\s+/).filter(Boolean);
    const offered = this.all.filter(({ retired }) => !retired);
    this.chosen = offered.find(({ number }) => String(number) === typed.trim());
    const fits = ({ text }: ReusableView): boolean => words.every((word) => text.toLowerCase().includes(word));
    this.#shown = this.chosen ? offered : (words.length > 0 ? this.all : offered).filter(fits);
    this.#draw();
  }

  /** Says whether there was any to move to. */
  move(by: 1 | -1): boolean {
    const offered = this.#shown.filter(({ retired }) => !retired);
    const [before, at] = [this.chosen, offered.indexOf(this.chosen!)];
    this.chosen = offered[Math.min(at + by, offered.length - 1)];
    this.#draw();
    return this.chosen !== before;
  }

  #draw(): void {
    byId("reusables").replaceChildren(...this.#shown.map((each) => this.#item(each)));
    byId("reusables").querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
    byId("reusable-chosen").textContent = this.chosen ? printable(this.chosen.text) : "";
  }

  #item(reusable: ReusableView): HTMLElement {
    const { number, text, deduct, holders, retired, problem } = reusable;
    const facts = [deduct && showDeduction(deduct), count(holders, "student"), retired && "not offered"];
    const small = element("small", {}, problem ? "Damaged: change it to mend it" : facts.filter(Boolean).join(" · "));
    const words = element("span", {}, printable(text), small);
    const give = element("button", { type: "button", tabindex: "-1" }, element("kbd", {}, String(number)), words);
    const change = element("button", { type: "button", "aria-label": `Change comment ${number}` }, "Change");
    give.disabled = retired;
    give.addEventListener("click", () => {
      this.chosen = reusable;
      this.on.give();
    });
    change.addEventListener("click", () => this.on.change(reusable));
    return element("li", reusable === this.chosen ? { "aria-current": "true" } : {}, give, change);
  }
}
