import type { Row } from "../../grader/model/overview.ts";
import { printable } from "../wording.ts";
import { byId, element } from "./dom.ts";
import { type Entry, type Heading, type Progress, progressOf } from "./lists.ts";

const LABELS: Record<Progress, string> = { open: "to do", held: "held", done: "✓ done", unseen: "" };

/** The list of students, and which of them is chosen. */
export class Sidebar {
  #entries: Entry[] = [];
  #buttons: HTMLButtonElement[] = [];
  #index = 0;

  constructor(private readonly onChoose: () => void) {}

  get current(): Entry | undefined {
    return this.#entries[this.#index];
  }

  get next(): Entry | undefined {
    return this.#entries[this.#index + 1];
  }

  /** Lists these headings. The choice stays on `id` if that student is listed, under the same heading if it can. */
  show(headings: Heading[], id: string | undefined): void {
    const title = this.current?.heading.title;
    this.#entries = headings.flatMap((heading) => heading.rows.map((row) => ({ row, heading })));
    this.#buttons = [];
    const sections = headings.map((heading) => this.#section(heading));
    byId("queue").replaceChildren(...sections);
    byId("progress").textContent = doneOf([...new Set(this.#entries.map(({ row }) => row))]);

    const choices: ((entry: Entry) => boolean)[] = [
      ({ row, heading }) => row.id === id && heading.title === title,
      ({ row }) => row.id === id,
      isWaiting,
    ];
    this.#choose(choices.map((test) => this.#entries.findIndex(test)).find((index) => index >= 0) ?? 0);
  }

  step(by: 1 | -1): void {
    if (this.#entries[this.#index + by]) this.#choose(this.#index + by);
  }

  stepHeading(by: 1 | -1): void {
    const headings = [...new Set(this.#entries.map(({ heading }) => heading))];
    const target = headings[headings.indexOf(this.current?.heading as Heading) + by];
    if (target) this.#choose(this.#entries.findIndex(({ heading }) => heading === target));
  }

  /** Goes on to the next student who is not done, from the top if need be. */
  nextWaiting(): void {
    const below = this.#entries.findIndex((entry, index) => index > this.#index && isWaiting(entry));
    const next = below >= 0 ? below : this.#entries.findIndex(isWaiting);
    if (next >= 0) this.#choose(next);
  }

  #choose(index: number): void {
    this.#buttons[this.#index]?.removeAttribute("aria-current");
    this.#index = index;
    this.#buttons[index]?.setAttribute("aria-current", "true");
    this.#buttons[index]?.scrollIntoView({ block: "nearest" });
    this.onChoose();
  }

  #section({ title, rows }: Heading): HTMLElement {
    const heading = element("h2", {}, element("span", { title }, title), element("small", {}, doneOf(rows)));
    return element("section", {}, heading, ...rows.map((row) => this.#button(row)));
  }

  #button(row: Row): HTMLButtonElement {
    const index = this.#buttons.length;
    const progress = progressOf(row);
    const button = element(
      "button",
      // j and k move through the list, so Tab need not stop at each of hundreds of students.
      { type: "button", tabIndex: -1, onclick: () => this.#choose(index) },
      element("span", { className: "name" }, printable(row.name)),
      element("span", { className: progress }, LABELS[progress] || (row.status === "graded" ? "" : row.status)),
      element("span", { className: "number" }, String(row.total ?? "–")),
    );
    this.#buttons.push(button);
    return button;
  }
}

function isWaiting({ row }: Entry): boolean {
  return progressOf(row) === "open" || progressOf(row) === "unseen";
}

function doneOf(rows: Row[]): string {
  return `${rows.filter((row) => progressOf(row) === "done").length} of ${rows.length} done`;
}
