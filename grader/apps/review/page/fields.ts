// Sets up the decision form's fields for one student.
import type { Row } from "../../../core/model/overview.ts";
import { clip, printable } from "../../../../reports/wording.ts";
import { byId, element } from "../../../hosts/browser/element.ts";
import type { Action } from "./actions.ts";
import { byName, type Entry } from "./lists.ts";
import type { Pane, PastDecision } from "../protocol.ts";

const LONGEST_OPTION = 80;

export const form = byId<HTMLFormElement>("decision");

export function field<T extends HTMLElement = HTMLInputElement>(name: string): T {
  return form.elements.namedItem(name) as unknown as T;
}

/** Shows the action's own fields, and gives the one to type in first. */
export function showFields(action: Action, { row, heading }: Entry): HTMLElement {
  form.reset();
  let own: HTMLFieldSetElement | undefined;
  for (const fieldset of form.querySelectorAll<HTMLFieldSetElement>("fieldset[data-action]")) {
    fieldset.hidden = fieldset.disabled = fieldset.dataset.action !== action.name;
    if (!fieldset.hidden) own = fieldset;
  }
  if (action.name in CHOICES) field(action.name).replaceChildren();
  field("why").value = action.why ?? (heading.isByHand && action.name === "parts" ? "Marked by hand" : "");
  field("comment").required = action.name === "comment";
  byId("comment").hidden = action.name === "undo";
  field("style").placeholder = String(row.style ?? "");
  for (const input of form.querySelectorAll<HTMLInputElement>("[data-part]")) {
    input.placeholder = String(
      [...row.parts, ...(row.manual ?? [])].find(({ id }) => id === input.dataset.part)?.earned ?? "",
    );
  }

  if (action.name === "comment" || action.name === "edit") return field("comment");
  const failing = heading.part ?? row.parts.find(({ failed }) => Object.keys(failed).length > 0)?.id;
  if (action.name === "parts" && failing) return field(`part:${failing}`);
  return (own?.elements[0] as HTMLElement | undefined) ?? field("why");
}

/** The options of each action whose list differs from student to student. */
const CHOICES: Record<string, (pane: Pane, everyone: Row[]) => HTMLElement[]> = {
  waive: ({ row }) => {
    // Charge lists every rule, with its title.
    const rules = [...field<HTMLSelectElement>("charge").options];
    return row.charged.map((rule) => new Option(rules.find(({ value }) => value === rule)?.text ?? rule, rule));
  },
  is: matchOptions,
  // The upload's key comes last, or it would fill the box.
  file: ({ files }) => files.map((path) => new Option(path.replace(/^(.*?)\/(.*)/s, "$2 ($1)"), path)),
  edit: ({ history }) => pastOptions(history, ({ comment }) => comment),
  undo: ({ history }) => {
    const decisions = pastOptions(history, ({ isUndo, summary }) => (isUndo ? undefined : summary));
    const undos = pastOptions(history, ({ isUndo, summary }) => (isUndo ? summary : undefined));
    if (undos.length === 0) return decisions;
    // One Undo too many must not bring a mistake back.
    const first = decisions.length > 0 ? decisions : [new Option("No decision stands", "")];
    return [...first, element("optgroup", { label: "Bring back what was undone" }, ...undos)];
  },
};

/** Fills the action's list. What was chosen stays so; if that has gone, nothing takes its place unasked. */
export function offerChoices(action: Action, pane: Pane, everyone: Row[]): void {
  if (!(action.name in CHOICES)) return;
  const select = field<HTMLSelectElement>(action.name);
  const chosen = select.value;
  select.replaceChildren(...CHOICES[action.name](pane, everyone));
  if (chosen) select.value = chosen;
}

export function hasNoChoices(action: Action): boolean {
  return action.name in CHOICES && field<HTMLSelectElement>(action.name).length === 0;
}

/** Those that stand and have a text. The newest is first, so that it is the one chosen. */
function pastOptions(history: PastDecision[], textOf: (past: PastDecision) => string | undefined): HTMLElement[] {
  return history.toReversed().flatMap((past) => {
    const text = past.stands && textOf(past);
    return text ? new Option(clip(`${past.number}. ${printable(text)}`, LONGEST_OPTION), String(past.number)) : [];
  });
}

/** The people whose work this may be and, for someone on the roster, the unmatched work that may be theirs. */
function matchOptions({ row, files }: Pane, everyone: Row[]): HTMLElement[] {
  const others = everyone.filter(({ id }) => id !== row.id).sort(byName);
  const roster = others.filter(({ candidates }) => !candidates);
  const unmatched = others.filter(({ candidates }) => candidates);
  const isLikely = ({ candidates }: Row): boolean => candidates!.some(({ id }) => id === row.id);
  const groups = row.candidates
    ? { Likely: row.candidates, Roster: roster }
    : {
        "Unmatched work that may be theirs": unmatched.filter(isLikely),
        "Other unmatched work": unmatched.filter((work) => !isLikely(work)),
        "Give their work to someone else": files.length > 0 ? roster : [],
      };
  const option = ({ id, name }: { id: string; name: string }): HTMLElement =>
    new Option(printable(`${name} (${id})`), id);
  const offered = Object.entries(groups)
    .filter(([, choices]) => choices.length > 0)
    .map(([label, choices]) => element("optgroup", { label }, ...choices.map(option)));
  byId("is-label").textContent = row.candidates ? "Person on the roster" : "Unmatched work, or a person on the roster";
  return offered.length > 0 ? [new Option("Choose one", ""), ...offered] : [];
}
