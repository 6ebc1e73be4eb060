// Which line of the code in the pane a comment is about.
import type { Place } from "../../../../core/model/place.ts";
import { byId } from "../../../../hosts/browser/element.ts";
import { field } from "./form.ts";

const listings = (): HTMLElement[] => [...byId("pane").querySelectorAll<HTMLElement>(".listing[data-code]")];
const linesIn = (listing?: Element): HTMLElement[] => [
  ...(listing?.querySelectorAll<HTMLElement>(":scope > div") ?? []),
];
const chosenLines = (): HTMLElement[] =>
  linesIn(listings().find(({ dataset }) => dataset.code === field("file").value));

/** The line that was clicked, unless that was to select some of its text. */
export function placeClicked(target: HTMLElement): Place | undefined {
  const line = target.closest<HTMLElement>(".listing[data-code] > div");
  if (!line || !getSelection()!.isCollapsed) return undefined;
  return { file: line.parentElement!.dataset.code, line: linesIn(line.parentElement!).indexOf(line) + 1 };
}

/** Lists the pane's files, and keeps to `file` if it is among them, or else to the main one. */
export function offerFiles(file = field("file").value): void {
  const chosen = listings().some(({ dataset }) => dataset.code === file) ? file : "";
  const options = listings().map(({ dataset: { name, code } }) => new Option(name, code, false, code === chosen));
  field("file").replaceChildren(...options);
  byId("place-file").hidden = options.length < 2;
  chosenLines()[0]?.closest("details")?.setAttribute("open", "");
  markLine();
}

/** Undefined for a comment on the whole work. */
export function typedPlace(): Place | undefined {
  const typed = field("line").value.trim();
  if (typed === "") return undefined;
  if (listings().length === 0) throw new Error("No code is shown here. Leave the line empty, or open them in list 4.");
  if (!chosenLines()[Number(typed) - 1]) throw new Error(`There is no line ${typed}.`);
  return { file: field("file").value || undefined, line: Number(typed) };
}

/** Goes on into the next file. With no line yet, it starts at the first that is in sight. */
export function moveLine(by: number): void {
  const all = listings().flatMap(linesIn);
  const at = all.indexOf(chosenLines()[Number(field("line").value) - 1]);
  const top = all[0]?.closest(".column")!.getBoundingClientRect().top;
  const line =
    at < 0
      ? all.find((each) => each.checkVisibility() && each.getBoundingClientRect().top >= top)
      : all[Math.min(all.length - 1, Math.max(0, at + by))];
  if (!line) return;
  field("file").value = line.parentElement!.dataset.code!;
  field("line").value = String(linesIn(line.parentElement!).indexOf(line) + 1);
  markLine();
}

export function markLine(isShown = true): void {
  byId("pane").querySelector(".chosen")?.classList.remove("chosen");
  const line = isShown ? chosenLines()[Number(field("line").value) - 1] : undefined;
  line?.classList.add("chosen");
  line?.closest("details")?.setAttribute("open", "");
  line?.scrollIntoView({ block: "nearest" });
}
