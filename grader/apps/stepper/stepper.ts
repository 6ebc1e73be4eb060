// A view of one trace, to go through forwards and back. The page around it shows the code.
import { testPanel, textPanel } from "../../../reports/view/panel.ts";
import { printable } from "../../../reports/wording.ts";
import type { Place } from "../../core/model/place.ts";
import type { Legend } from "../../core/model/suite.ts";
import type { TracedCase } from "../../core/model/trace.ts";
import type { Notation } from "../../core/ports.ts";
import { element } from "../../hosts/browser/element.ts";
import { panelsElement } from "../drawing/drawing.ts";
import { sentenceAt } from "./sentence.ts";
import { callsSection, type Showing, terminalSection, variablesSection } from "./state.ts";
import { type Running, Timeline, type Variable } from "./timeline.ts";

export interface StepperOptions {
  traced: TracedCase;
  legend: Legend;
  notation: Notation;
  /** If the case fails: how, in a sentence, and as the page shows that elsewhere. Both come at the last step. */
  failure?: { summary: string; shown: Node };
  /** The line that the run has reached, or that a chosen call is at. */
  onPlace(place: Place): void;
}

interface Move {
  label: string;
  /** What it does, at more length. */
  title: string;
  /** As `aria-keyshortcuts` names it. */
  key: string;
  to(timeline: Timeline, at: number): number;
}

