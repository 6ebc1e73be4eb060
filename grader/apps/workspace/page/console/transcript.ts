import { printable } from "../../../../../reports/wording.ts";
import type { Turn } from "../../../../core/model/dialogue.ts";
import { element } from "../../../../hosts/browser/element.ts";
import { button } from "../frame/controls.ts";

/** What would colour a terminal's text or move its cursor. */
// eslint-disable-next-line no-control-regex
const STEERING = /\x1b\[[\d;?]*[A-Za-z]/g;

/** What has passed at a run's terminal, and the field for the next line. It only grows, so nothing is read out twice. */
export class Transcript {
  readonly field = element("input", {
    "aria-label": "Input for your code",
    spellcheck: "false",
    autocapitalize: "off",
    autocomplete: "off",
  });
  private readonly log = element("samp", { role: "log", "aria-label": "Output" });
  private readonly asking = element("span", { class: "asking", hidden: "" });
  readonly element = element("div", { class: "terminal", hidden: "" }, this.log, this.asking);
  private turnsShown = 0;

  constructor(type: (lines: string[]) => void, endInput: () => void) {
    const { field } = this;
    const end = (): void => {
      if (field.value) type([field.value]);
      field.value = "";
      endInput();
    };
    this.asking.append(field, button("End input", end, { title: "Ctrl+D" }));
    field.addEventListener("keydown", (event) => {
      const ends = event.ctrlKey && event.key.toLowerCase() === "d";
      if (event.isComposing || !(ends || event.key === "Enter")) return;
      event.preventDefault();
      event.stopPropagation();
      if (ends) return end();
      type([field.value]);
      field.value = "";
    });
    // A field would join pasted lines into one.
    field.addEventListener("paste", (event) => {
      const pasted = event.clipboardData!.getData("text");
      if (!pasted.includes("\n")) return;
      event.preventDefault();
      const lines = (field.value + pasted).split(/\r?\n/);
      field.value = lines.pop()!;
      type(lines);
    });
  }

  get hasFocus(): boolean {
    return this.asking.contains(document.activeElement);
  }

  clear(): void {
    this.log.replaceChildren();
    [this.turnsShown, this.field.value] = [0, ""];
    this.show([], false);
  }

  /** `dialogue` begins with what was shown before. */
  show(dialogue: Turn[], waits: boolean): void {
    this.log.append(...dialogue.slice(this.turnsShown).flatMap(turnContent));
    this.turnsShown = Math.max(this.turnsShown, dialogue.length);
    this.asking.hidden = !waits;
    this.element.hidden = !waits && this.turnsShown === 0;
    this.element.scrollTop = this.element.scrollHeight;
    // The keyboard must be able to scroll it.
    if (this.element.scrollHeight > this.element.clientHeight) this.element.tabIndex = 0;
    else this.element.removeAttribute("tabindex");
  }
}

function turnContent({ kind, text }: Turn): (Node | string)[] {
  const shown = printable(text.replace(STEERING, ""));
  if (kind === "typed") return [element("kbd", {}, shown), "\n"];
  if (kind === "no-input") return [element("i", {}, "(end of input)"), "\n"];
  return [kind === "stderr" ? element("span", { class: "stderr" }, shown) : shown];
}
