// The review page's script: it joins the list, the student's pane and the decision form, and reads the keyboard.
import type { Row } from "../../../core/model/overview.ts";
import { count } from "../../../../reports/wording.ts";
import { byId } from "../../../hosts/browser/element.ts";
import { type Action, ACTIONS } from "./actions.ts";
import { readAddress, writeAddress } from "./address.ts";
import { fetchQueue, follow } from "./api.ts";
import { CommentDialog } from "./comments/commenting.ts";
import { DecisionDialog } from "./dialog.ts";
import { type Filter, headingsOf, type ListName, type Position, sizeOf, wasFlagged } from "./lists.ts";
import { scrollPane, showMessage, shownPane, showPane } from "./pane.ts";
import type { Queue } from "../protocol.ts";
import { whom } from "./scopes.ts";
import { seeItRun } from "./see-it-run.ts";
import { Sidebar } from "./sidebar.ts";
import { compareVersions } from "./versions.ts";

const WHEN_EMPTY: Record<ListName, string> = {
  flagged: "Nobody here needs a look. Press 4 to list everyone.",
  groups: "No two students here fail in the same way.",
  pairs: "There are no similar pairs here.",
  everyone: "Nobody is here.",
};

const section = byId<HTMLSelectElement>("section");
const search = byId<HTMLInputElement>("search");
const status = byId("status");
const listed = new Set<string>();
let queue: Queue = { rows: [], faults: [], pairs: [] };
let list: ListName = "flagged";
/** Set while the page has moved on by itself from a student whom the TA confirmed, so that Undo still means them. */
let movedFrom: Position | undefined;

const sidebar = new Sidebar(() => {
  const { id = "", under = "" } = sidebar.position ?? {};
  writeAddress({ list, section: section.value, search: search.value, student: id, under });
  movedFrom = undefined;
  if (sidebar.current) showPane(sidebar.current, sidebar.next, takeIn);
  else showMessage(search.value ? `Nobody in ${section.value || "this class"} matches the search.` : WHEN_EMPTY[list]);
});

const dialog = new DecisionDialog({
  everyone: () => queue.rows,
  saved(answer, action, rows) {
    const position = sidebar.position;
    // Identify, and its undoing, move the work to another id. The page goes with it.
    const isAlone = action.single || (rows.length === 1 && rows[0].id === position?.id);
    const id = isAlone ? answer.students[0] : position?.id;
    if (id !== position?.id) search.value = "";
    queue = answer.queue;
    relist(id === undefined ? undefined : { id, under: position?.under ?? "" });
    status.textContent = `Saved for ${whom(rows)}: ${action.label}.`;
    byId("warning").textContent = answer.warning ?? "";
    if (action.name !== "ok") return;
    sidebar.nextWaiting();
    movedFrom = position;
  },
  reload: () => reload(sidebar.position),
});

const commenting = new CommentDialog({
  current: () => sidebar.current?.row,
  saved(answer, said) {
    queue = answer.queue;
    relist(sidebar.position);
    status.textContent = said;
    byId("warning").textContent = answer.warning ?? "";
  },
  reload: () => reload(sidebar.position),
});

/** What each key does. The page's buttons name theirs in `data-key`. */
const KEYS = new Map<string, () => void>([
  ["j", () => sidebar.step(1)],
  ["k", () => sidebar.step(-1)],
  ["J", () => sidebar.stepHeading(1)],
  ["K", () => sidebar.stepHeading(-1)],
  ["n", () => sidebar.nextWaiting()],
  ["d", () => scrollPane("code", 1)],
  ["u", () => scrollPane("code", -1)],
  ["D", () => scrollPane("rubric", 1)],
  ["U", () => scrollPane("rubric", -1)],
  ["1", () => switchTo("flagged")],
  ["2", () => switchTo("groups")],
  ["3", () => switchTo("pairs")],
  ["4", () => switchTo("everyone")],
  ["s", () => chooseSection(section.selectedIndex + 1)],
  ["S", () => chooseSection(section.selectedIndex - 1)],
  ["0", () => chooseSection(0)],
  ["/", startSearch],
  ["t", runFirstFailure],
  ["l", () => commenting.open("line")],
  ["b", () => commenting.open("words")],
  ["v", () => sidebar.current && compareVersions(sidebar.current.row)],
  ...ACTIONS.map((action): [string, () => void] => [action.key, () => ask(action)]),
]);

