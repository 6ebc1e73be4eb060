// The review page's script: it joins the list, the student's pane and the decision form, and reads the keyboard.
import type { Row } from "../../../core/model/overview.ts";
import { count } from "../../../../reports/wording.ts";
import { byId, element } from "../../../hosts/browser/element.ts";
import { type Action, ACTIONS } from "./actions.ts";
import { readAddress, writeAddress } from "./address.ts";
import { answerAddress, fetchQueue, follow } from "./api.ts";
import { CommentDialog } from "./comments/commenting.ts";
import { DecisionDialog } from "./dialog.ts";
import {
  type Filter,
  headingsOf,
  leftIn,
  type ListName,
  manualOf,
  type Position,
  sizeOf,
  wasFlagged,
} from "./lists.ts";
import { forgetPanes, scrollPane, showMessage, shownPane, showPane } from "./pane.ts";
import type { Queue, Updated } from "../protocol.ts";
import { whom } from "./scopes.ts";
import { seeItRun } from "./see-it-run.ts";
import { Sidebar } from "./sidebar.ts";
import { compareVersions } from "./versions.ts";
import type { ManualPart } from "../../../core/model/suite.ts";
import { type Choice, choicesOf, HandMarker } from "./hand-marker.ts";
import { showLevels } from "./level-bar.ts";
import { Names } from "./names.ts";
import { TypeAhead } from "./type-ahead.ts";

const WHEN_EMPTY: Record<ListName, string> = {
  flagged: "Nobody here needs a look. Press 4 to list everyone.",
  groups: "No two students here fail in the same way.",
  pairs: "There are no similar pairs here.",
  everyone: "Nobody is here.",
  hand: "Nobody here has work to mark by hand.",
};

const section = byId<HTMLSelectElement>("section");
const search = byId<HTMLInputElement>("search");
const status = byId("status");
const listed = new Set<string>();
let queue: Queue = { rows: [], faults: [], pairs: [] };
let list: ListName = "flagged";
/** The id of the part that is being marked by hand. */
let part: string | undefined;
const names = new Names();
/** Set while the page has moved on by itself from a student whom the TA confirmed, so that Undo still means them. */
let movedFrom: Position | undefined;

const sidebar = new Sidebar(() => {
  const { id = "", under = "" } = sidebar.position ?? {};
  const [student, other] = [names.inAddress(id), names.inAddress(under)];
  const [typed, hidden] = names.isHidden ? ["", "hidden"] : [search.value, ""];
  writeAddress({ list, section: section.value, search: typed, student, under: other, names: hidden });
  movedFrom = undefined;
  showLevels(markedPart(), sidebar.current && manualOf(sidebar.current.row, part), (queue.manual?.length ?? 0) > 1);
  const displayed = marker.displayed.bind(marker);
  if (sidebar.current) showPane(sidebar.current, sidebar.coming, { outdated: takeIn, displayed });
  else showMessage(search.value ? `Nobody in ${section.value || "this class"} matches the search.` : WHEN_EMPTY[list]);
});

const dialog = new DecisionDialog({
  everyone: () => names.shown(queue.rows),
  saved(answer, action, rows) {
    const position = sidebar.position;
    // Identify, and its undoing, move the work to another id. The page goes with it.
    const isAlone = action.single || (rows.length === 1 && rows[0].id === position?.id);
    const id = isAlone ? answer.students[0] : position?.id;
    if (id !== position?.id) search.value = "";
    showDecided(
      answer,
      `Saved for ${whom(rows)}: ${action.label}.`,
      id === undefined ? undefined : { id, under: position?.under ?? "" },
    );
    if (action.name !== "ok" && !(list === "hand" && action.name === "parts")) return;
    sidebar.nextWaiting();
    movedFrom = position;
  },
  reload,
  ended,
});
const typeAhead = new TypeAhead(() => dialog.isSaving || commenting.isSaving, press);

const marker = new HandMarker({ saved: (answer) => showUpdated(answer, sidebar.position), reload });

