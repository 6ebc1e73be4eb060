import { fetchPane } from "./api.ts";
import { byId, element } from "./dom.ts";
import { offerFiles } from "./fields.ts";
import type { Entry } from "./lists.ts";
import type { Pane } from "./protocol.ts";

const pane = byId("pane");
let wanted: Entry | undefined;
let loading = Promise.resolve();
/** The next student, fetched while the TA reads this one. A save makes new entries, so it is not used after one. */
let ahead: { entry: Entry; answer: Promise<Pane | undefined> } | undefined;

export function showPane(entry: Entry, next: Entry | undefined): void {
  wanted = entry;
  pane.ariaBusy = "true";
  // One at a time, so that a key that is held down fetches only the student whom it stops on.
  loading = loading.then(() => (wanted === entry ? load(entry, next) : undefined));
}

/** Shows a message in place of a student. */
export function showMessage(message: string): void {
  wanted = undefined;
  pane.replaceChildren(element("p", { className: "empty" }, message));
  pane.ariaBusy = "false";
}

/** Scrolls the code or the rubric by most of its height. */
export function scrollPane(column: "code" | "rubric", by: 1 | -1): void {
  const target = columns().at(column === "code" ? 0 : -1);
  target?.scrollBy(0, by * 0.8 * target.clientHeight);
}

async function load(entry: Entry, next: Entry | undefined): Promise<void> {
  try {
    const answer = (ahead?.entry === entry && (await ahead.answer)) || (await fetchFor(entry));
    if (wanted !== entry) return;
    display(entry, answer);
    ahead = next && { entry: next, answer: fetchFor(next).catch(() => undefined) };
  } catch (error) {
    if (wanted === entry) showMessage((error as Error).message);
  }
}

function fetchFor({ row, heading }: Entry): Promise<Pane> {
  const partner = heading.kind === "pair" ? heading.rows.find((other) => other !== row) : undefined;
  return fetchPane(row.id, partner?.id);
}

function display(entry: Entry, { row, html, files, starts }: Pane): void {
  // A save must quote the revision that is on the screen, which may not be the list's.
  Object.assign(entry.row, row);
  const isNew = pane.dataset.student !== row.id;
  const scrolled = columns().map((column) => (isNew ? 0 : column.scrollTop));
  pane.innerHTML = html;
  pane.dataset.student = row.id;
  pane.ariaBusy = "false";
  columns().forEach((column, index) => (column.scrollTop = scrolled[index] ?? 0));
  if (isNew && entry.heading.part) pane.querySelector(`#line-${starts[entry.heading.part]}`)?.scrollIntoView();
  offerFiles(files);
}

function columns(): HTMLElement[] {
  return [...pane.querySelectorAll<HTMLElement>(".column")];
}