function relist(position?: Position): void {
  for (const { id } of queue.rows.filter(wasFlagged)) listed.add(id);
  const filter = { list, section: section.value, search: search.value, listed };
  const size = (other: Partial<Filter>): number => sizeOf(headingsOf(queue, { ...filter, ...other }));
  for (const tab of document.querySelectorAll<HTMLElement>("[data-list]")) {
    const name = tab.dataset.list as ListName;
    tab.ariaPressed = String(name === list);
    tab.lastElementChild!.textContent = String(size({ list: name, search: "" }));
  }
  const elsewhere = search.value.trim() ? size({ section: "" }) - size({}) : 0;
  byId("elsewhere").hidden = elsewhere === 0;
  byId("matches").textContent = `Found ${count(elsewhere, "student")} in other sections.`;

  const row = queue.rows.find(({ id }) => id === position?.id);
  sidebar.show(headingsOf(queue, filter), row && { row, under: position!.under });
}

async function reload(position: Position | undefined): Promise<void> {
  try {
    queue = await fetchQueue();
    const row = position && (await follow(position.id, queue.rows));
    relist(row && { ...position, id: row.id });
  } catch (error) {
    showMessage((error as Error).message);
  }
}

/** Lists the chosen student as someone else has left them, since a save must quote the revision that is on the screen. */
function takeIn(row: Row): void {
  const [position, from] = [sidebar.position!, movedFrom];
  const rows = queue.rows.filter(({ id }) => id !== position.id && id !== row.id);
  queue = { ...queue, rows: [...rows, row] };
  relist({ ...position, id: row.id });
  movedFrom = from;
}

function switchTo(name: ListName): void {
  const position = sidebar.position;
  list = name;
  search.value = "";
  relist(name === "everyone" && position ? { ...position, under: "" } : undefined);
}

function chooseSection(index: number): void {
  section.selectedIndex = (index + section.length) % section.length;
  relist();
}

async function runFirstFailure(): Promise<void> {
  const shown = await shownPane();
  if (document.querySelector("dialog[open]") || !shown) return;
  if (shown.failed.length > 0) seeItRun(shown);
  else status.textContent = "No case fails here, so there is none to see run.";
}

function startSearch(): void {
  search.focus();
  search.select();
}

function ask(action: Action, number?: string): void {
  status.textContent = "";
  if (action.name === "undo" && !number && movedFrom) relist(movedFrom);
  if (sidebar.current) dialog.open(action, sidebar.current, number);
}

document.addEventListener("keydown", (event) => {
  if (document.querySelector("dialog[open]") || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.target === search) {
    if (event.key === "Enter" || event.key === "Escape") search.blur();
  } else if (KEYS.has(event.key)) {
    event.preventDefault();
    KEYS.get(event.key)!();
  }
});
for (const button of document.querySelectorAll<HTMLElement>("[data-key]")) {
  button.addEventListener("click", () => KEYS.get(button.dataset.key!)!());
}
byId("pane").addEventListener("click", ({ target }) => {
  const { action: name, number } = (target as HTMLElement).dataset;
  const action = ACTIONS.find((each) => each.name === name);
  // While the next student loads, the buttons are still those of the last.
  if (action && byId("pane").ariaBusy === "false") ask(action, number);
});
section.addEventListener("change", () => relist());
search.addEventListener("input", () => {
  // Whoever asks for a regrade may be in no other list.
  list = "everyone";
  relist();
});

const start = readAddress();
if (start.list && Object.hasOwn(WHEN_EMPTY, start.list)) list = start.list as ListName;
if ([...section.options].some(({ value }) => value === start.section)) section.value = start.section!;
search.value = start.search ?? "";
void reload(start.student ? { id: start.student, under: start.under ?? "" } : undefined);