const commenting = new CommentDialog({
  current: () => sidebar.current?.row,
  markedPart,
  saved: (answer, said) => showDecided(answer, said, sidebar.position),
  reload,
  ended,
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
  ["g", nextPart],
  ["x", toggleNames],
  ["/", startSearch],
  ["t", runFirstFailure],
  ["l", () => commenting.open("line")],
  ["b", () => commenting.open("words")],
  ["v", () => sidebar.current && compareVersions(sidebar.current.row)],
  ...ACTIONS.map((action): [string, () => void] => [action.key, () => ask(action)]),
]);

function showUpdated(answer: Updated, position: Position | undefined): void {
  queue = answer.queue;
  byId("warning").textContent = answer.warning ?? "";
  relist(position);
}

/** After a save from a form. Unlike a level that a key gives, it may have changed other students too. */
function showDecided(answer: Updated, said: string, position: Position | undefined): void {
  forgetPanes();
  marker.forget();
  showUpdated(answer, position);
  say(said);
}

function ended(isClosed: boolean): void {
  if (isClosed) typeAhead.replay();
  else typeAhead.drop("You typed on while this was being saved.");
}

function relist(position?: Position): void {
  for (const { id } of queue.rows.filter(wasFlagged)) listed.add(id);
  const shown = { ...queue, rows: names.shown(queue.rows) };
  shown.rows = marker.withUnsaved(shown.rows);
  const filter = { list, section: section.value, search: search.value, listed, part };
  const size = (other: Partial<Filter>): number => sizeOf(headingsOf(shown, { ...filter, ...other }));
  const left = (queue.manual ?? []).map(({ id }) => leftIn(headingsOf(shown, { ...filter, list: "hand", part: id })));
  for (const tab of document.querySelectorAll<HTMLElement>("[data-list]")) {
    const name = tab.dataset.list as ListName;
    tab.ariaPressed = String(name === list);
    tab.lastElementChild!.textContent =
      name === "hand" ? `${left.join(" + ")} left` : String(size({ list: name, search: "" }));
  }
  const elsewhere = search.value.trim() ? size({ section: "" }) - size({}) : 0;
  byId("elsewhere").hidden = elsewhere === 0;
  byId("matches").textContent = `Found ${count(elsewhere, "student")} in other sections.`;

  const row = shown.rows.find(({ id }) => id === position?.id);
  sidebar.show(headingsOf(shown, filter), row && { row, under: position!.under });
  byId("saving").textContent = marker.waiting > 0 ? `Saving ${count(marker.waiting, "mark")}…` : "";
}

