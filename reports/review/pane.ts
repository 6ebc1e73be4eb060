import { fetchPane } from "./api.ts";
import { byId, element } from "./dom.ts";
import { offerFiles } from "./fields.ts";
import type { Entry } from "./lists.ts";

const pane = byId("pane");
let wanted: Entry | undefined;
let loading = Promise.resolve();

/** Shows the chosen student, or `otherwise` if there is none. */
export function showPane(entry: Entry | undefined, otherwise: string): void {
  wanted = entry;
  if (!entry) return say(otherwise);
  pane.ariaBusy = "true";
  // One at a time, so that a key that is held down fetches only the student whom it stops on.
  loading = loading.then(() => (wanted === entry ? load(entry) : undefined));
}

async function load(entry: Entry): Promise<void> {
  const partner = entry.heading.kind === "pair" ? entry.heading.rows.find((row) => row !== entry.row) : undefined;
  try {
    const { row, html, files } = await fetchPane(entry.row.id, partner?.id);
    if (wanted !== entry) return;
    // A save must quote the revision that is on the screen, which may be newer than the list's.
    Object.assign(entry.row, row);
    const scrolled = columns().map((column) => (pane.dataset.student === row.id ? column.scrollTop : 0));
    pane.innerHTML = html;
    pane.dataset.student = row.id;
    pane.ariaBusy = "false";
    columns().forEach((column, index) => (column.scrollTop = scrolled[index] ?? 0));
    offerFiles(files);
  } catch (error) {
    if (wanted === entry) say((error as Error).message);
  }
}

/** Scrolls the code or the rubric by most of its height. */
export function scrollPane(column: "code" | "rubric", by: 1 | -1): void {
  const target = columns().at(column === "code" ? 0 : -1);
  target?.scrollBy(0, by * 0.8 * target.clientHeight);
}

function columns(): HTMLElement[] {
  return [...pane.querySelectorAll<HTMLElement>(".column")];
}

function say(message: string): void {
  pane.replaceChildren(element("p", { className: "empty" }, message));
  pane.ariaBusy = "false";
}
