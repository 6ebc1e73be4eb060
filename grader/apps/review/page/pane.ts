import type { Row } from "../../../core/model/overview.ts";
import { byId, element } from "../../../hosts/browser/element.ts";
import { fetchPane } from "./api.ts";
import type { Entry } from "./lists.ts";
import { offerRuns } from "./see-it-run.ts";
import type { Pane } from "../protocol.ts";

const pane = byId("pane");
let wanted: Entry | undefined;
let loading: Promise<Pane | undefined> = Promise.resolve(undefined);
/** The next student, fetched while the TA reads this one. A save makes new entries, so it is not used after one. */
let ahead: { entry: Entry; answer: Promise<Pane | undefined> } | undefined;

/** `onOutdated` is called in place of showing a student who has changed since the list was made. */
export function showPane(entry: Entry, next: Entry | undefined, onOutdated: (row: Row) => void): void {
  wanted = entry;
  pane.ariaBusy = "true";
  // One at a time, so that a key that is held down fetches only the student whom it stops on.
  loading = loading.then(() => (wanted === entry ? load(entry, next, onOutdated) : undefined));
}

/** What the pane shows, once it has loaded. */
export async function shownPane(): Promise<Pane | undefined> {
  const awaited = loading;
  const shown = await awaited;
  return loading === awaited ? shown : shownPane();
}

/** Shows a message in place of a student. */
export function showMessage(message: string): void {
  wanted = undefined;
  pane.replaceChildren(element("p", { class: "empty" }, message));
  pane.ariaBusy = "false";
}

/** Scrolls the code or the rubric by most of its height. */
export function scrollPane(column: "code" | "rubric", by: 1 | -1): void {
  const target = columns().at(column === "code" ? 0 : -1);
  target?.scrollBy(0, by * 0.8 * target.clientHeight);
}

async function load(entry: Entry, next: Entry | undefined, onOutdated: (row: Row) => void): Promise<Pane | undefined> {
  try {
    const answer = (ahead?.entry === entry && (await ahead.answer)) || (await fetchFor(entry));
    if (wanted !== entry) return;
    if (answer.row.id !== entry.row.id || answer.row.revision !== entry.row.revision)
      return void onOutdated(answer.row);
    display(entry, answer);
    offerRuns(pane, answer);
    ahead = next && { entry: next, answer: fetchFor(next).catch(() => undefined) };
    return answer;
  } catch (error) {
    if (wanted === entry) showMessage((error as Error).message);
  }
}

function fetchFor({ row, heading, under }: Entry): Promise<Pane> {
  return fetchPane(row.id, heading.kind === "pair" ? under : undefined);
}

function display(entry: Entry, { row, html, starts }: Pane): void {
  const isNew = pane.dataset.student !== row.id;
  const scrolled = columns().map((column) => (isNew ? 0 : column.scrollTop));
  pane.innerHTML = html;
  pane.dataset.student = row.id;
  pane.ariaBusy = "false";
  columns().forEach((column, index) => (column.scrollTop = scrolled[index] ?? 0));
  if (isNew && entry.heading.part) document.getElementById(starts[entry.heading.part])?.scrollIntoView();
}

function columns(): HTMLElement[] {
  return [...pane.querySelectorAll<HTMLElement>(".column")];
}
