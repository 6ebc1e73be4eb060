import type { FailureView } from "../../../../../reports/view/failure.ts";
import type { QuotedLine } from "../../../../../reports/view/place.ts";
import type { Place } from "../../../../core/model/place.ts";
import type { Workspace } from "../workspace.ts";
import { boardsElement, panelsElement } from "../../../drawing/drawing.ts";
import { action, type Content, tag } from "./patch.ts";

/** One failing case, to go in an element of the class "case". */
export function failureContent(failure: FailureView, workspace: Workspace): Content[] {
  const { code, setting, summary, place, calledFrom, notes, values, panels, boards, printed, printedCut } = failure;
  const printedText = tag("pre", "printed", printed);
  printedText.tabIndex = 0;
  return [
    code && tag("pre", "", code),
    setting.length > 0 && panelsElement(setting),
    tag("p", "summary", prose(summary)),
    place && placeElement(place, workspace),
    calledFrom.map((caller) => placeElement(caller, workspace, "Called from ")),
    notes.map((note) => tag("p", "", prose(note))),
    values.map(({ label, text }) => tag("figure", "", tag("figcaption", "", label), tag("pre", "", text))),
    panels.length > 0 && panelsElement(panels),
    boards.length > 0 && boardsElement(failure, workspace.contents.suite.legend),
    printed &&
      tag(
        "figure",
        "",
        tag("figcaption", "", `It printed${printedCut ? " this, and more that was cut" : ""}`),
        printedText,
      ),
  ];
}

export function placeElement(place: QuotedLine, workspace: Workspace, lead: string = ""): HTMLElement {
  return tag(
    "p",
    "place",
    lead,
    lineLink(lead ? place.at : place.opening, place, workspace),
    " ",
    tag("code", "", place.source),
  );
}

export function lineLink(label: string, { file, line }: Place, workspace: Workspace): HTMLElement {
  return action(label, () => workspace.emit("reveal", { file, line, focus: true }), "link");
}

/** A sentence, with what it has in backquotes set as code. The quotes stay, since they may be the student's own. */
export function prose(text: string): Content[] {
  return text.split(/(`[^`\n]+`)/).map((piece, index) => (index % 2 ? tag("code", "", piece) : piece));
}