/** The position is asked for once the queue has come, since the TA may have moved by then. */
async function reload(positionNow = (): Position | undefined => sidebar.position): Promise<void> {
  try {
    queue = await fetchQueue();
    forgetPanes();
    names.shown(queue.rows);
    part = (queue.manual?.find(({ id }) => id === part) ?? queue.manual?.[0])?.id;
    const position = positionNow();
    const row = position && (await follow(position.id, queue.rows));
    relist(row && { ...position, id: row.id });
  } catch (error) {
    // A mark that could not be saved is no longer listed as given.
    relist(sidebar.position);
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

function markedPart(): ManualPart | undefined {
  return list === "hand" ? queue.manual?.find(({ id }) => id === part) : undefined;
}

function nextPart(): void {
  const ids = queue.manual?.map(({ id }) => id) ?? [];
  if (ids.length === 0) return say("This assignment has no part to mark by hand.");
  const from = ids.indexOf(part!) + Number(list === "hand");
  const inTurn = ids.map((_, step) => ids[(from + step) % ids.length]);
  const filter = { list: "hand", section: section.value, search: "", listed } as const;
  const hasWork = (id: string): boolean => leftIn(headingsOf(queue, { ...filter, part: id })) > 0;
  part = (list !== "hand" && inTurn.find(hasWork)) || inTurn[0];
  say("");
  switchTo("hand");
}

function giveLevel(choice: Choice, pressed: number): void {
  const entry = sidebar.current;
  if (!entry) return;
  if (!marker.mark(entry, choice, pressed)) return say("That key came too soon, and was not used.", true);
  relist(sidebar.position);
  sidebar.nextWaiting();
  const isLast = sidebar.current?.row.id === entry.row.id;
  say(
    `${whom([entry.row])}: ${choice.level ?? choice.points}. ${isLast ? "Nobody is left here." : "z takes it back."}`,
  );
}

function takeBackLevel(position: Position): void {
  part = position.under;
  relist(position);
  say(`Took back the mark of ${whom([sidebar.current!.row])}.`);
}

function toggleNames(): void {
  names.hide(!names.isHidden);
  search.value = "";
  say("");
  forgetPanes();
  relist(sidebar.position);
}

function say(message: string, isRefusal = false): void {
  Object.assign(status, { textContent: message, className: isRefusal ? "refused" : "" });
}

function chooseSection(index: number): void {
  section.selectedIndex = (index + section.length) % section.length;
  relist();
}

async function runFirstFailure(): Promise<void> {
  const shown = await shownPane();
  if (document.querySelector("dialog[open]") || !shown) return;
  if (shown.failed.length > 0) seeItRun(shown);
  else say("No case fails here, so there is none to see run.");
}

function startSearch(): void {
  search.focus();
  search.select();
}

function ask(action: Action, number?: string): void {
  say("");
  const slip = action.name === "undo" && !number && list === "hand" && marker.takeBack();
  if (slip) return takeBackLevel(slip);
  const back = action.name === "undo" && !number ? movedFrom : undefined;
  if (back) relist(back);
  if (sidebar.current) dialog.open(action, sidebar.current, number, Boolean(back));
}

/** While a part is being marked, the digits pick its levels. */
function actionOf(key: string, pressed: number): (() => void) | undefined {
  const marked = markedPart();
  if (!marked) return KEYS.get(key);
  if (key === "Escape") return () => switchTo("everyone");
  if (!/^\d$/.test(key)) return KEYS.get(key);
  const choice = choicesOf(marked).find((each) => each.key === key);
  return () => (choice ? giveLevel(choice, pressed) : say(`${marked.id} has no level ${key}.`, true));
}

function press(event: KeyboardEvent): void {
  const { key, repeat, timeStamp } = event;
  if (document.activeElement === search) {
    if (key === "Enter" || key === "Escape") search.blur();
    return;
  }
  if (key === "Enter" && !document.activeElement?.matches("a, button, select"))
    return byId("pane").querySelector<HTMLElement>("[data-answer]")?.click();
  const action = actionOf(key, timeStamp);
  if (action) event.preventDefault();
  // A key that is held down gives or takes back one mark.
  if (!(repeat && list === "hand" && /^[\dz]$/.test(key))) action?.();
}

function downloadAnswer({ answer, download }: DOMStringMap): void {
  element("a", { href: answerAddress(byId("pane").dataset.student!, answer!), download: download! }).click();
}

document.addEventListener("keydown", (event) => {
  if (!document.querySelector("dialog[open]") && !event.ctrlKey && !event.metaKey && !event.altKey) press(event);
});
byId("levels").addEventListener("click", ({ target, timeStamp }) => {
  const key = (target as Element).closest("button")?.dataset.press;
  if (key) actionOf(key, timeStamp)?.();
});
for (const button of document.querySelectorAll<HTMLElement>("[data-key]")) {
  button.addEventListener("click", () => KEYS.get(button.dataset.key!)!());
}
byId("pane").addEventListener("click", ({ target }) => {
  const answer = (target as Element).closest<HTMLElement>("[data-answer]");
  if (answer) downloadAnswer(answer.dataset);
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
names.hide(start.names === "hidden");
if (list === "hand") part = start.under;
const { student, under = "" } = start;
void reload(() => (student ? { id: names.fromAddress(student), under: names.fromAddress(under) } : undefined));
