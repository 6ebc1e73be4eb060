import type { Row } from "../../../core/model/overview.ts";
import { byId, element } from "../../../hosts/browser/element.ts";
import { type Entry, entriesOf, type Heading, manualOf, type Position, type Progress, progressOf } from "./lists.ts";
import { lineOf, withPartners } from "./partners.ts";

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

  get position(): Position | undefined {
    return this.current && { id: this.current.row.id, under: this.current.under };
  }

  /** Those whom the TA is likely to look at next, the likeliest first. */
  get coming(): Entry[] {
    const after = this.#entries.slice(this.#index + 1);
    if (!this.current?.heading.isByHand) return after.slice(0, 1);
    return [...after, ...this.#entries.slice(0, this.#index)].filter(isWaiting);
  }

  /**
   * Lists these headings, and chooses `wanted` or else the first who is not done. If the headings have no such line,
   * it is added where the choice was: to move to another would make the next key act on the wrong students.
   */
  show(headings: Heading[], wanted?: Omit<Entry, "heading">): void {
    const isWanted = ({ row, under }: Entry): boolean =>
      !!wanted && lineOf(row) === lineOf(wanted.row) && under === wanted.under;
    const runs = headings.map(entriesOf);
    if (wanted && !runs.flat().some(isWanted)) {
      const at = Math.max(0, this.#headings().indexOf(this.current?.heading as Heading));
      runs.splice(at, 0, [{ ...wanted, heading: { title: "Not in this list", rows: [wanted.row] } }]);
    }
    this.#entries = runs.flat();
    this.#buttons = [];
    byId("queue").replaceChildren(...runs.map((entries) => this.#section(entries)));
    byId("progress").textContent = doneOf([...new Map(this.#entries.map((entry) => [entry.row, entry])).values()]);
    this.#choose(Math.max(0, this.#entries.findIndex(wanted ? isWanted : isWaiting)));
  }

  step(by: 1 | -1): void {
    if (this.#entries[this.#index + by]) this.#choose(this.#index + by);
  }

  stepHeading(by: 1 | -1): void {
    const headings = this.#headings();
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

  #headings(): Heading[] {
    return [...new Set(this.#entries.map(({ heading }) => heading))];
  }

  #section(entries: Entry[]): HTMLElement {
    const { title } = entries[0].heading;
    const heading = element("h2", {}, element("span", { title }, title), element("small", {}, doneOf(entries)));
    return element("section", {}, heading, ...entries.map((entry) => this.#button(entry)));
  }

  #button({ row, heading }: Entry): HTMLButtonElement {
    const index = this.#buttons.length;
    const progress = progressOf(row, heading);
    const mark = heading.isByHand ? manualOf(row, heading.part) : undefined;
    const level = mark && !mark.isDue && `✓ ${mark.level ?? "done"}`;
    const button = element(
      "button",
      // j and k move through the list, so Tab need not stop at each of hundreds of students.
      { type: "button", tabindex: "-1" },
      element("span", { class: "name" }, withPartners(row)),
      element("span", { class: level ? "done level" : progress }, level || (mark ? "to do" : labelOf(row, progress))),
      element("span", { class: "number" }, String((mark ? mark.earned : row.total) ?? "–")),
    );
    button.onclick = () => this.#choose(index);
    this.#buttons.push(button);
    return button;
  }
}

function labelOf({ status, review }: Row, progress: Progress): string {
  const why = status === "graded" ? "" : status;
  if (progress === "open" && review.length === 0) return why || "left out";
  return LABELS[progress] || why;
}

function isWaiting({ row, heading }: Entry): boolean {
  return ["open", "unseen"].includes(progressOf(row, heading));
}

function doneOf(entries: Entry[]): string {
  const done = entries.filter(({ row, heading }) => progressOf(row, heading) === "done");
  const left = entries[0]?.heading.isByHand ? `, ${entries.length - done.length} left` : "";
  return `${done.length} of ${entries.length} done${left}`;
}
