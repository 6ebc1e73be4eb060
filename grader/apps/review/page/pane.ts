import type { Row } from "../../../core/model/overview.ts";
import { byId, element } from "../../../hosts/browser/element.ts";
import { fetchPane, fetchPanes } from "./api.ts";
import type { Entry } from "./lists.ts";
import { offerRuns } from "./see-it-run.ts";
import type { Pane } from "../protocol.ts";

const pane = byId("pane");
/** In the list for marking by hand. To fetch several takes hardly longer than one. */
const MOST_AHEAD = 10;

let wanted: Entry | undefined;
let shown: { entry: Entry; answer: Pane } | undefined;
let loading: Promise<Pane | undefined> = Promise.resolve(undefined);
/** The next students, fetched while the TA reads this one. */
const ahead = new Map<string, Promise<Pane | undefined>>();
/** Whether nothing but a change to its own student can have outdated the pane. */
let isFresh = false;

interface Listeners {
  /** Called in place of showing a student who has changed since the list was made. */
  outdated(row: Row): void;
  /** The pane stays busy until this has settled. */
  displayed(entry: Entry, answer: Pane): Promise<void> | void;
}

const keyOf = ({ row, heading, under }: Entry): string => JSON.stringify([row.id, heading.kind === "pair" && under]);

export function showPane(entry: Entry, coming: Entry[], listeners: Listeners): void {
  const isSame = (other?: Entry): boolean =>
    !!other?.heading.isByHand && other.under === entry.under && other.row.revision === entry.row.revision;
  // A save in the background makes the list again, and must not disturb the TA's reading.
  if (isFresh && entry.heading.isByHand && isSame(wanted)) return;
  wanted = entry;
  isFresh = true;
  pane.ariaBusy = "true";
  // One at a time, so that a key that is held down fetches only the student whom it stops on.
  loading = loading.then(() => (wanted === entry ? load(entry, coming, listeners) : undefined));
}

/** After anything that may have changed other students than its own. */
export function forgetPanes(): void {
  ahead.clear();
  isFresh = false;
}

/** What the pane shows, once it has loaded. */
export async function shownPane(): Promise<Pane | undefined> {
  const awaited = loading;
  const answer = await awaited;
  return loading === awaited ? answer : shownPane();
}

export const NOT_SHOWN = "This student was not on the screen yet. Look, and press Enter again.";

/** Whether this student is on the screen now. */
export function isShown({ id }: Pick<Row, "id">): boolean {
  return shown?.answer.row.id === id;
}

/** Shows a message in place of a student. */
export function showMessage(message: string): void {
  wanted = shown = undefined;
  pane.replaceChildren(element("p", { class: "empty" }, message));
  pane.ariaBusy = "false";
}

/** Scrolls the left or the right column by most of its height. */
export function scrollPane(column: "code" | "rubric", by: 1 | -1): void {
  const target = columns().at(column === "code" ? 0 : -1);
  target?.scrollBy(0, by * 0.8 * target.clientHeight);
}

async function load(entry: Entry, coming: Entry[], listeners: Listeners): Promise<Pane | undefined> {
  try {
    const early = await ahead.get(keyOf(entry));
    const answer = early?.row.revision === entry.row.revision ? early : await fetchFor(entry);
    if (wanted !== entry) return;
    ahead.delete(keyOf(entry));
    if (answer.row.id !== entry.row.id || answer.row.revision !== entry.row.revision)
      return void listeners.outdated(answer.row);
    display(entry, answer);
    offerRuns(pane, answer);
    fetchAhead(coming.slice(0, MOST_AHEAD));
    await listeners.displayed(entry, answer);
    if (wanted === entry) pane.ariaBusy = "false";
    return answer;
  } catch (error) {
    if (wanted === entry) showMessage((error as Error).message);
  }
}

function fetchFor({ row, heading, under }: Entry): Promise<Pane> {
  return fetchPane(row.id, heading.kind === "pair" ? under : undefined);
}

function fetchAhead(coming: Entry[]): void {
  const keys = coming.map(keyOf);
  for (const key of ahead.keys()) if (!keys.includes(key)) ahead.delete(key);
  const lacking = coming.filter((entry) => !ahead.has(keyOf(entry)));
  if (lacking.length === 0 || lacking.length < ahead.size) return;
  const [first] = lacking;
  const all = first.heading.isByHand
    ? fetchPanes(lacking.map(({ row }) => row.id))
    : fetchFor(first).then((one) => [one]);
  for (const entry of lacking) {
    const own = all.then((panes) => panes.find(({ row }) => row.id === entry.row.id));
    ahead.set(
      keyOf(entry),
      own.catch(() => undefined),
    );
  }
}

function display(entry: Entry, answer: Pane): void {
  const { row, html, starts } = answer;
  const { part, isByHand } = entry.heading;
  const isNew = !isShown(row) || ((isByHand || shown!.entry.heading.isByHand) && shown!.entry.under !== entry.under);
  const scrolled = columns().map((column) => (isNew ? 0 : column.scrollTop));
  pane.innerHTML = html;
  pane.dataset.student = row.id;
  shown = { entry, answer };
  const start = part === undefined ? null : document.getElementById(starts[part]);
  if (isByHand && start?.matches(".written")) besideTheCode(start);
  columns().forEach((column, index) => (column.scrollTop = scrolled[index] ?? 0));
  if (isNew) start?.scrollIntoView();
}

/** The answer that is being marked gets a column, in place of the rubric. */
function besideTheCode(answer: HTMLElement): void {
  const [code, rubric] = columns();
  rubric.remove();
  code.before(element("div", { class: "column", tabindex: "0", role: "region", "aria-label": "Answer" }, answer));
}

function columns(): HTMLElement[] {
  return [...pane.querySelectorAll<HTMLElement>(".column")];
}
