// The review page's script: it joins the list, the student's pane and the decision form, and reads the keyboard.
import { type Action, ACTIONS } from "./actions.ts";
import { fetchQueue } from "./api.ts";
import { DecisionDialog } from "./dialog.ts";
import { byId } from "./dom.ts";
import { whom } from "./fields.ts";
import { headingsOf, type ListName, sizeOf } from "./lists.ts";
import { scrollPane, showMessage, showPane } from "./pane.ts";
import type { Queue } from "./protocol.ts";
import { Sidebar } from "./sidebar.ts";

const WHEN_EMPTY: Record<ListName, string> = {
  flagged: "Nobody here needs a look. Press 4 to list everyone.",
  groups: "No two students here fail in the same way.",
  pairs: "There are no similar pairs here.",
  everyone: "Nobody is here.",
};

const section = byId<HTMLSelectElement>("section");
const search = byId<HTMLInputElement>("search");
const status = byId("status");
let queue: Queue = { rows: [], faults: [], pairs: [] };
let list: ListName = "flagged";

const sidebar = new Sidebar(() => {
  if (sidebar.current) showPane(sidebar.current, sidebar.next);
  else showMessage(search.value ? "Nobody in this list matches the search." : WHEN_EMPTY[list]);
});

const dialog = new DecisionDialog({
  saved(answer, action, rows) {
    const id = sidebar.current?.row.id;
    queue = answer.queue;
    // Matched work goes by its owner's name from now on.
    if (action.name === "is") search.value = "";
    relist(action.single ? answer.students[0] : id);
    status.textContent = `Saved for ${whom(rows)}: ${action.label}.`;
    byId("warning").textContent = answer.warning ?? "";
    if (action.name === "ok") sidebar.nextWaiting();
  },
  outdated: () => reload().then(() => ({ everyone: queue.rows, entry: sidebar.current })),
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
  ["s", () => stepSection(1)],
  ["S", () => stepSection(-1)],
  ["/", startSearch],
  ...ACTIONS.map((action): [string, () => void] => [action.key, () => ask(action)]),
]);

function relist(id: string | undefined): void {
  for (const tab of document.querySelectorAll<HTMLElement>("[data-list]")) {
    const name = tab.dataset.list as ListName;
    tab.ariaPressed = String(name === list);
    tab.lastElementChild!.textContent = String(
      sizeOf(headingsOf(queue, { list: name, section: section.value, search: "" })),
    );
  }
  sidebar.show(headingsOf(queue, { list, section: section.value, search: search.value }), id);
}

async function reload(): Promise<void> {
  try {
    queue = await fetchQueue();
    relist(sidebar.current?.row.id);
  } catch (error) {
    showMessage((error as Error).message);
  }
}

function switchTo(name: ListName): void {
  list = name;
  search.value = "";
  relist(name === "everyone" ? sidebar.current?.row.id : undefined);
}

function stepSection(by: 1 | -1): void {
  section.selectedIndex = (section.selectedIndex + by + section.length) % section.length;
  relist(undefined);
}

function startSearch(): void {
  search.focus();
  search.select();
}

function ask(action: Action): void {
  status.textContent = "";
  if (sidebar.current) dialog.open(action, sidebar.current, queue.rows);
}

document.addEventListener("keydown", (event) => {
  if (dialog.isOpen || event.ctrlKey || event.metaKey || event.altKey) return;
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
section.addEventListener("change", () => relist(undefined));
search.addEventListener("input", () => {
  // Whoever asks for a regrade may be in no other list.
  list = "everyone";
  relist(undefined);
});

void reload();