const MOVES: Move[] = [
  { label: "Start", title: "Go to the first step", key: "Home", to: () => 0 },
  {
    label: "Back over",
    title: "Go back a line, passing over its calls",
    key: "Shift+ArrowLeft",
    to: (line, at) => line.over(at, -1),
  },
  { label: "Back", title: "Go back one step", key: "ArrowLeft", to: (_, at) => Math.max(at - 1, 0) },
  { label: "Next", title: "Go on one step", key: "ArrowRight", to: ({ last }, at) => Math.min(at + 1, last) },
  {
    label: "Over",
    title: "Run this line without going into its calls",
    key: "Shift+ArrowRight",
    to: (line, at) => line.over(at, 1),
  },
  { label: "Out", title: "Run to the end of this call", key: "Shift+ArrowUp", to: (line, at) => line.out(at) },
  { label: "End", title: "Go to the last step", key: "End", to: ({ last }) => last },
];
const SIGNS: Record<string, string> = { ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑" };
const keyName = ({ key }: Move): string => key.replace(/Arrow\w+/, (arrow) => SIGNS[arrow]);

export class Stepper {
  readonly element = element("div", { class: "stepper" });
  private readonly timeline: Timeline;
  private readonly buttons = new Map(MOVES.map((move) => [move, this.button(move)]));
  private readonly slider = element("input", { type: "range", min: "1", "aria-label": "Step" });
  private readonly counter = element("span", { class: "quiet counter" });
  private readonly sentence = element("p", { class: "sentence", role: "status" });
  private readonly state = element("div", { class: "state" });
  private at = 0;
  private place?: Place;

  constructor(private readonly options: StepperOptions) {
    const { steps } = (this.timeline = new Timeline(options.traced.trace));
    if (steps.length === 0) {
      this.element.append(
        element("p", {}, "None of this code's lines ran, so there is nothing to step through."),
        this.ending(),
      );
      return;
    }
    const { slider } = this;
    slider.max = String(steps.length);
    slider.addEventListener("input", () => this.go(slider.valueAsNumber - 1));
    const moves = element(
      "div",
      { class: "stepper-moves", role: "group", "aria-label": "Move" },
      ...this.buttons.values(),
    );
    const bar = element(
      "div",
      { class: "stepper-bar" },
      moves,
      element("div", { class: "slide" }, slider, this.counter),
      this.sentence,
    );
    const keys = MOVES.map((move) => `${keyName(move)} ${move.label.toLowerCase()}`).join(", ");
    this.element.append(
      bar,
      ...this.cautions(),
      this.state,
      this.driver(),
      element("p", { class: "quiet keys" }, `Keys: ${keys}.`),
    );
    this.element.addEventListener("keydown", (event) => this.onKey(event));
    this.go(0);
  }

  focus(): void {
    [...this.buttons].find(([{ label }]) => label === "Next")![1].focus({ preventScroll: true });
  }

  /** Tells the page of its line once more. */
  showPlace(): void {
    if (this.place) this.options.onPlace(this.place);
  }

  /** Goes to the next time that this line runs. */
  goToLine({ file, line }: Place): void {
    const found = this.timeline.atLine(this.at, file, line);
    if (found === undefined) this.sentence.textContent = `No step is at line ${line}.`;
    else this.go(found);
  }

  /** For a page in which the keyboard may be outside the stepper. */
  onKey(event: KeyboardEvent): void {
    const { key, shiftKey, ctrlKey, metaKey, altKey, target } = event;
    const move = MOVES.find((each) => each.key === `${shiftKey ? "Shift+" : ""}${key}`);
    // A wide board scrolls with the arrows, and a menu chooses with them.
    const hasOwnKeys = (target as Element).matches(".boards, pre, select");
    if (!move || hasOwnKeys || ctrlKey || metaKey || altKey || event.defaultPrevented || this.timeline.last < 0) return;
    event.preventDefault();
    this.go(move.to(this.timeline, this.at));
  }

  private button(move: Move): HTMLElement {
    const { label, title, key } = move;
    const attributes = { type: "button", title: `${title} (${keyName(move)})`, "aria-keyshortcuts": key };
    const made = element("button", label === "Next" ? { ...attributes, class: "primary" } : attributes, label);
    made.addEventListener("click", () => this.go(move.to(this.timeline, this.at)));
    return made;
  }

  private go(at: number, call: number = this.timeline.steps[at].call): void {
    const { timeline, slider, options } = this;
    this.at = at;
    // Not `disabled`, which would drop the keyboard's focus at either end.
    for (const [move, button] of this.buttons) button.ariaDisabled = String(move.to(timeline, at) === at);
    slider.value = String(at + 1);
    slider.ariaValueText = this.counter.textContent = `Step ${at + 1} of ${timeline.last + 1}`;
    this.sentence.textContent = printable(sentenceAt(timeline, at, options.notation));
    // A screen reader reads this line alone.
    if (at === timeline.last && options.failure) this.sentence.append(` ${options.failure.summary}`);
    this.draw({ call, step: at });
  }

  private draw({ call, step }: Running): void {
    const { timeline, at, state, options } = this;
    const showing: Showing = {
      ...{ timeline, at, call, legend: options.legend, notation: options.notation },
      choose: (running) => this.draw(running),
      toChange: (variable, by) => this.toChange(variable, by),
    };
    const focused = state.contains(document.activeElement) ? (document.activeElement as HTMLElement) : undefined;
    const rest = element("div", { class: "around" }, callsSection(showing), terminalSection(showing));
    state.replaceChildren(at === timeline.last ? this.ending() : "", variablesSection(showing), rest);
    if (focused && !state.contains(document.activeElement)) {
      const again = [...state.querySelectorAll<HTMLElement>("[data-focus]")].find(
        ({ dataset }) => dataset.focus === focused.dataset.focus,
      );
      if (again) again.focus({ preventScroll: true });
      else this.focus();
    }
    const { file, line } = timeline.steps[step];
    this.place = { file, line };
    this.showPlace();
  }

  private toChange(variable: Variable, by: 1 | -1): void {
    const found = this.timeline.change(this.at, variable, by);
    if (found !== undefined) {
      // It stays in sight, if need be by showing a caller's variables.
      const holds = ({ call }: Running): boolean =>
        this.timeline.variables(found, call).some(({ name }) => name === variable.name);
      return this.go(found, variable.call === undefined ? undefined : this.timeline.stack(found).find(holds)?.call);
    }
    const when = `${by > 0 ? "does not change again" : "has not changed before"}${variable.call === undefined ? "" : " in this call"}`;
    this.sentence.textContent = printable(`${variable.name} ${when}.`);
  }

  private cautions(): HTMLElement[] {
    const { repetition, call, diverged } = this.options.traced;
    const notes = [
      repetition && `The check makes this call ${call.repeat} times. This is call ${repetition}.`,
      diverged && "This code ends differently when it is watched, so these steps may not be those that the check saw.",
    ];
    return notes.flatMap((note) => (note ? element("p", { class: "notice" }, note) : []));
  }

  /** The script or the test that makes the calls. Its own lines have no steps. */
  private driver(): HTMLElement | "" {
    const { notation, traced } = this.options;
    const { call, test } = traced;
    if (!test && call.script === undefined) return "";
    const panel = test ? testPanel(test) : textPanel("", notation.caseCode(traced.function, call));
    return element("details", { open: "" }, element("summary", {}, "What makes the calls"), panelsElement([panel]));
  }

  private ending(): HTMLElement {
    const { failure, traced } = this.options;
    const passed = traced.isChecked
      ? "This case passes."
      : "No check has this case, so there is no answer to compare with.";
    return element(
      "div",
      { class: "case ending" },
      element("h3", {}, "How it ended"),
      failure?.shown ?? element("p", {}, passed),
    );
  }
}
